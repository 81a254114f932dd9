# Linking the whole library makes a call from it into a higher layer fail here.
foreach path : [
  'base/test-cancellation.c',
  'count/test-counts.c',
  'count/test-large-tables.c',
  'count/test-limits.c',
  'count/test-reference.c',
  'count/test-rounded.c',
  'dice/test-editing.c',
  'dice/test-notation.c',
  'number/test-decimal.c',
  'number/test-separators.c',
  'number/test-whole-number.c',
  'query/test-chance.c',
  'query/test-contest.c',
  'query/test-lineup.c',
  'query/test-normal.c',
  'query/test-readable.c',
  'query/test-statistics.c',
  'query/test-ways-column.c',
]
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path,
      link_whole: core_lib,
      dependencies: [core_dep, support_dep],
    ),
    depends: test_locales,
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 180,
  )
endforeach
