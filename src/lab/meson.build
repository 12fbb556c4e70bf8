lab_deps = [base_dep, geometry_dep]
lab_lib = static_library('pm-lab',
  files(
    'any-pair.c',
    'compose.c',
    'fields.c',
    'formula-latex.c',
    'formula-text.c',
    'formula-tree.c',
    'handles.c',
    'lesson.c',
    'lessons/boxes.c',
    'lessons/circle-box.c',
    'lessons/circle-wall.c',
    'lessons/circles.c',
    'lessons/many-walls.c',
    'lessons/moving.c',
    'lessons/polygons.c',
    'rain.c',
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
