ui_sources += files(
  'count-entry.c',
  'experiment-page.c',
  'fit-panel.c',
  'import-dialog.c',
  'intake.c',
  'keeping.c',
  'keys.c',
  'record-preview.c',
  'tally-list.c',
  'throw-bar.c',
)
ui_sources += gnome.compile_resources('experiment-resources', 'resources.xml',
  c_name: 'pipsum_experiment',
)
