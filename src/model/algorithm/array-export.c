#include "model/algorithm/array-export.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "files/export/sheet.h"

static gboolean
write_array (gconstpointer trace, const PipsumSaveChoices *choices, GOutputStream *output,
             GError **error)
{
  g_autofree char *array =
      pipsum_solution_dup_array (pipsum_trace_get_solution (trace), PIPSUM_ARRAY_DIGITS, ",");

  if (array == NULL)
    g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, _ ("Division by zero"));
  return array != NULL && pipsum_write_text (output, array, error);
}

PipsumExport *
pipsum_export_new_trace_array (const PipsumTrace *trace)
{
  static const PipsumExportType type = { .write = write_array,
                                         .free_content = (GDestroyNotify) pipsum_trace_unref };

  return pipsum_export_new (&type, pipsum_trace_ref (trace), NULL);
}
