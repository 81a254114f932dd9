core_deps = [glib_dep, gmp_dep, mpfr_dep, math_dep]

core_lib = static_library('pipsum-core',
  'arena.c',
  'chance.c',
  'contest.c',
  'decimal.c',
  'distribution.c',
  'error.c',
  'group.c',
  'kernel-fair.c',
  'kernel-keep.c',
  'kernel-pool.c',
  'kernel-product.c',
  'lineup.c',
  'moments.c',
  'normal.c',
  'notation-edit.c',
  'notation.c',
  'peaks.c',
  'plan.c',
  'progress.c',
  'readable.c',
  'roll.c',
  'scanner.c',
  'shape.c',
  'table.c',
  'whole-number.c',
  include_directories: src_include,
  # Or limits.h and error.h here would hide the system's.
  implicit_include_directories: false,
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: core_deps,
)
