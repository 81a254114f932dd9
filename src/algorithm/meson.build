listings = []
foreach stem : [
  'backtracking', 'recursion', 'memo', 'table', 'two-rows', 'one-array', 'map', 'main',
]
  foreach suffix : ['txt', 'py', 'java', 'cpp']
    name = f'@stem@.@suffix@'
    text = import('fs').read('listings' / name)
    text = text.replace('\\', '\\\\').replace('"', '\\"').replace('\n', '\\n')
    listings += '  { "' + name + '", "' + text + '" },'
  endforeach
endforeach

algorithm_lib = static_library('pipsum-algorithm',
  configure_file(
    input: 'listing-files.c.in',
    output: 'listing-files.c',
    configuration: {'files': '\n'.join(listings)},
  ),
  'answer.c',
  'cells.c',
  'cost.c',
  'equation.c',
  'listing.c',
  'marking.c',
  'method-backtracking.c',
  'method-map.c',
  'method-one-array.c',
  'method-recursion.c',
  'method-rows.c',
  'method.c',
  'mistake.c',
  'narration.c',
  'pace.c',
  'question.c',
  'racer.c',
  'solution.c',
  'trace-state.c',
  'trace.c',
  'variables.c',
  'variant.c',
  dependencies: core_dep,
)

algorithm_dep = declare_dependency(link_with: algorithm_lib, dependencies: core_dep)
