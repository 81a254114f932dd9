model_sources += files(
  'experiment.c',
  'famous.c',
  'history.c',
  'pool.c',
  'results.c',
  'store.c',
  'store-format.c',
  'tally-rows.c',
  'verdict.c',
)
