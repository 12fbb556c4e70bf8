unit_tests += {
  'crash/store': [store_dep],
}
