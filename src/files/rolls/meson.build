files_sources += files(
  'experiment-sheet.c',
)
