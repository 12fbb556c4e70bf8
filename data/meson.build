schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')

# For the uninstalled program.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
