# Built for `meson test` only: playing needs none of it.
locales = custom_target(output: 'locales', command: [find_program('make-locale'), '@OUTPUT@'])

env = environment({
  'CLI': cli.full_path(),
  'WINDOW': window.full_path(),
  'TEST_LOCALES': locales.full_path(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
gtest_args = ['--tap', '--seed=R02S00000000000000000000000000002026']

support = static_library('support', 'support.c', dependencies: core_dep, build_by_default: false)
support_dep = declare_dependency(link_with: support, include_directories: '.', dependencies: core_dep)

core_tests = [
  'bridge',
  'code',
  'day',
  'game',
  'input',
  'kill',
  'line',
  'options',
  'records',
  'report',
  'save',
  'store',
]
foreach name : core_tests
  test(
    name,
    executable(f'test-@name@', f'core/test-@name@.c', dependencies: support_dep, build_by_default: false),
    args: gtest_args,
    env: env,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach

test(
  'cli',
  executable(
    'test-cli',
    'test-cli.c',
    dependencies: [support_dep, dependency('gio-2.0')],
    build_by_default: false,
  ),
  args: gtest_args,
  depends: [cli, window, locales, translations[0]],
  env: env,
  protocol: 'tap',
  suite: 'core',
  timeout: 300,
)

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
