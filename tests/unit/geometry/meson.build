unit_tests += {
  'geometry/pairs': [lab_dep],
  'geometry/simplify': [maze_dep],
  'geometry/warp': [maze_dep],
}
