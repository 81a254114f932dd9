model_deps = [files_dep, algorithm_dep, gio_dep]

model_sources = files(
  'examples.c',
  'export.c',
  'model.c',
  'row-list.c',
  'runner.c',
  'sweep.c',
  'algorithm/player.c',
  'algorithm/race.c',
  'experiment/count-text.c',
  'experiment/experiment.c',
  'experiment/famous.c',
  'experiment/history.c',
  'experiment/logbook.c',
  'experiment/merge.c',
  'experiment/results.c',
  'experiment/store-file.c',
  'experiment/store-format.c',
  'experiment/store.c',
  'experiment/tally-rows.c',
  'experiment/verdict.c',
)

model_lib = static_library('pipsum-model', model_sources,
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
