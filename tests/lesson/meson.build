# Linking the whole library makes a call from it into a higher layer fail here.
foreach subject, layer : {'methods': lesson_dep, 'trace': lesson_dep, 'diagrams': paint_dep}
  test(f'lesson-@subject@',
    executable(f'test-@subject@', f'test-@subject@.c',
      link_whole: lesson_lib,
      dependencies: [layer, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'lesson',
    timeout: 180,
  )
endforeach

solve_env = cli_env
solve_env.set('PYTHONPATH', meson.project_source_root() / 'tests/cli')
test('cli-solve', python,
  args: files('test_solve.py'),
  depends: pipsum_cli,
  env: solve_env,
  suite: 'lesson',
  timeout: 180,
)
