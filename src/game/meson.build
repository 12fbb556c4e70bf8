game_deps = [maze_dep]
game_lib = static_library('pm-game',
  files(
    'drones.c',
    'fingerprint.c',
    'game.c',
    'monsters.c',
    'mover.c',
    'replay.c',
    'run.c',
    'stepper.c',
    'troupe.c',
  ),
  include_directories: includes,
  dependencies: game_deps,
)
game_dep = declare_dependency(
  link_with: game_lib,
  include_directories: includes,
  dependencies: game_deps,
)
