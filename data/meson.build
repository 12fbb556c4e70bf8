datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# For the uninstalled program.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

# AppStream takes screenshots only from the web.
screenshot_url = get_option('screenshot_url')
metainfo_source = files(app_id + '.metainfo.xml.in')
if screenshot_url == ''
  metainfo_source = configure_file(
    input: metainfo_source,
    output: '@PLAINNAME@',
    command: ['sed', '/<screenshots>/,/<.screenshots>/d', '@INPUT@'],
    capture: true,
  )
else
  metainfo_source = configure_file(
    input: metainfo_source,
    output: '@PLAINNAME@',
    configuration: {'screenshots': screenshot_url},
  )
endif

metainfo_file = i18n.merge_file(
  input: metainfo_source,
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

configure_file(
  input: app_id + '.service.in',
  output: app_id + '.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'dbus-1' / 'services',
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data('..' / 'LICENSE', install_dir: datadir / 'licenses' / app_id)
install_man('pentamaze.6')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
