config = configuration_data()
config.set_quoted('PIPSUM_APP_ID', app_id)
config.set_quoted('PIPSUM_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# One private static library a layer, lowest first. Each names only what it may use.
subdir('core')
subdir('algorithm')
subdir('experiment')
subdir('files')
subdir('paint')
subdir('handout')
subdir('model')
subdir('cli')
subdir('ui')
