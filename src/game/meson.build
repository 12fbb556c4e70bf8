game_deps = [maze_dep]
game_lib = static_library('pm-game',
  files(
    'game.c',
    'mover.c',
  ),
  include_directories: includes,
  dependencies: game_deps,
)
game_dep = declare_dependency(
  link_with: game_lib,
  include_directories: includes,
  dependencies: game_deps,
)
