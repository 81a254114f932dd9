foreach name : ['experiment-import', 'experiment-page']
  ui_tests += {name: files('test-@0@.c'.format(name), 'data-folder.c', 'scene.c')}
endforeach

# These need no display.
foreach name : ['experiment-keeping', 'experiment-model', 'experiment-paint', 'experiment-store']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'data-folder.c',
      dependencies: [model_dep, paint_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach
