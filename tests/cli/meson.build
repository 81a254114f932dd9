cli_env = test_env
cli_env.set('PIPSUM_CLI', pipsum_cli.full_path())
cli_env.set('PIPSUM_VERSION', meson.project_version())
cli_env.set('PIPSUM_BINDIR', get_option('bindir'))
cli_env.set('PIPSUM_LOCALEDIR', get_option('localedir'))

phone = shared_module('phone', 'phone.c', override_options: ['b_sanitize=none'])
cli_env.set('PIPSUM_PHONE', phone.full_path())

foreach name : [
  'arguments', 'chart', 'examples', 'experiment', 'locale', 'mean', 'replacing', 'rounded', 'saving',
  'check', 'code', 'events', 'import', 'scores', 'solve', 'summary', 'table',
]
  test(f'cli-@name@', python,
    args: files(f'test_@name@.py'),
    depends: [pipsum_cli, phone],
    env: cli_env,
    suite: 'cli',
    timeout: 300,
  )
endforeach
