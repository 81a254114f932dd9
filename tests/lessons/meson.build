test('lessons', python,
  args: [files('test_lessons.py'), lessons],
  depends: pipsum_cli,
  env: cli_env,
  suite: 'data',
  timeout: 300,
)
