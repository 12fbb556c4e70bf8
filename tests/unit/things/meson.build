unit_tests += {
  'things/actors': [things_dep],
}
