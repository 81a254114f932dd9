#include "model/export.h"

#include <glib/gi18n.h>

#include "files/export/spreadsheet-limits.h"

#define MAX_SUBJECT 60

const PipsumFileType pipsum_csv_file_types[] = { { "csv", N_ ("CSV spreadsheet") }, { NULL } };

PipsumExport *
pipsum_export_new (const PipsumExportType *type, gpointer content, const char *subject)
{
  PipsumExport *self = g_new0 (PipsumExport, 1);
  g_autofree char *safe = g_strndup (subject, MAX_SUBJECT);

  g_strcanon (safe, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-", '_');
  self->type = type;
  self->content = content;
  self->name = g_strdup_printf ("pipsum-%s.%s", safe, type->file_types[0].suffix);
  return self;
}

void
pipsum_export_free (PipsumExport *self)
{
  self->type->free_content (self->content);
  g_free (self->name);
  g_free (self);
}

const PipsumFileType *
pipsum_file_type_find (const PipsumFileType *types, const char *path)
{
  const char *dot = strrchr (path, '.');

  for (; dot != NULL && types->suffix != NULL; types++)
    if (g_ascii_strcasecmp (dot + 1, types->suffix) == 0)
      return types;
  return NULL;
}

char *
pipsum_file_type_dup_free_path (const PipsumFileType *self, const char *stem)
{
  char *path = g_strconcat (stem, ".", self->suffix, NULL);

  for (guint copy = 2; g_file_test (path, G_FILE_TEST_EXISTS); copy++)
    {
      g_free (path);
      path = g_strdup_printf ("%s (%u).%s", stem, copy, self->suffix);
    }
  return path;
}

char *
pipsum_export_complete_path (const PipsumExport *self, const char *path)
{
  if (pipsum_file_type_find (self->type->file_types, path) != NULL
      || g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup (path);
  return pipsum_file_type_dup_free_path (self->type->file_types, path);
}

typedef struct
{
  const PipsumExport *document;
  const PipsumSaveChoices *choices;
} Saving;

static gboolean
write_document (GOutputStream *output, gpointer data, GError **error)
{
  const Saving *saving = data;

  return saving->document->type->write (saving->document->content, saving->choices, output, error);
}

gboolean
pipsum_export_save (const PipsumExport *self, const PipsumSaveChoices *choices, GError **error)
{
  Saving saving = { self, choices };

  return pipsum_save (choices->path, write_document, &saving, error);
}

typedef struct
{
  PipsumLineup *lineup;
  PipsumRange selection;
} Table;

static PipsumSheet
make_sheet (const Table *table, const PipsumSaveChoices *choices)
{
  return (PipsumSheet){
    .lineup = table->lineup,
    .range = choices->option ? table->selection : PIPSUM_RANGE_ALL,
    .format = PIPSUM_SHEET_CSV,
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

static char *
dup_table_caveat (gconstpointer content, const PipsumSaveChoices *choices)
{
  const PipsumSheet sheet = make_sheet (content, choices);
  const PipsumSpreadsheetLoss loss = pipsum_sheet_get_loss (&sheet);

  return loss != PIPSUM_LOSS_NONE ? pipsum_spreadsheet_loss_describe (loss) : NULL;
}

static void
table_free (gpointer content)
{
  pipsum_lineup_unref (((Table *) content)->lineup);
  g_free (content);
}

PipsumExport *
pipsum_export_new_table (const PipsumLineup *lineup, PipsumRange selection)
{
  static const PipsumExportType type = { pipsum_csv_file_types, TRUE, write_table, dup_table_caveat,
                                         table_free };
  const Table table = { pipsum_lineup_ref (lineup), selection };
  const PipsumSheet whole = make_sheet (&table, &(PipsumSaveChoices){ 0 });
  g_autofree char *subject = pipsum_lineup_join_names (lineup, "-vs-");
  PipsumExport *self = pipsum_export_new (&type, g_memdup2 (&table, sizeof table), subject);
  if ((pipsum_sheet_get_loss (&whole) & PIPSUM_LOSS_ROWS) != 0)
    self->option = _ ("Only the selected sums (all will not fit a spreadsheet)");
  return self;
}
