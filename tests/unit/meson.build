unit_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'GSETTINGS_BACKEND': 'memory',
}

# Each folder adds `{'FOLDER/NAME': dependencies}` for its test-NAME.c files.
unit_tests = {}
subdir('actors')
subdir('archive')
subdir('art')
subdir('collide')
subdir('core')
subdir('crash')
subdir('files')
subdir('formula')
subdir('generate')
subdir('handles')
subdir('import')
subdir('lessons')
subdir('practice')
subdir('quest')
subdir('race')
subdir('rain')
subdir('scenery')
subdir('solve')
subdir('walls')

foreach path, deps : unit_tests
  name = path.replace('/', '-')
  test(name, executable(name, path.replace('/', '/test-') + '.c', dependencies: deps),
    env: unit_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
