unit_tests += {
  'things/actors': [things_dep],
  'things/puzzles': [things_dep],
  'things/sliding': [things_dep],
}
