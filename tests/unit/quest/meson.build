unit_tests += {'quest/shipped': [store_dep, game_dep]}
