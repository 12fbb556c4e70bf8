unit_tests += {
  'practice/pages': [render_dep],
  'practice/practice': [render_dep],
}
