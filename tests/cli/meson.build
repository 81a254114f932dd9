cli_env = test_env
cli_env.set('PIPSUM_CLI', pipsum_cli.full_path())
cli_env.set('PIPSUM_VERSION', meson.project_version())
cli_env.set('PIPSUM_BINDIR', get_option('bindir'))
cli_env.set('PIPSUM_LOCALEDIR', get_option('localedir'))

foreach name : ['arguments', 'chart', 'locale', 'rounded', 'saving', 'summary', 'table']
  test(f'cli-@name@', python,
    args: files(f'test_@name@.py'),
    depends: pipsum_cli,
    env: cli_env,
    suite: 'cli',
    timeout: 180,
  )
endforeach
