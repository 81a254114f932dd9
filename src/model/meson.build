model_deps = [files_dep, lesson_dep, gio_dep]

model_sources = files(
  'document.c',
  'examples.c',
  'model.c',
  'row-list.c',
  'runner.c',
  'sweep.c',
)

subdir('lesson')
subdir('experiment')

model_lib = static_library('pipsum-model', model_sources,
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
