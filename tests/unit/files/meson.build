unit_tests += {
  'files/file': [formats_dep],
  'files/fixtures': [store_dep],
  'files/key-file': [formats_dep],
  'files/library': [store_dep],
  'files/maze-file': [formats_dep],
}
