lab_deps = [base_dep, geometry_dep]
lab_lib = static_library('pm-lab',
  files(
    'shape-text.c',
  ),
  include_directories: includes,
  dependencies: lab_deps,
)
lab_dep = declare_dependency(
  link_with: lab_lib,
  include_directories: includes,
  dependencies: lab_deps,
)
