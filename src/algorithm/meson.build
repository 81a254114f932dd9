algorithm_lib = static_library('pipsum-algorithm',
  'cells.c',
  'cost.c',
  'equation.c',
  'method-backtracking.c',
  'method-map.c',
  'method-one-array.c',
  'method-recursion.c',
  'method-table.c',
  'narration.c',
  'pseudocode.c',
  'racer.c',
  'solution.c',
  'trace-state.c',
  'trace.c',
  dependencies: core_dep,
)

algorithm_dep = declare_dependency(link_with: algorithm_lib, dependencies: core_dep)
