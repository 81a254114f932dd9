foreach name : ['fit', 'simulation', 'tally']
  test(name,
    executable(f'test-@name@', f'test-@name@.c',
      link_whole: experiment_lib,
      dependencies: [experiment_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'experiment',
    timeout: 180,
  )
endforeach

foreach name : ['record', 'shapes']
  test(name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: [files_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'experiment',
    timeout: 180,
  )
endforeach

experiment_env = cli_env
experiment_env.set('PYTHONPATH', meson.project_source_root() / 'tests/cli')

test('cli-experiment', python,
  args: files('test_commands.py'),
  depends: pipsum_cli,
  env: experiment_env,
  suite: ['cli', 'experiment'],
  timeout: 300,
)
