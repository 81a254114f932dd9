lesson_lib = static_library('pipsum-lesson',
  'cells.c',
  'cost.c',
  'equation.c',
  'lane.c',
  'method-backtracking.c',
  'method-map.c',
  'method-one-array.c',
  'method-recursion.c',
  'method-table.c',
  'narration.c',
  'pseudocode.c',
  'scene.c',
  'solution.c',
  'trace.c',
  dependencies: core_dep,
)

lesson_dep = declare_dependency(link_with: lesson_lib, dependencies: core_dep)
