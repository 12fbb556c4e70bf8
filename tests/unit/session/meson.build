unit_tests += {
  'session/editing-things': [session_dep],
  'session/editor': [session_dep],
  'session/catalog': [session_dep],
  'session/errand': [session_dep],
  'session/jobs': [session_dep],
  'session/keeping': [session_dep],
  'session/opening': [session_dep],
  'session/judge': [session_dep],
  'session/lab-model': [session_dep],
  'session/narrator': [session_dep],
  'session/pilot': [session_dep],
  'session/play': [session_dep],
}
