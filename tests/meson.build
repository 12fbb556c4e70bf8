subdir('unit')
subdir('fuzz')
subdir('window')
subdir('cli')
subdir('web')

test('translation-ko', find_program('../build-aux/check-translation'),
  args: ['po/ko.po', xgettext_args],
  workdir: meson.project_source_root(),
)
subdir('desktop')
subdir('bench')
