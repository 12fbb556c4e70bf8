# Registered by hand in shipped.c, since a linker drops the constructors of a static library.
shipped_resources = gnome.compile_resources('shipped-resources', 'shipped.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'pm_shipped',
  extra_args: '--manual-register',
)

store_deps = [game_dep, formats_dep]
store_lib = static_library('pm-store',
  files(
    'archive-export.c',
    'archive-import.c',
    'archive.c',
    'daily.c',
    'entry.c',
    'library.c',
    'listing.c',
    'lock.c',
    'marking.c',
    'mending.c',
    'pack-shelf.c',
    'pack.c',
    'player-file.c',
    'players.c',
    'records-file.c',
    'records.c',
    'shelf.c',
    'shipped.c',
    'slip.c',
    'standings.c',
    'trash.c',
  ),
  shipped_resources,
  include_directories: includes,
  dependencies: store_deps,
)
store_dep = declare_dependency(
  link_with: store_lib,
  include_directories: includes,
  dependencies: store_deps,
)
