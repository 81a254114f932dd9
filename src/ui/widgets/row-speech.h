/* How a screen reader reads the rows of a number list: each cell after its heading. */

#pragma once

#include "ui/widgets/number-list.h"

/* Called once, after the list's view has been given @selection. Rows are named only when they get
 * the focus, since there are so many. */
void pipsum_row_speech_set_up (PipsumNumberList *list, GtkSelectionModel *selection);
/* For the row that has the focus, if one has, after its cells have changed. */
void pipsum_row_speech_refresh (PipsumNumberList *list);

void pipsum_row_speech_announce (PipsumNumberList *list, guint row);

/* For a list or a table that itself takes the focus past its last row. It has @name only then, or
 * that would be said on the way into it. @name is not copied. */
void pipsum_row_speech_name_end (GtkWidget *list, const char *name);
