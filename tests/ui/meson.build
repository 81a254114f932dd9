ui_harness_dep = declare_dependency(
  link_with: static_library('ui-harness', 'harness.c', 'experiment/scene.c',
    dependencies: [ui_deps, support_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_dep, support_dep],
)

foreach path : [
  'test-presenting.c',
  'test-roll-bar.c',
  'algorithm/test-algorithm-page.c',
  'distribution/test-distribution-page.c',
  'experiment/test-experiment-page.c',
  'experiment/test-import.c',
  'export/test-saving.c',
]
  name = fs.stem(path).substring(5)
  test(name, with_display,
    args: executable('test-' + name, path, dependencies: ui_harness_dep),
    depends: [catalogues, compiled_schemas],
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 600,
  )
endforeach
