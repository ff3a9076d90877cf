project(
  'bridge-crossing',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu11', 'warning_level=2'],
)

app_id = 'io.github.bridge_crossing.BridgeCrossing'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gui_deps = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
  dependency('epoxy'),
  cc.find_library('m', required: false),
]

pulse_dep = dependency('libpulse-mainloop-glib')

add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and GLib's tables leave their padding out.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

datadir = get_option('prefix') / get_option('datadir')
schemadir = datadir / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SCHEMADIR', schemadir)
config.set_quoted('VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

names = {'APP_ID': app_id, 'VERSION': meson.project_version()}

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
  subdir('build-aux/bench')
  subdir('build-aux/chooser')
endif
