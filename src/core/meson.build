# The levels are built in, so that the terminal program needs no files.
levels = import('fs').read('../../data/levels.txt').replace('\n', '\\n')
configure_file(output: 'levels.h', configuration: {'LEVELS': f'"@levels@"'})

# So is the book, as a string for each week, since C promises none longer than 4,095 bytes.
weeks = ''
foreach line : import('fs').read('../../data/book.txt').split('\n')
  if line != '' and not line.startswith('#')
    weeks += f'"@line@", '
  endif
endforeach
configure_file(output: 'book-weeks.h', configuration: {'BOOK_WEEKS': weeks})

core_sources = files(
  'bridge.c',
  'day.c',
  'error.c',
  'game/actions.c',
  'game/book.c',
  'game/copies.c',
  'game/daily.c',
  'game/days.c',
  'game/event.c',
  'game/game.c',
  'game/journey.c',
  'game/marks.c',
  'game/pane-state.c',
  'game/pencil.c',
  'game/pencilling.c',
  'game/puzzle.c',
  'game/records.c',
  'game/request.c',
  'game/score.c',
  'game/setup.c',
  'game/spotlight.c',
  'game/way.c',
  'logic/clue.c',
  'logic/deduction.c',
  'logic/facts.c',
  'logic/generator.c',
  'logic/grade.c',
  'logic/hint-words.c',
  'logic/hint.c',
  'logic/judge.c',
  'logic/last-resorts.c',
  'logic/notation.c',
  'logic/overlap.c',
  'logic/paths.c',
  'logic/position.c',
  'logic/shape-tricks.c',
  'logic/sign-tricks.c',
  'logic/solver.c',
  'logic/trick.c',
  'logic/walkthrough.c',
  'phrases.c',
  'store/disk.c',
  'store/fields.c',
  'store/history-reader.c',
  'store/history.c',
  'store/journal.c',
  'store/recovery.c',
  'store/save-line.c',
  'store/save.c',
  'store/tally.c',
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
