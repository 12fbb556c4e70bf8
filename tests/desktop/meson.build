foreach name : ['metadata', 'install']
  test('desktop-' + name, window_python,
    args: ['-B', files('../window/run.py', 'test_' + name + '.py')],
    env: {'PENTAMAZE': pentamaze.full_path(), 'PENTAMAZE_BUILD_DIR': meson.project_build_root()},
    depends: [pentamaze, desktop_file, metainfo_file, mime_file],
    workdir: meson.project_source_root(),
    protocol: 'tap',
    suite: 'desktop',
    timeout: 120,
  )
endforeach
