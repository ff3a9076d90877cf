# Built for `meson test` only: playing needs none of it.
locales = custom_target(output: 'locales', command: [find_program('make-locale'), '@OUTPUT@'])

toolkit_prefix = gui_deps[0].get_variable('prefix')
env = environment({
  'CLI': cli.full_path(),
  'WINDOW': window.full_path(),
  'TEST_LOCALES': locales.full_path(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  # The game needs none, and GLib leaks one that the system has installed but nothing loads.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': [meson.project_build_root() / 'data', toolkit_prefix / 'share/glib-2.0/schemas'],
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'TOOLKIT': toolkit_prefix == '/usr' ? 'system' : 'other',
  'TOOLKIT_VERSION': gui_deps[0].version(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
gtest_args = ['--tap', '--seed=R02S00000000000000000000000000002026']

support = static_library('support', 'brute-force.c', 'store-support.c', 'support.c', dependencies: core_dep, build_by_default: false)
support_dep = declare_dependency(link_with: support, include_directories: '.', dependencies: core_dep)

# Debian installs pyatspi for its own Python, whichever other one is first on the PATH.
python = find_program('/usr/bin/python3', 'python3', required: false)
can_drive = python.found() and run_command(python, '-c', 'import gi, importlib.util as u; assert u.find_spec("pyatspi")', check: false).returncode() == 0
foreach tool : ['Xvfb', 'dbus-daemon', 'import', 'openbox', 'setxkbmap', 'xclip', 'xdotool']
  can_drive = can_drive and find_program(tool, required: false).found()
endforeach

# Stands in for a test that cannot run here.
sh = find_program('sh')
skip = ['-c', 'echo "1..0 # SKIP needs $0, which build-aux/check installs"']

everything = [cli, window, locales, translations[0], compiled_schemas]

table_dep = declare_dependency(sources: 'gui/table.c', dependencies: gui_dep)
needs_display = ['clues', 'drawing', 'playback', 'renderer', 'window']

gtests = {
  'core/test-book': [],
  'core/test-bridge': [],
  'core/test-code': [],
  'core/test-daily': [],
  'core/test-day': [],
  'core/test-days': [],
  'core/test-game': [],
  'core/test-hints': [],
  'core/test-history': [],
  'core/test-input': [],
  'core/test-joints': [],
  'core/test-journal': [],
  'core/test-journey': [],
  'core/test-kill': [],
  'core/test-line': [],
  'core/test-logic': [],
  'core/test-network': [],
  'core/test-options': [],
  'core/test-pencil': [],
  'core/test-records': [],
  'core/test-report': [],
  'core/test-request': [],
  'core/test-save': [],
  'core/test-share-text': [],
  'core/test-transfer': [],
  'cli/test-cli': dependency('gio-2.0'),
  'gui/test-clues': table_dep,
  'gui/test-hinter': model_dep,
  'gui/test-drawing': table_dep,
  'gui/test-geometry': gui_dep,
  'gui/test-midnight': model_dep,
  'gui/test-mixer': gui_dep,
  'gui/test-motion': gui_dep,
  'gui/test-playback': table_dep,
  'gui/test-renderer': table_dep,
  'gui/test-session': model_dep,
  'gui/test-sync': model_dep,
  'gui/test-window': table_dep,
}
foreach path, dependencies : gtests
  suite = path.split('/test-')[0]
  name = path.split('/test-')[1]
  program = executable(
    f'test-@name@',
    f'@path@.c',
    dependencies: [support_dep, dependencies],
    build_by_default: false,
  )

  command = [program, gtest_args]
  if name in needs_display and can_drive
    command = [python, [files('outside/on_desktop.py'), program, gtest_args]]
  elif name in needs_display
    command = [sh, [skip, 'Xvfb and its tools']]
  endif

  test(name, command[0], args: command[1], depends: everything, env: env, protocol: 'tap', suite: suite, timeout: 300)
endforeach

# Each is in the suite of what it is about, so that a setup below can leave it out.
outside = {
  'access': 'presentation',
  'hands': 'input',
  'journey': 'input',
  'logic': 'input',
  'loops': 'input',
  'monkey': 'input',
  'orca': 'presentation',
  'picture': 'presentation',
  'play': 'input',
  'saving': 'model',
  'setups': 'presentation',
  'sound': 'model',
  'transfer': 'input',
  'ways': 'model',
}
add_test_setup('toolkits', exclude_suites: 'model')
add_test_setup('sanitizers', exclude_suites: 'presentation')

foreach name, subject : outside
  test(
    name,
    can_drive ? python : sh,
    args: can_drive ? files(f'outside/test_@name@.py') : [skip, 'Xvfb and its tools'],
    depends: everything,
    env: env,
    priority: 1,
    protocol: 'tap',
    suite: ['outside', subject],
    timeout: 1500,
  )
endforeach

validators = {
  'desktop-file-validate': ['desktop-file-validate', desktop_file],
  'appstreamcli': [files('check-metainfo'), metainfo_file],
}
foreach tool, command : validators
  if find_program(tool, required: false).found()
    test(tool, find_program(command[0]), args: command[1], env: {'LC_ALL': 'C'}, suite: 'data')
  else
    test(tool, sh, args: [skip, tool], protocol: 'tap', suite: 'data')
  endif
endforeach

# Without libFuzzer the harnesses are still compiled, so that they keep up with the core.
foreach name : ['fuzz-input', 'fuzz-save']
  build_target(
    name,
    f'fuzz/@name@.c',
    target_type: get_option('fuzz') ? 'executable' : 'static_library',
    dependencies: core_dep,
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
  )
endforeach
