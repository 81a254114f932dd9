#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/number/readable.h"
#include "files/rolls/decode.h"
#include "files/rolls/record-private.h"

#define MAX_BYTES ((gsize) PIPSUM_MAX_RECORD_MB * 1000 * 1000)
#define CHUNK_BYTES 65536
#define CELLS_BETWEEN_REPORTS 16384
#define EXCERPT_CHARACTERS 40
#define MAX_COLUMNS_LISTED 20

static gboolean
check_size (guint64 size, GError **error)
{
  if (size <= MAX_BYTES)
    return TRUE;
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("This is too large. The limit for an imported file is %d MB."),
               PIPSUM_MAX_RECORD_MB);
  return FALSE;
}

char *
pipsum_cell_dup_excerpt (const PipsumCell *cell)
{
  return g_strdelimit (pipsum_readable_name (cell->text, EXCERPT_CHARACTERS), "\n\t\v\f", ' ');
}

gboolean
pipsum_record_walk (const PipsumRecord *self, PipsumRowFunc func, gpointer data,
                    PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumCursor) cursor = pipsum_cursor_new (self->text, self->outline.dialect);
  gsize n_cells = CELLS_BETWEEN_REPORTS;

  for (const PipsumRow *row; (row = pipsum_outline_next (&self->outline, cursor)) != NULL;
       n_cells += row->n_cells)
    {
      if (n_cells >= CELLS_BETWEEN_REPORTS)
        {
          if (!pipsum_progress_report (progress, row->fraction, error))
            return FALSE;
          n_cells = 0;
        }
      if (!func (row, data))
        return FALSE;
    }
  return TRUE;
}

static GStrv
dup_excerpts (const PipsumRow *row)
{
  GStrv excerpts = g_new0 (char *, row->n_cells + 1);

  for (guint i = 0; i < row->n_cells; i++)
    excerpts[i] = pipsum_cell_dup_excerpt (&row->cells[i]);
  return excerpts;
}

static gboolean
survey_row (const PipsumRow *row, gpointer data)
{
  PipsumRecord *self = data;

  if (self->n_rows++ < PIPSUM_RECORD_PREVIEW_ROWS)
    g_ptr_array_add (self->preview, dup_excerpts (row));
  self->wrapped |= row->wrapped;
  pipsum_survey_add (self->columns, row);
  return TRUE;
}

static void
read_headings (PipsumRecord *self)
{
  const PipsumRow none = { 0 };
  const PipsumRow *header = self->outline.header != NULL ? self->outline.header : &none;

  for (guint i = self->columns->len; i < header->n_cells; i++)
    if (header->cells[i].kind != PIPSUM_CELL_EMPTY)
      g_array_set_size (self->columns, i + 1);

  for (guint i = 0; i < self->columns->len; i++)
    {
      const PipsumCell *cell = pipsum_row_get (header, i);

      g_ptr_array_add (self->headings, pipsum_cell_dup_excerpt (cell));
      if (cell->kind == PIPSUM_CELL_TEXT)
        g_array_index (self->columns, PipsumColumn, i).word = pipsum_word_classify (cell->text);
    }
}

PipsumRecord *
pipsum_record_new (GBytes *bytes, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumRecord) self = g_atomic_rc_box_new0 (PipsumRecord);

  self->columns = g_array_new (FALSE, TRUE, sizeof (PipsumColumn));
  self->headings = g_ptr_array_new_with_free_func (g_free);
  self->preview = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  if (!check_size (g_bytes_get_size (bytes), error))
    return NULL;

  self->text = pipsum_decode (bytes, &self->encoding, error);
  if (self->text == NULL
      || (pipsum_outline_init (&self->outline, self->text)
          && !pipsum_record_walk (self, survey_row, self, progress, error)))
    return NULL;

  if (self->n_rows == 0)
    {
      g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                           _ ("No rolls were found: there are no rows of whole numbers."));
      return NULL;
    }
  read_headings (self);
  return g_steal_pointer (&self);
}

PipsumRecord *
pipsum_record_load_stream (GInputStream *stream, PipsumProgress *progress, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autoptr (GBytes) bytes = NULL;
  gssize length;

  do
    {
      const guint size = contents->len;

      g_byte_array_set_size (contents, size + CHUNK_BYTES);
      length = g_input_stream_read (stream, contents->data + size, CHUNK_BYTES, NULL, error);
      if (length < 0 || !check_size (size + length, error)
          || !pipsum_progress_check (progress, error))
        return NULL;
      g_byte_array_set_size (contents, size + length);
    }
  while (length > 0);

  bytes = g_byte_array_free_to_bytes (g_steal_pointer (&contents));
  return pipsum_record_new (bytes, progress, error);
}

PipsumRecord *
pipsum_record_load (GFile *file, PipsumProgress *progress, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL)
    return NULL;
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info != NULL
      && !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                      error))
    return NULL;
  return pipsum_record_load_stream (G_INPUT_STREAM (stream), progress, error);
}

PipsumRecord *
pipsum_record_ref (const PipsumRecord *self)
{
  return g_atomic_rc_box_acquire ((PipsumRecord *) self);
}

static void
record_clear (gpointer data)
{
  PipsumRecord *self = data;

  g_ptr_array_unref (self->preview);
  g_ptr_array_unref (self->headings);
  g_array_unref (self->columns);
  pipsum_outline_clear (&self->outline);
  g_free (self->text);
}

void
pipsum_record_unref (PipsumRecord *self)
{
  g_atomic_rc_box_release_full (self, record_clear);
}

const char *
pipsum_record_get_encoding (const PipsumRecord *self)
{
  return self->encoding;
}

guint
pipsum_record_get_n_columns (const PipsumRecord *self)
{
  return self->columns->len;
}

const char *
pipsum_record_get_heading (const PipsumRecord *self, guint column)
{
  g_return_val_if_fail (column < self->headings->len, "");

  return self->headings->pdata[column];
}

char *
pipsum_record_dup_column_name (const PipsumRecord *self, guint column)
{
  const char *heading = pipsum_record_get_heading (self, column);

  /* Translators: a column of a spreadsheet that has no heading. */
  return heading[0] != '\0' ? g_strdup (heading) : g_strdup_printf (_ ("Column %u"), column + 1);
}

static char *
list_columns (const PipsumRecord *self)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (self->headings->len, MAX_COLUMNS_LISTED); i++)
    {
      const char *heading = self->headings->pdata[i];

      g_string_append_printf (list, "%s%u", i > 0 ? ", " : "", i + 1);
      if (heading[0] != '\0')
        g_string_append_printf (list, " (%s)", heading);
    }
  if (self->headings->len > MAX_COLUMNS_LISTED)
    g_string_append (list, ", …");
  return g_string_free (list, FALSE);
}

int
pipsum_record_find_column (const PipsumRecord *self, const char *name, GError **error)
{
  g_autofree char *wanted = g_utf8_casefold (name, -1);
  g_autofree char *list = NULL;
  guint64 number;

  for (guint i = 0; i < self->headings->len; i++)
    {
      g_autofree char *heading = g_utf8_casefold (self->headings->pdata[i], -1);

      if (g_str_equal (heading, wanted))
        return (int) i;
    }
  if (g_ascii_string_to_unsigned (name, 10, 1, self->headings->len, &number, NULL))
    return (int) number - 1;

  list = list_columns (self);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
               /* Translators: the second is a list, such as "1 (Trial), 2 (Result)". */
               _ ("There is no column “%1$s”. The columns are: %2$s."), name, list);
  return -1;
}

guint
pipsum_record_get_n_preview_rows (const PipsumRecord *self)
{
  return self->preview->len;
}

const char *
pipsum_record_get_preview (const PipsumRecord *self, guint row, guint column)
{
  GStrv cells;

  g_return_val_if_fail (row < self->preview->len, "");

  cells = self->preview->pdata[row];
  return column < g_strv_length (cells) ? cells[column] : "";
}
