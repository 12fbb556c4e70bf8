render_deps = [game_dep, lab_dep, cairo_dep]
render_lib = static_library('pm-render',
  files(
    'aids.c',
    'camera.c',
    'confetti.c',
    'game-math.c',
    'lab/grips.c',
    'lab/rain-painter.c',
    'lab/stage-grid.c',
    'lab/stage.c',
    'minimap.c',
    'pages.c',
    'painter.c',
    'palette.c',
    'solution.c',
    'text.c',
    'wall-mask.c',
    'wall-tiles.c',
  ),
  include_directories: includes,
  dependencies: render_deps,
)
render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: includes,
  dependencies: render_deps,
)
