unit_tests += {
  'generate/generate': [maze_dep],
}
