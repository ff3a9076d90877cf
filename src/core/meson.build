# The levels are built in, so that the terminal program needs no files.
levels = import('fs').read('../../data/levels.txt').replace('\n', '\\n')
configure_file(output: 'levels.h', configuration: {'LEVELS': f'"@levels@"'})

core_sources = files(
  'bridge.c',
  'day.c',
  'error.c',
  'game/advice.c',
  'game/daily.c',
  'game/game.c',
  'game/journey.c',
  'game/pane-state.c',
  'game/records.c',
  'game/score.c',
  'game/setup.c',
  'game/way.c',
  'logic/clue.c',
  'logic/deduction.c',
  'logic/facts.c',
  'logic/generator.c',
  'logic/grade.c',
  'logic/notation.c',
  'logic/paths.c',
  'logic/pencil.c',
  'logic/solver.c',
  'store/disk.c',
  'store/history-reader.c',
  'store/history.c',
  'store/journal.c',
  'store/recovery.c',
  'store/save-line.c',
  'store/save.c',
  'store/transfer.c',
  'system/line.c',
  'system/resources.c',
  'system/terminal.c',
  'text/code.c',
  'text/emoji.c',
  'text/input.c',
  'text/options.c',
  'text/report.c',
  'text/share-text.c',
)

core = static_library('core', core_sources, include_directories: includes, dependencies: glib_dep)
core_dep = declare_dependency(link_with: core, include_directories: includes, dependencies: glib_dep)
