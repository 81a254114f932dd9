#pragma once

#include <gtk/gtk.h>

#include "files/rolls/reading.h"

/* The first rows of @record under their headings, and over those what @reading, unless it is NULL,
 * takes each column for. */
GtkWidget *pipsum_record_preview_new (const PipsumRecord *record, const PipsumReading *reading);
