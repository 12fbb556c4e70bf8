unit_tests += {
  'session/jobs': [session_dep],
}
