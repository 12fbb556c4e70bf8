unit_tests += {
  'art/life-bars': [render_dep],
  'art/sprites': [render_dep],
}
