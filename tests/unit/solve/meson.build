unit_tests += {'solve/verdict': [store_dep, game_dep]}
