foreach subject : ['chart', 'handout']
  test(subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject),
      link_whole: paint_lib,
      dependencies: [paint_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'paint',
    timeout: 120,
  )
endforeach
