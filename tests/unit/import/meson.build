unit_tests += {'import/travel': [store_dep]}
