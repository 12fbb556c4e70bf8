unit_tests += {
  'lab/bounces': [lab_dep],
  'lab/code': [lab_dep],
  'lab/formula': [render_dep],
  'lab/framing': [lab_dep],
  'lab/handles': [lab_dep],
  'lab/lessons': [lab_dep],
  'lab/practice': [render_dep],
  'lab/rain': [lab_dep],
  'lab/truth': [lab_dep],
}
