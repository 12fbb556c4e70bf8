# Each file's test_* functions run subcommands, with no display.
cli_tests = [
  'test_boards.py',
  'test_collide.py',
  'test_convert.py',
  'test_cut_files.py',
  'test_drawings.py',
  'test_generate.py',
  'test_import.py',
  'test_korean.py',
  'test_limits.py',
  'test_photos.py',
  'test_pictures.py',
  'test_scenery.py',
  'test_search.py',
  'test_solve.py',
  'test_text_dialects.py',
  'test_tiled.py',
  'test_worksheet.py',
]

foreach file : cli_tests
  test('cli-' + file.replace('test_', '').replace('.py', ''), window_python,
    args: ['-B', files('../window/run.py', file)],
    env: {'PENTAMAZE': pentamaze.full_path(), 'PYTHONPATH': meson.current_source_dir()},
    depends: [pentamaze, catalogues],
    workdir: meson.project_source_root(),
    protocol: 'tap',
    suite: 'cli',
    timeout: 240,
  )
endforeach
