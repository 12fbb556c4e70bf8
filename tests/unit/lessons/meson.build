unit_tests += {
  'lessons/lessons': [lab_dep],
  'lessons/scene-file': [formats_dep],
}
