unit_tests += {
  'race/records': [store_dep],
  'race/replays': [store_dep],
  'race/run': [store_dep],
}
