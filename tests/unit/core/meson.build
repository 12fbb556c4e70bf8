unit_tests += {
  'core/collision': [game_dep],
  'core/game': [game_dep],
  'core/history': [maze_dep],
  'core/number': [base_dep],
  'core/simplify': [maze_dep],
}
