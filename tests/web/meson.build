# The exported web page, in Chromium.
web_trace = executable('web-trace', 'trace.c',
  include_directories: '../unit',
  dependencies: formats_dep,
)

test('web-page', window_python,
  args: ['-B', files('../window/run.py', 'test_page.py')],
  env: {
    'PENTAMAZE': pentamaze.full_path(),
    'PENTAMAZE_TRACE': web_trace.full_path(),
    'PYTHONPATH': meson.current_source_dir() + ':' + meson.current_source_dir() / '../cli',
  },
  depends: [pentamaze, web_trace],
  workdir: meson.project_source_root(),
  protocol: 'tap',
  suite: 'cli',
  timeout: 240,
)
