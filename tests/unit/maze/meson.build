unit_tests += {
  'maze/fill': [things_dep],
  'maze/generate': [maze_dep],
  'maze/grids': [formats_dep],
  'maze/history': [maze_dep],
  'maze/puzzles': [things_dep],
  'maze/quests': [things_dep],
  'maze/random-puzzles': [things_dep],
  'maze/recipe': [formats_dep],
  'maze/route': [game_dep],
  'maze/verdict': [store_dep, game_dep],
  'maze/weave': [things_dep],
  'maze/outlines': [render_dep],
}
