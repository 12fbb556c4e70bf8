unit_tests += {
  'store/archive': [store_dep],
  'store/crashes': [store_dep],
  'store/cut-files': [store_dep],
  'store/fixtures': [store_dep],
  'store/library': [store_dep],
  'store/marking': [store_dep],
  'store/records': [store_dep],
  'store/resources': [store_dep],
  'store/shipped': [store_dep, game_dep],
  'store/winning': [store_dep, game_dep],
}
