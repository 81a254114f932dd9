model_deps = [files_dep, gio_dep]

model_lib = static_library('pipsum-model',
  'document.c',
  'examples.c',
  'model.c',
  'row-list.c',
  'runner.c',
  'sweep.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
