# Each file's test_* functions drive the real window; harness.py says how.
window_tests = [
  'test_accessibility.py',
  'test_adventure.py',
  'test_things.py',
  'test_desktop.py',
  'test_editing.py',
  'test_export.py',
  'test_generate.py',
  'test_gift.py',
  'test_import.py',
  'test_journey.py',
  'test_keyboards.py',
  'test_lab.py',
  'test_library.py',
  'test_monkey.py',
  'test_picture.py',
  'test_playing.py',
  'test_print.py',
  'test_race.py',
  'test_safety.py',
  'test_tiled.py',
  'test_verdict.py',
  'test_watch.py',
  'test_worksheet.py',
]

# build-aux/test runs all of them under the sanitizers, and these in the optimised build too.
everyday_tests = ['test_editing.py', 'test_gift.py', 'test_playing.py']

# The system's Python is the one that has the system's GObject bindings.
window_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

foreach file : window_tests
  test(file.replace('test_', '').replace('.py', ''), window_python,
    args: ['-B', files('run.py', file)],
    env: {'PENTAMAZE': pentamaze.full_path(), 'PENTAMAZE_FAILURES': meson.current_build_dir()},
    depends: pentamaze,
    workdir: meson.project_source_root(),
    protocol: 'tap',
    suite: file in everyday_tests ? 'window' : ['window', 'thorough'],
    timeout: 240,
    priority: 1,
  )
endforeach
