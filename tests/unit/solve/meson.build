unit_tests += {'solve/verdict': [store_dep]}
