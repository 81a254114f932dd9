model_deps = [files_dep, algorithm_dep, gio_dep]

model_sources = files(
  'answers.c',
  'export.c',
  'play-timer.c',
  'rolls.c',
  'row-list.c',
  'runner.c',
  'setup.c',
  'workspace.c',
  'algorithm/algorithm-model.c',
  'algorithm/array-export.c',
  'algorithm/player.c',
  'algorithm/race.c',
  'distribution/conditions.c',
  'distribution/distribution-events.c',
  'distribution/distribution-model.c',
  'distribution/examples.c',
  'distribution/exports.c',
  'distribution/sweep.c',
  'experiment/experiment-edits.c',
  'experiment/experiment-rolling.c',
  'experiment/experiment-typing.c',
  'experiment/experiment.c',
  'experiment/famous.c',
  'experiment/history.c',
  'experiment/horse-race.c',
  'experiment/import.c',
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
