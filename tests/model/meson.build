foreach subject : ['examples', 'model', 'results', 'runner']
  test(subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject),
      link_whole: model_lib,
      dependencies: [model_dep, support_dep],
    ),
    depends: compiled_schemas,
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 120,
  )
endforeach
