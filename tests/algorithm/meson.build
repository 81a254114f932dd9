# Linking the whole library makes a call from it into a higher layer fail here.
foreach path : [
  'test-methods.c',
  'test-trace.c',
]
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path,
      link_whole: algorithm_lib,
      dependencies: [algorithm_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'algorithm',
    timeout: 180,
  )
endforeach
