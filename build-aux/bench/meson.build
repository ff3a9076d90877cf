executable('floor', 'floor.c', dependencies: gui_deps)
shared_module('probe', 'probe.c', dependencies: gui_deps)
executable('puzzles', 'puzzles.c', dependencies: core_dep)
