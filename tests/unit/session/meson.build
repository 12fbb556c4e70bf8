unit_tests += {
  'session/jobs': [session_dep],
  'session/lab-model': [session_dep],
}
