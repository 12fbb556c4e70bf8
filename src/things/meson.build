things_deps = [render_dep]
things_lib = static_library('pm-things',
  files(
    'actor-fields.c',
    'character.c',
    'drone.c',
    'gem.c',
    'monster.c',
    'table.c',
  ),
  include_directories: includes,
  dependencies: things_deps,
)
things_dep = declare_dependency(
  link_with: things_lib,
  include_directories: includes,
  dependencies: things_deps,
)
