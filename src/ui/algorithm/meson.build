ui_sources += files(
  'algorithm-page.c',
  'player-view.c',
  'race-view.c',
  'transport.c',
)
ui_sources += gnome.compile_resources('algorithm-resources', 'resources.xml',
  c_name: 'pipsum_algorithm',
)
