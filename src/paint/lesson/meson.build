paint_sources += files(
  'diagram-array.c',
  'diagram-backtracking.c',
  'diagram-map.c',
  'diagram-recursion.c',
  'diagram-result.c',
  'diagram-table.c',
  'diagram.c',
  'growth.c',
  'ledger.c',
  'listing.c',
  'strip.c',
  'tile.c',
)
