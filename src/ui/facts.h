/* A few figures under their headings, with a row for each roll when there are several. Columns
 * that do not fit go on further bands, so that no figure is cut. */

#pragma once

#include <gtk/gtk.h>

#define PIPSUM_TYPE_FACTS (pipsum_facts_get_type ())
G_DECLARE_FINAL_TYPE (PipsumFacts, pipsum_facts, PIPSUM, FACTS, GtkWidget)

void pipsum_facts_set_headings (PipsumFacts *self, const char *const *headings);
/* Hides the rows from @n_rows on. With a single row, its name is hidden too. */
void pipsum_facts_set_n_rows (PipsumFacts *self, guint n_rows);
/* Takes the strings of @values, which ends with NULL. */
void pipsum_facts_take_row (PipsumFacts *self, guint row, const char *name, char **values);
