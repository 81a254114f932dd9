model_sources += files(
  'count-text.c',
  'experiment.c',
  'famous.c',
  'history.c',
  'merge.c',
  'pool.c',
  'results.c',
  'store.c',
  'store-file.c',
  'store-format.c',
  'tally-rows.c',
  'verdict.c',
)
