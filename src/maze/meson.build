maze_deps = [base_dep, geometry_dep]
maze_lib = static_library('pm-maze',
  files(
    'history.c',
    'maze.c',
    'space.c',
  ),
  include_directories: includes,
  dependencies: maze_deps,
)
maze_dep = declare_dependency(
  link_with: maze_lib,
  include_directories: includes,
  dependencies: maze_deps,
)
