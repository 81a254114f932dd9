# Linking the whole library makes a call from it into a higher layer fail here.
foreach path : [
  'test-fit.c',
  'test-frequencies.c',
  'test-horses.c',
  'test-groups.c',
  'test-simulation.c',
  'test-tally.c',
]
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path,
      link_whole: experiment_lib,
      dependencies: [experiment_dep, support_dep, watch_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'experiment',
    timeout: 180,
  )
endforeach
