unit_tests += {
  'things/rules': [game_dep],
}
