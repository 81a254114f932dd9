/* The table of an import, with a menu of roles at each field and a tick at each record. A large
 * table is shown a part at a time. */

#pragma once

#include <gtk/gtk.h>

#include "model/experiment/import.h"

#define PIPSUM_TYPE_IMPORT_PREVIEW (pipsum_import_preview_get_type ())
G_DECLARE_FINAL_TYPE (PipsumImportPreview, pipsum_import_preview, PIPSUM, IMPORT_PREVIEW, GtkBox)

/* Called once. */
void pipsum_import_preview_follow (PipsumImportPreview *self, PipsumImport *import);
