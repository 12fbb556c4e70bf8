things_deps = [render_dep]
things_lib = static_library('pm-things',
  files(
    'actor-fields.c',
    'bumper.c',
    'character.c',
    'checkpoint.c',
    'door.c',
    'drone.c',
    'gate.c',
    'gem.c',
    'ice.c',
    'key.c',
    'lava.c',
    'monster.c',
    'sign.c',
    'switch.c',
    'table.c',
    'teleporter.c',
    'tunnel.c',
  ),
  include_directories: includes,
  dependencies: things_deps,
)
things_dep = declare_dependency(
  link_with: things_lib,
  include_directories: includes,
  dependencies: things_deps,
)
