unit_tests += {
  'generate/generate': [maze_dep],
  'generate/recipe': [formats_dep],
}
