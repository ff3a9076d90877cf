executable('choose', 'book.c', 'levels.c', 'main.c', dependencies: core_dep)
