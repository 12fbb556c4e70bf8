unit_tests += {'archive/archive': [store_dep]}
