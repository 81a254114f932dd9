lesson_lib = static_library('pipsum-lesson',
  'cells.c',
  'cost.c',
  'method-backtracking.c',
  'method-map.c',
  'method-one-array.c',
  'method-recursion.c',
  'method-table.c',
  'solution.c',
  dependencies: core_dep,
)

lesson_dep = declare_dependency(link_with: lesson_lib, dependencies: core_dep)
