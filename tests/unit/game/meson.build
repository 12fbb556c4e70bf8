unit_tests += {
  'game/collision': [game_dep],
  'game/game': [game_dep],
  'game/replays': [store_dep],
  'game/run': [store_dep],
}
