includes = include_directories('.', '..')

subdir('core')

# Linking all of the core against GLib alone proves that none of it needs GObject, GIO or GTK.
cli = executable(
  'bridge-crossing-cli',
  'cli/console.c',
  'cli/main.c',
  include_directories: includes,
  dependencies: glib_dep,
  link_whole: core,
  install: true,
)

subdir('gui')

window = executable('bridge-crossing', 'gui/main.c', dependencies: gui_dep, install: true)
