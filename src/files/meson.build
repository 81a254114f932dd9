# Data is found from the folder of the executable, so that the prefix can move. A folder that was
# configured outside the prefix cannot move with it, and stays absolute.
if get_option('bindir').startswith('/')
  prefix_from_bindir = get_option('prefix')
else
  prefix_from_bindir = '.'
  foreach part : get_option('bindir').split('/')
    if part not in ['', '.']
      prefix_from_bindir = prefix_from_bindir / '..'
    endif
  endforeach
endif

install_folders = configuration_data()
install_folders.set_quoted('PIPSUM_LOCALE_FOLDER', prefix_from_bindir / get_option('localedir'))
install_folders.set_quoted('PIPSUM_SCHEMA_FOLDER',
  prefix_from_bindir / get_option('datadir') / 'glib-2.0' / 'schemas',
)
install_folders.set_quoted('PIPSUM_LESSON_FOLDER', prefix_from_bindir / lesson_folder)
configure_file(output: 'install-folders.h', configuration: install_folders)

files_deps = [
  core_dep,
  experiment_dep,
  gio_dep,
  dependency('gio-unix-2.0', include_type: 'system'),
  cc.find_library('csv', has_headers: 'csv.h'),
  dependency('uchardet', include_type: 'system'),
]

files_sources = files(
  'install.c',
  'load.c',
  'save.c',
  'export/experiment-sheet.c',
  'export/sheet.c',
  'export/spreadsheet-limits.c',
  'lesson/lesson.c',
)

subdir('import')

files_lib = static_library('pipsum-files', files_sources,
  include_directories: src_include,
  dependencies: files_deps,
)

files_dep = declare_dependency(
  link_with: files_lib,
  include_directories: src_include,
  dependencies: files_deps,
)
