#include "model/distribution/exports.h"

#include <glib/gi18n.h>

typedef struct
{
  PipsumLineup *lineup;
  PipsumRange selection;
  gboolean fraction;
} Numbers;

static Numbers *
numbers_new (const PipsumLineup *lineup, PipsumRange selection, gboolean fraction)
{
  const Numbers numbers = { pipsum_lineup_ref (lineup), selection, fraction };

  return g_memdup2 (&numbers, sizeof numbers);
}

static void
numbers_free (gpointer content)
{
  pipsum_lineup_unref (((Numbers *) content)->lineup);
  g_free (content);
}

static PipsumSheet
make_sheet (const Numbers *numbers, const PipsumSaveChoices *choices)
{
  return (PipsumSheet){
    .lineup = numbers->lineup,
    .range = choices->option || choices->path == NULL ? numbers->selection : PIPSUM_RANGE_ALL,
    .format = choices->path != NULL ? PIPSUM_SHEET_CSV : PIPSUM_SHEET_TABS,
    .decimal_comma = choices->semicolon,
    .progress = choices->progress,
  };
}

static gboolean
write_table (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
             GError **error)
{
  PipsumSheet sheet = make_sheet (content, choices);

  return pipsum_sheet_write (output, &sheet, error);
}

static PipsumSpreadsheetLoss
get_loss (gconstpointer content, const PipsumSaveChoices *choices)
{
  const PipsumSheet sheet = make_sheet (content, choices);

  return pipsum_sheet_get_loss (&sheet);
}

PipsumExport *
pipsum_export_new_table (const PipsumLineup *lineup, PipsumRange selection)
{
  static const PipsumExportType type = { PIPSUM_EXPORT_CELLS,   N_ ("Export CSV"),
                                         pipsum_csv_file_types, write_table,
                                         numbers_free,          get_loss };
  g_autofree char *subject = pipsum_lineup_join_names (lineup, "-vs-");
  PipsumExport *self = pipsum_export_new (&type, numbers_new (lineup, selection, FALSE), subject);

  if ((pipsum_export_get_loss (self, &(PipsumSaveChoices){ self->name }) & PIPSUM_LOSS_ROWS) != 0)
    self->option = _ ("Only the selected scores (all will not fit a spreadsheet)");
  return self;
}

static gboolean
write_array (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
             GError **error)
{
  PipsumSheet sheet = make_sheet (content, choices);

  sheet.format = PIPSUM_SHEET_ARRAY;
  sheet.digits = PIPSUM_ARRAY_DIGITS;
  return pipsum_sheet_write (output, &sheet, error);
}

PipsumExport *
pipsum_export_new_array (const PipsumLineup *lineup)
{
  static const PipsumExportType type = { .write = write_array, .free_content = numbers_free };

  return pipsum_export_new (&type, numbers_new (lineup, PIPSUM_RANGE_ALL, FALSE), NULL);
}

static gboolean
write_count (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
             GError **error)
{
  const Numbers *numbers = content;
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autofree char *top = NULL;
  g_autofree char *bottom = NULL;
  g_autofree char *text = NULL;

  if (!pipsum_distribution_count_exactly (pipsum_lineup_get (numbers->lineup, 0),
                                          numbers->selection, &ways, &outcomes, choices->progress,
                                          error))
    return FALSE;
  top = pipsum_integer_to_string (&ways);
  bottom = numbers->fraction ? pipsum_integer_to_string (&outcomes) : NULL;
  text = g_strjoin ("/", top, bottom, NULL);
  return pipsum_write_text (output, text, error);
}

PipsumExport *
pipsum_export_new_count (const PipsumLineup *lineup, PipsumRange selection, gboolean fraction)
{
  static const PipsumExportType type = { .write = write_count, .free_content = numbers_free };

  return pipsum_export_new (&type, numbers_new (lineup, selection, fraction), NULL);
}
