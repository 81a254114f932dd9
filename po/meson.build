# The first item is the list of compiled catalogues, for tests that need them built.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]

test('translations', find_program(meson.project_source_root() / 'build-aux/update-translations'),
  args: '--check',
  suite: 'data',
)
