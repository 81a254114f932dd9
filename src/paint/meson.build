paint_deps = [core_dep, pangocairo_dep]

paint_lib = static_library('pipsum-paint',
  'axes.c',
  'canvas.c',
  'chart.c',
  'die.c',
  'frame.c',
  'legend.c',
  'outcome-grid.c',
  'palette.c',
  'series.c',
  'why.c',
  dependencies: paint_deps,
)

paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_deps)
