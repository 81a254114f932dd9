# The menu entry names the program by its whole path, because a desktop session need not have
# ~/.local/bin on its PATH. Inside the quotes of Exec, these characters are escaped twice over.
quoted_bindir = get_option('prefix') / get_option('bindir')
foreach special : ['"', '`', '$']
  quoted_bindir = quoted_bindir.replace(special, '\\\\' + special)
endforeach

# Not i18n.merge_file(), which does not run again when a translation changes.
po_folder = meson.project_source_root() / 'po'
po_files = [po_folder / 'LINGUAS']
foreach language : import('fs').read(po_folder / 'LINGUAS').split()
  po_files += po_folder / language + '.po'
endforeach
merge = [find_program('msgfmt'), '-d', po_folder, '--template', '@INPUT@', '-o', '@OUTPUT@']

desktop_entry = custom_target(
  input: configure_file(
    input: app_id + '.desktop.in.in',
    output: '@BASENAME@',
    configuration: {'quoted_bindir': quoted_bindir.replace('%', '%%')},
  ),
  output: app_id + '.desktop',
  command: merge + '--desktop',
  depend_files: po_files,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo = custom_target(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  command: merge + '--xml',
  depend_files: po_files,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

mime_type = custom_target(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  command: merge + '--xml',
  depend_files: po_files,
  install: true,
  install_dir: get_option('datadir') / 'mime/packages',
)

subdir('lessons')

foreach program : ['pipsum', 'pipsum-cli']
  install_man(configure_file(
    input: f'man/@program@.1.in',
    output: '@BASENAME@',
    configuration: {'version': meson.project_version()},
  ))
  install_data('completion' / program + '.bash',
    rename: program,
    install_dir: get_option('datadir') / 'bash-completion/completions',
  )
endforeach

schema = files(app_id + '.gschema.xml')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')

install_subdir('icons/hicolor', install_dir: get_option('datadir') / 'icons')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
test('desktop-entry', desktop_file_validate, args: desktop_entry, suite: 'data')

test('metainfo', find_program('validate-metainfo'), args: metainfo, suite: 'data')

test('schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.current_source_dir()],
  suite: 'data',
)
