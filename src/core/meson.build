# The levels are built in, so that the terminal program needs no files.
levels = import('fs').read('../../data/levels.txt').replace('\n', '\\n')
configure_file(output: 'levels.h', configuration: {'LEVELS': f'"@levels@"'})

core_sources = files(
  'bridge.c',
  'code.c',
  'daily.c',
  'day.c',
  'emoji.c',
  'error.c',
  'game.c',
  'input.c',
  'journey.c',
  'line.c',
  'logic/advice.c',
  'logic/clue.c',
  'logic/deduction.c',
  'logic/generator.c',
  'logic/grade.c',
  'logic/notation.c',
  'logic/paths.c',
  'logic/pencil.c',
  'logic/solver.c',
  'options.c',
  'records.c',
  'report.c',
  'resources.c',
  'save-line.c',
  'save.c',
  'score.c',
  'setup.c',
  'share-text.c',
  'store/disk.c',
  'store/history.c',
  'store/history-reader.c',
  'store/journal.c',
  'store/recovery.c',
  'store/transfer.c',
  'terminal.c',
  'way.c',
)

core = static_library('core', core_sources, include_directories: includes, dependencies: glib_dep)
core_dep = declare_dependency(link_with: core, include_directories: includes, dependencies: glib_dep)
