ui_harness_dep = declare_dependency(
  link_with: static_library('ui-harness', 'harness.c', 'experiment/scene.c',
    dependencies: [ui_deps, support_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_dep, support_dep],
)

foreach path : [
  'test-hidden-chart.c',
  'test-lesson-window.c',
  'test-presenting.c',
  'test-roll-bar.c',
  'algorithm/test-algorithm-page.c',
  'distribution/test-distribution-page.c',
  'distribution/test-events.c',
  'experiment/test-experiment-page.c',
  'experiment/test-import.c',
  'experiment/test-views.c',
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

clipping = executable('test-clipping', 'clipping/test-clipping.c', 'clipping/faults.c',
  dependencies: ui_harness_dep,
)
foreach screen : ['800x600', '1200x700', '1024x768', '1280x720', '1920x1080', '3840x2160']
  # The largest screens have the shape of 1280x720, and walking the lessons is slow.
  skipped = screen in ['1920x1080', '3840x2160'] ? ['-x', '/window/lesson', '-x', '/presenting/lesson'] : []
  foreach language : ['en', 'zh_CN']
    screen_env = test_env
    screen_env.set('WD_SCREEN', screen + 'x24')
    screen_env.set('LANGUAGE', language)
    test('clipping-@0@-@1@'.format(screen, language), with_display,
      args: [clipping, skipped],
      depends: [catalogues, compiled_schemas],
      env: screen_env,
      protocol: 'tap',
      suite: 'clipping',
      timeout: 600,
    )
  endforeach
endforeach
