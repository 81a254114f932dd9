files_deps += dependency('gio-unix-2.0', include_type: 'system')

files_sources += files(
  'attempt.c',
  'cell.c',
  'cursor.c',
  'decode.c',
  'dialect.c',
  'layout-across.c',
  'layout-counts.c',
  'layout-dice.c',
  'layout-rolls.c',
  'outline.c',
  'reading.c',
  'record.c',
  'survey.c',
  'words.c',
)
