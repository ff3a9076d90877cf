# The full path lets the menu launch the game from a prefix that is not on PATH. Flatpak rewrites
# the line in its own way.
program_path = get_option('prefix') / get_option('bindir') / 'bridge-crossing'

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'app.desktop.in.in',
    output: '@BASENAME@',
    configuration: names + {'EXEC': program_path.contains(' ') ? f'"@program_path@"' : program_path},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in.in',
    output: 'app.metainfo.xml.in',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

foreach page : ['bridge-crossing.6', 'bridge-crossing-cli.6']
  install_man(configure_file(input: page + '.in', output: page, configuration: names))
endforeach

# Flathub looks for it under the application's ID.
install_data('../LICENSE', install_dir: datadir / 'licenses' / app_id)

icondir = datadir / 'icons' / 'hicolor'
install_data('icon.svg', rename: app_id + '.svg', install_dir: icondir / 'scalable' / 'apps')
install_data(
  'icon-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icondir / 'symbolic' / 'apps',
)

sounds = gnome.compile_resources(
  'sounds',
  'sounds.gresource.xml',
  c_name: 'sounds',
  dependencies: custom_target(
    'sounds',
    output: ['break.wav', 'down.wav', 'fanfare.wav', 'flawless.wav', 'up.wav'],
    command: [find_program('../build-aux/make-sounds.py'), '@OUTDIR@'],
  ),
)

schema = configure_file(
  input: 'settings.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names + {'SETTINGS_PATH': '/@0@/'.format(app_id.replace('.', '/'))},
  install_dir: schemadir,
)

# The name and type of each key, for the program to check the schema that it finds.
keys = ''
foreach piece : import('fs').read('settings.gschema.xml.in').split('<')
  if piece.startswith('key ')
    keys += '{ "@0@", "@1@" }, '.format(
      piece.split('name="')[1].split('"')[0],
      piece.split('type="')[1].split('"')[0],
    )
  endif
endforeach
configure_file(output: 'settings-keys.h', configuration: {'SETTINGS_KEYS': keys})

# For running from the build folder.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

gnome.post_install(glib_compile_schemas: true)
