executable('floor', 'floor.c', dependencies: gui_deps)
shared_module('probe', 'probe.c', dependencies: gui_deps)
