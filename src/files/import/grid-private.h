/* The stages of pipsum_grid_new(), in order. */

#pragma once

#include "files/import/grid.h"

/* UTF-8 in which every line ends with LF, and full-width digits and signs are ASCII. */
char *pipsum_decode (GBytes *bytes, PipsumProgress *progress, GError **error);
void pipsum_find_separator (PipsumGrid *table);
/* Rewrites the text in place. */
gboolean pipsum_split (PipsumGrid *table, PipsumProgress *progress, GError **error);
PipsumSpelling pipsum_find_spelling (const PipsumGrid *table);
