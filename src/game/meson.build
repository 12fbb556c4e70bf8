game_deps = [maze_dep]
game_lib = static_library('pm-game',
  files(
    'contacts.c',
    'events.c',
    'fight.c',
    'fingerprint.c',
    'game.c',
    'interaction.c',
    'mover.c',
    'replay.c',
    'run.c',
    'stars.c',
    'steering.c',
    'stepper.c',
    'talk.c',
    'thing-state.c',
  ),
  include_directories: includes,
  dependencies: game_deps,
)
game_dep = declare_dependency(
  link_with: game_lib,
  include_directories: includes,
  dependencies: game_deps,
)
