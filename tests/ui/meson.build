ui_harness_dep = declare_dependency(
  sources: files('harness.c'),
  include_directories: include_directories('.'),
  dependencies: ui_dep,
)

# Each is test-NAME.c, in this folder or in that of a page.
ui_tests = {}
foreach name : ['distribution', 'presenting', 'roll-bar', 'saving']
  ui_tests += {name: files('test-@0@.c'.format(name))}
endforeach

subdir('algorithm')
subdir('experiment')

foreach name, sources : ui_tests
  test(name, with_display,
    args: executable('test-' + name, sources, dependencies: [ui_harness_dep, support_dep]),
    depends: [catalogues, compiled_schemas],
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 600,
  )
endforeach

benchmark('window', with_display,
  args: executable('bench-window', 'bench-window.c', '../bench/harness.c',
    include_directories: include_directories('..'),
    dependencies: ui_harness_dep,
  ),
  depends: compiled_schemas,
  env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data', 'LC_ALL': 'C.UTF-8'},
  timeout: 600,
)
