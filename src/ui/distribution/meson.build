ui_sources += files(
  'chart-view.c',
  'contest-panel.c',
  'details.c',
  'distribution-page.c',
  'exact-count.c',
  'range-selection.c',
  'selection-panel.c',
  'statistics.c',
  'sum-list.c',
)
ui_sources += gnome.compile_resources('distribution-resources', 'resources.xml',
  c_name: 'pipsum_distribution',
)
