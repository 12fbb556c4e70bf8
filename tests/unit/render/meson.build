unit_tests += {
  'render/first-person': [things_dep],
  'render/life-bars': [things_dep],
  'render/masks': [render_dep],
  'render/pages': [render_dep],
  'render/painting': [render_dep, store_dep],
  'render/scenery': [render_dep],
  'render/sprites': [things_dep],
  'render/printing': [formats_dep],
}
