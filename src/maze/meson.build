maze_deps = [base_dep, geometry_dep]
maze_lib = static_library('pm-maze',
  files(
    'cells.c',
    'generate/carve-growth.c',
    'generate/carve-rows.c',
    'generate/carve-walks.c',
    'generate/carver.c',
    'generate/code.c',
    'generate/outline.c',
    'generate/passages.c',
    'generate/recipe.c',
    'generate/walls.c',
    'history.c',
    'layout-circle.c',
    'layout-rows.c',
    'layout.c',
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
