ui_deps = [model_dep, paint_dep, gtk_dep, adwaita_dep]

ui_sources = files(
  'application.c',
  'closing.c',
  'die-editor.c',
  'exports.c',
  'facts.c',
  'figure.c',
  'file-dialog.c',
  'help-window.c',
  'menus.c',
  'notice.c',
  'number-list.c',
  'page.c',
  'pictures.c',
  'roll-bar.c',
  'roll-entry.c',
  'saver.c',
  'shortcuts.c',
  'spin.c',
  'split.c',
  'story.c',
  'text-scale.c',
  'window.c',
  'wrap-box.c',
)
ui_sources += gnome.compile_resources('resources', 'resources.xml', c_name: 'pipsum')

subdir('algorithm')
subdir('distribution')
subdir('experiment')

ui_lib = static_library('pipsum-ui', ui_sources, dependencies: ui_deps)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

pipsum = executable('pipsum', 'main.c', dependencies: ui_dep, install: true)
