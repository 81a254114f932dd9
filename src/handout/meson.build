handout_deps = [files_dep, paint_dep]

handout_sources = files(
  'bins.c',
  'booklet.c',
  'exhibit.c',
  'figure-graph.c',
  'figure-grid.c',
  'figure-table.c',
  'figure-track.c',
  'handout.c',
  'lesson-sheet.c',
  'part.c',
  'roll-words.c',
  'tables.c',
  'worksheet.c',
)

handout_lib = static_library('pipsum-handout', handout_sources,
  dependencies: handout_deps,
)

handout_dep = declare_dependency(link_with: handout_lib, dependencies: handout_deps)
