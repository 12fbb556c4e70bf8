unit_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'GSETTINGS_BACKEND': 'memory',
}

# The folders are those of src, and `support` has the helpers that tests share.
# Each folder adds `{'FOLDER/NAME': dependencies}` for its test-NAME.c files.
unit_tests = {}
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

foreach path, deps : unit_tests
  name = path.replace('/', '-')
  test(name, executable(name, path.replace('/', '/test-') + '.c', dependencies: deps),
    env: unit_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
