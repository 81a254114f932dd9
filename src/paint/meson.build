paint_deps = [core_dep, algorithm_dep, experiment_dep, pangocairo_dep]

paint_sources = files(
  'axes.c',
  'bins.c',
  'board.c',
  'canvas.c',
  'chart-picture.c',
  'chart.c',
  'curve.c',
  'die.c',
  'handout.c',
  'legend.c',
  'outcome-grid.c',
  'outcomes.c',
  'palette.c',
  'picture.c',
  'render.c',
  'series.c',
  'why.c',
  'algorithm/diagram-array.c',
  'algorithm/diagram-backtracking.c',
  'algorithm/diagram-map.c',
  'algorithm/diagram-recursion.c',
  'algorithm/diagram-result.c',
  'algorithm/diagram-table.c',
  'algorithm/diagram.c',
  'algorithm/growth.c',
  'algorithm/ledger.c',
  'algorithm/strip.c',
  'algorithm/tile.c',
  'experiment/average.c',
  'experiment/histogram.c',
  'experiment/observation.c',
  'experiment/throw.c',
)

paint_lib = static_library('pipsum-paint', paint_sources,
  dependencies: paint_deps,
)

paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_deps)
