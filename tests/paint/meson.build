# Linking the whole library makes a call from it into a higher layer fail here.
foreach path : [
  'test-chart.c',
  'test-curve.c',
  'test-outcomes.c',
  'algorithm/test-diagrams.c',
  'experiment/test-observation.c',
  'experiment/test-track.c',
]
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path, 'pixels.c',
      link_whole: paint_lib,
      dependencies: [paint_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'paint',
    timeout: 180,
  )
endforeach
