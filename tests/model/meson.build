# Linking the whole library makes a call from it into a higher layer fail here.
foreach path : [
  'test-answers.c',
  'test-rolls.c',
  'test-runner.c',
  'test-setup.c',
  'algorithm/test-player.c',
  'distribution/test-distribution-model.c',
  'experiment/test-classes.c',
  'experiment/test-experiment.c',
  'experiment/test-horse-race.c',
  'experiment/test-import-model.c',
  'experiment/test-keeping.c',
  'experiment/test-models.c',
  'experiment/test-results.c',
  'experiment/test-store.c',
  'lesson/test-teacher.c',
]
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path,
      link_with: settle_lib,
      link_whole: model_lib,
      dependencies: [model_dep, support_dep],
    ),
    depends: compiled_schemas,
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 180,
  )
endforeach
