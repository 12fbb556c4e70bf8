project('pentamaze', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 0.64.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.pentamaze.Pentamaze'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
cairo_dep = dependency('pangocairo')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52')
poppler_dep = dependency('poppler-glib', version: '>= 0.82', required: get_option('pdf'))
json_dep = dependency('json-glib-1.0')
zstd_dep = dependency('libzstd')
gstreamer_dep = dependency('gstreamer-1.0')
manette_dep = dependency('manette-0.2')
sourceview_dep = dependency('gtksourceview-5')
adwaita_dep = [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]

config = configuration_data()
config.set_quoted('PM_APP_ID', app_id)
config.set_quoted('PM_VERSION', meson.project_version())
config.set_quoted('PM_RESOURCES', '/' + app_id.replace('.', '/'))
config.set_quoted('PM_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="pentamaze"',
  '-DG_LOG_DOMAIN="Pentamaze"',
  # One source serves the oldest supported libraries and the newest.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # A fused multiply-add rounds differently, and seeds and replays must match on every machine.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
