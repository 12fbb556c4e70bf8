geometry_deps = [glib_dep, math_dep]
geometry_lib = static_library('pm-geometry',
  files(
    'bounce.c',
    'collide.c',
    'convex.c',
    'distance.c',
    'hull.c',
    'simplify.c',
    'smooth.c',
    'sweep.c',
    'wall-index.c',
    'warp.c',
  ),
  include_directories: includes,
  dependencies: geometry_deps,
)
geometry_dep = declare_dependency(
  link_with: geometry_lib,
  include_directories: includes,
  dependencies: geometry_deps,
)
