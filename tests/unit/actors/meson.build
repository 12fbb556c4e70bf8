unit_tests += {'actors/rules': [game_dep]}
