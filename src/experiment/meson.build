experiment_lib = static_library('pipsum-experiment',
  'chi-square.c',
  'counter.c',
  'cup.c',
  'expected.c',
  'fit.c',
  'frequencies.c',
  'groups.c',
  'horses.c',
  'prediction.c',
  'simulation.c',
  'tally.c',
  'thrower.c',
  dependencies: core_dep,
)

experiment_dep = declare_dependency(link_with: experiment_lib, dependencies: core_dep)
