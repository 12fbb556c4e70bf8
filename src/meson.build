# Each layer is a static library that names only the layers below it, so nothing but the app can
# see or link GTK.
subdir('base')
subdir('geometry')
subdir('maze')
subdir('game')
subdir('lab')
subdir('render')
subdir('things')
subdir('formats')
subdir('store')
subdir('session')
subdir('cli')
subdir('app')

pentamaze = executable('pentamaze', app_sources,
  link_depends: compiled_schemas,
  dependencies: [cli_dep, session_dep, adwaita_dep, gstreamer_dep, manette_dep, sourceview_dep],
  install: true,
)
