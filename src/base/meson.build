base_deps = [gio_dep, math_dep]
base_lib = static_library('pm-base',
  files(
    'error.c',
    'line.c',
    'number.c',
    'progress.c',
    'random.c',
  ),
  include_directories: includes,
  dependencies: base_deps,
)
base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: includes,
  dependencies: base_deps,
)
