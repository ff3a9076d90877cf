resources = gnome.compile_resources(
  'resources',
  configure_file(input: 'resources.gresource.xml.in', output: '@BASENAME@', configuration: names),
  source_dir: ['.', '../../data'],
)

# Built without GTK, so that it can hold no widget and its tests need no display.
model_deps = [core_dep, dependency('gio-2.0')]
model = static_library(
  'model',
  'model/descriptions.c',
  'model/history-store.c',
  'model/midnight.c',
  'model/pane-state.c',
  'model/saver.c',
  'model/session.c',
  dependencies: model_deps,
)
model_dep = declare_dependency(link_with: model, dependencies: model_deps)

# A library, so that the tests can drive the same window that the program opens.
gui = static_library(
  'gui',
  'application.c',
  'compat/dialog.c',
  'compat/mnemonics.c',
  'compat/renderer.c',
  'compat/speech.c',
  'compat/stack.c',
  'compat/style.c',
  'compat/toast.c',
  'compat/window-icon.c',
  'compat/word-wrap.c',
  'desktop/language.c',
  'desktop/settings.c',
  'desktop/theme.c',
  'feedback/announcer.c',
  'feedback/toaster.c',
  'input/input-guard.c',
  'input/keyboard.c',
  'pages/dialogs.c',
  'pages/game-page.c',
  'pages/help-page.c',
  'pages/page-frame.c',
  'pages/records-page.c',
  'panels/code-panel.c',
  'panels/crossing-panel.c',
  'panels/panel.c',
  'panels/players-panel.c',
  'panels/result-panel.c',
  'panels/start-panel.c',
  'scene/brush.c',
  'scene/figure.c',
  'scene/geometry.c',
  'scene/motion.c',
  'scene/palette.c',
  'scene/pane.c',
  'scene/sky.c',
  'scene/span.c',
  'widgets/board.c',
  'widgets/chart.c',
  'widgets/info-row.c',
  'widgets/pane-widget.c',
  'widgets/view.c',
  'window.c',
  resources,
  dependencies: [model_dep, gui_deps],
)
gui_dep = declare_dependency(link_whole: gui, dependencies: [model_dep, gui_deps])
