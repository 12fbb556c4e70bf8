app_resources = gnome.compile_resources('resources', 'pentamaze.gresource.xml',
  source_dir: ['.', '../data/icons', '../data/icons/symbolic'],
  c_name: 'pm_app',
)
