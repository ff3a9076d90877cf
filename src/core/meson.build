core_sources = files(
  'bridge.c',
  'code.c',
  'day.c',
  'error.c',
  'game.c',
  'input.c',
  'line.c',
  'logic/advice.c',
  'logic/clue.c',
  'logic/generator.c',
  'logic/solver.c',
  'options.c',
  'records.c',
  'report.c',
  'resources.c',
  'save.c',
  'score.c',
  'share-text.c',
  'store/disk.c',
  'store/history.c',
  'store/journal.c',
  'store/recovery.c',
  'terminal.c',
  'way.c',
)

core = static_library('core', core_sources, include_directories: includes, dependencies: glib_dep)
core_dep = declare_dependency(link_with: core, include_directories: includes, dependencies: glib_dep)
