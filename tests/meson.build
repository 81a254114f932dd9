if not get_option('tests')
  subdir_done()
endif

fs = import('fs')

# Debian's own interpreter, not the first on PATH: only it finds python3-gi.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
with_display = find_program(meson.project_source_root() / 'build-aux/with-display')

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GDK_DEBUG': 'gl-disable',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  # A sanitizer's own exit status is 1, which a test of a failed save would take for success.
  'ASAN_OPTIONS': 'abort_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'leaks.supp',
  ),
})

test('layers', python,
  args: meson.project_source_root() / 'build-aux/check-layers',
  suite: 'source',
)

subdir('support')

foreach folder : [
  'core', 'files', 'cli', 'algorithm', 'experiment', 'paint', 'handout', 'model', 'ui', 'desktop',
  'install', 'lessons', 'fuzz', 'bench',
]
  subdir(folder)
endforeach
