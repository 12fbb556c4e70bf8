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

screenshot_dir = datadir / 'pentamaze' / 'screenshots'
foreach name : ['play', 'journey', 'first-person', 'edit', 'lab-circle-wall', 'adventure']
  install_data('..' / 'docs' / 'images' / name + '.png', install_dir: screenshot_dir)
endforeach
screenshot_url = get_option('screenshot_url')
if screenshot_url == ''
  screenshot_url = 'file://' + get_option('prefix') / screenshot_dir
endif

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: {'screenshots': screenshot_url},
  ),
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
