#include "model/export.h"

#include <glib/gi18n.h>

#define MAX_SUBJECT 60
#define MAX_CLIPBOARD_BYTES ((gsize) 32 << 20)

const PipsumFileType pipsum_csv_file_types[] = { { "csv", N_ ("CSV spreadsheet") }, { NULL } };

PipsumExport *
pipsum_export_new (const PipsumExportType *type, gpointer content, const char *subject)
{
  PipsumExport *self = g_new0 (PipsumExport, 1);
  g_autofree char *safe = g_strndup (subject, MAX_SUBJECT);

  self->type = type;
  self->content = content;
  if (subject != NULL)
    self->name = g_strdup_printf (
        "pipsum-%s.%s", g_strcanon (safe, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-", '_'),
        type->file_types[0].suffix);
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
  const PipsumExport *export;
  const PipsumSaveChoices *choices;
} Saving;

static gboolean
write_export (GOutputStream *output, gpointer data, GError **error)
{
  const Saving *saving = data;

  return saving->export->type->write (saving->export->content, saving->choices, output, error);
}

gboolean
pipsum_export_save (const PipsumExport *self, const PipsumSaveChoices *choices, GError **error)
{
  Saving saving = { self, choices };

  return pipsum_save (choices->path, write_export, &saving, error);
}

char *
pipsum_export_dup_text (const PipsumExport *self, const PipsumSaveChoices *choices, GError **error)
{
  Saving saving = { self, choices };

  return pipsum_save_to_string (MAX_CLIPBOARD_BYTES, write_export, &saving, error);
}

PipsumSpreadsheetLoss
pipsum_export_get_loss (const PipsumExport *self, const PipsumSaveChoices *choices)
{
  return self->type->kind == PIPSUM_EXPORT_CELLS ? self->type->get_loss (self->content, choices)
                                                 : PIPSUM_LOSS_NONE;
}
