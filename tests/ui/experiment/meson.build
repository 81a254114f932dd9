foreach name : ['experiment-import', 'experiment-page']
  ui_tests += {name: files('test-@0@.c'.format(name), 'data-folder.c', 'scene.c')}
endforeach

# These need no display.
foreach name : ['experiment-model', 'experiment-paint', 'experiment-store']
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

session_env = test_env
session_env.set('PYTHONPATH', meson.project_source_root() / 'tests/desktop')
session_env.set('PIPSUM_BUILD', meson.project_build_root())
foreach folder : ['prefix', 'bindir', 'datadir']
  session_env.set('PIPSUM_' + folder.to_upper(), get_option(folder))
endforeach
session_env.set('WD_A11Y', '1')

test('experiment-session', with_display,
  args: [python.full_path(), files('test_session.py')],
  depends: [pipsum, pipsum_cli, catalogues, compiled_schemas, desktop_entry, metainfo],
  env: session_env,
  suite: 'desktop',
  timeout: 600,
)
