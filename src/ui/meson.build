ui_deps = [model_dep, paint_dep, gtk_dep, adwaita_dep]

ui_sources = files(
  'application.c',
  'closing.c',
  'help-window.c',
  'keys.c',
  'menus.c',
  'page.c',
  'roll-bar.c',
  'roll-entry.c',
  'text-scale.c',
  'window.c',
  'algorithm/algorithm-page.c',
  'algorithm/page-type.c',
  'algorithm/player-view.c',
  'algorithm/race-view.c',
  'algorithm/transport.c',
  'distribution/chart-view.c',
  'distribution/contest-panel.c',
  'distribution/details.c',
  'distribution/die-editor.c',
  'distribution/distribution-page.c',
  'distribution/page-type.c',
  'distribution/range-selection.c',
  'distribution/selection-panel.c',
  'distribution/statistics.c',
  'distribution/sum-list.c',
  'experiment/count-entry.c',
  'experiment/experiment-page.c',
  'experiment/fit-panel.c',
  'experiment/import-dialog.c',
  'experiment/intake.c',
  'experiment/keeping.c',
  'experiment/keys.c',
  'experiment/page-type.c',
  'experiment/record-preview.c',
  'experiment/tally-list.c',
  'experiment/throw-bar.c',
  'export/copier.c',
  'export/exports.c',
  'export/file-dialog.c',
  'export/pictures.c',
  'export/saver.c',
  'widgets/drawing.c',
  'widgets/figure-grid.c',
  'widgets/notice.c',
  'widgets/number-list.c',
  'widgets/pane.c',
  'widgets/spin.c',
  'widgets/split.c',
  'widgets/story.c',
  'widgets/wrap-box.c',
)
ui_sources += gnome.compile_resources('resources', 'resources.xml', c_name: 'pipsum')

ui_lib = static_library('pipsum-ui', ui_sources, dependencies: ui_deps)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

pipsum = executable('pipsum', 'main.c', dependencies: ui_dep, install: true)
