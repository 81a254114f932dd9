paint_deps = [core_dep, lesson_dep, experiment_dep, pangocairo_dep]

paint_sources = files(
  'axes.c',
  'bins.c',
  'canvas.c',
  'chart-picture.c',
  'chart.c',
  'die.c',
  'frame.c',
  'handout.c',
  'legend.c',
  'outcome-grid.c',
  'palette.c',
  'picture.c',
  'render.c',
  'series.c',
  'why.c',
)

subdir('lesson')
subdir('experiment')

paint_lib = static_library('pipsum-paint', paint_sources,
  dependencies: paint_deps,
)

paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_deps)
