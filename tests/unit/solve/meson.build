unit_tests += {'solve/route': [game_dep], 'solve/verdict': [store_dep, game_dep]}
