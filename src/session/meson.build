session_deps = [store_dep, render_dep]
session_lib = static_library('pm-session',
  files(
    'document.c',
    'jobs.c',
    'lab-model.c',
    'play/advice.c',
    'play/ghost-job.c',
    'play/narrator.c',
    'play/pace.c',
    'play/pilot.c',
    'play/play.c',
    'play/record-tables.c',
    'play/result.c',
    'play/route-job.c',
  ),
  include_directories: includes,
  dependencies: session_deps,
)
session_dep = declare_dependency(
  link_with: session_lib,
  include_directories: includes,
  dependencies: session_deps,
)
