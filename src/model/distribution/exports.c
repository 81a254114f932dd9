#include "model/distribution/exports.h"

#include <glib/gi18n.h>

#include "core/query/selection-words.h"

typedef struct
{
  PipsumSelection *selection;
  gboolean fraction;
} Numbers;

static Numbers *
numbers_new (const PipsumSelection *selection, gboolean fraction)
{
  const Numbers numbers = { pipsum_selection_ref (selection), fraction };

  return g_memdup2 (&numbers, sizeof numbers);
}

static void
numbers_free (gpointer content)
{
  pipsum_selection_unref (((Numbers *) content)->selection);
  g_free (content);
}

static PipsumSheet
make_sheet (const Numbers *numbers, const PipsumSaveChoices *choices)
{
  const gboolean selected = choices->option || choices->path == NULL;

  return (PipsumSheet){
    .lineup = numbers->selection->lineup,
    .range = selected ? pipsum_selection_get_shown (numbers->selection) : PIPSUM_RANGE_ALL,
    .selection =
        selected && !pipsum_selection_is_plain (numbers->selection) ? numbers->selection : NULL,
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
pipsum_export_new_table (const PipsumSelection *selection)
{
  static const PipsumExportType type = { PIPSUM_EXPORT_CELLS,   N_ ("Export CSV"),
                                         pipsum_csv_file_types, write_table,
                                         numbers_free,          get_loss };
  g_autofree char *subject = pipsum_lineup_join_names (selection->lineup, "-vs-");
  PipsumExport *self = pipsum_export_new (&type, numbers_new (selection, FALSE), subject);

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
  g_autoptr (PipsumSelection) all = pipsum_selection_new_range (lineup, PIPSUM_RANGE_ALL);

  return pipsum_export_new (&type, numbers_new (all, FALSE), NULL);
}

static gboolean
write_count (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
             GError **error)
{
  const Numbers *numbers = content;
  const PipsumFinding *first = &numbers->selection->rolls[0];
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autofree char *top = NULL;
  g_autofree char *bottom = NULL;
  g_autofree char *text = NULL;

  if (!pipsum_subset_count_exactly (first->lit, &ways, &outcomes, choices->progress, error))
    return FALSE;
  if (numbers->selection->relation == PIPSUM_RELATION_GIVEN && first->chance != NULL)
    mpz_set (&outcomes, pipsum_chance_get_outcomes (first->chance));
  top = pipsum_integer_to_string (&ways);
  bottom = numbers->fraction ? pipsum_integer_to_string (&outcomes) : NULL;
  text = g_strjoin ("/", top, bottom, NULL);
  return pipsum_write_text (output, text, error);
}

PipsumExport *
pipsum_export_new_count (const PipsumSelection *selection, gboolean fraction)
{
  static const PipsumExportType type = { .write = write_count, .free_content = numbers_free };

  return pipsum_export_new (&type, numbers_new (selection, fraction), NULL);
}
