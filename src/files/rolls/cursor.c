#include "files/rolls/cursor.h"

#include <csv.h>
#include <string.h>

/* A longer line can only be a list of rolls, and is taken in pieces. */
#define MAX_LINE_BYTES 200000
#define PIECE_BYTES 64
#define SAMPLE_ROWS 200
#define SAMPLE_CELLS 100000

struct _PipsumCursor
{
  PipsumDialect dialect;
  struct csv_parser parser;
  const char *text;
  const char *end;
  const char *next;
  const char *wrap_end; /* of the long line that @next is in, or NULL */
  guint line;           /* of @next */

  GString *strings; /* the cells of the row, each ending in a zero byte */
  guint n_strings;
  GArray *cells;
  PipsumRow row;
};

const PipsumCell *
pipsum_row_get (const PipsumRow *self, guint column)
{
  static const PipsumCell empty = { .text = "" };

  return column < self->n_cells ? &self->cells[column] : &empty;
}

PipsumRow *
pipsum_row_copy (const PipsumRow *self)
{
  gsize size = sizeof (PipsumRow) + self->n_cells * sizeof (PipsumCell);
  PipsumRow *copy;
  PipsumCell *cells;
  char *strings;

  for (guint i = 0; i < self->n_cells; i++)
    size += strlen (self->cells[i].text) + 1;
  copy = g_malloc (size);
  cells = (PipsumCell *) (copy + 1);
  strings = (char *) (cells + self->n_cells);

  *copy = *self;
  copy->cells = cells;
  for (guint i = 0; i < self->n_cells; i++)
    {
      cells[i] = self->cells[i];
      cells[i].text = strings;
      strings = g_stpcpy (strings, self->cells[i].text) + 1;
    }
  return copy;
}

PipsumCursor *
pipsum_cursor_new (const char *text, PipsumDialect dialect)
{
  PipsumCursor *self = g_new0 (PipsumCursor, 1);

  self->dialect = dialect;
  self->text = self->next = text;
  self->end = text + strlen (text);
  self->line = 1;
  self->strings = g_string_new (NULL);
  self->cells = g_array_new (FALSE, FALSE, sizeof (PipsumCell));

  csv_init (&self->parser, 0);
  csv_set_delim (&self->parser, dialect.delimiter);
  /* Its buffer grows by this much at a time, which for a huge cell must not be a few bytes. */
  csv_set_blk_size (&self->parser, MAX_LINE_BYTES);
  return self;
}

void
pipsum_cursor_free (PipsumCursor *self)
{
  csv_free (&self->parser);
  g_array_unref (self->cells);
  g_string_free (self->strings, TRUE);
  g_free (self);
}

static void
add_string (PipsumCursor *self, const char *text, gsize length)
{
  for (; length > 0 && g_ascii_isspace (text[0]); length--)
    text++;
  while (length > 0 && g_ascii_isspace (text[length - 1]))
    length--;
  if (length == 0 && self->dialect.delimiter == ' ')
    return;

  g_string_append_len (self->strings, text, (gssize) length);
  g_string_append_c (self->strings, '\0');
  self->n_strings++;
}

static void
on_field (void *field, size_t length, void *data)
{
  add_string (data, field, length);
}

static gboolean
has_odd_quotes (const char *start, const char *end)
{
  gboolean odd = FALSE;

  for (; start < end; start++)
    odd ^= *start == '"';
  return odd;
}

static gboolean
opens_quote (const PipsumCursor *self, const char *start, const char *end)
{
  const char opening[] = { self->dialect.delimiter, '"' };

  return has_odd_quotes (start, end)
         && (*start == '"' || memmem (start, end - start, opening, sizeof opening) != NULL);
}

/* A quoted cell may hold line ends. A quote that is never closed must not swallow the rolls below
 * it, so then the row ends with its line. */
static const char *
find_end_of_row (PipsumCursor *self, const char *line_end)
{
  guint lines = 1;

  if (!opens_quote (self, self->next, line_end))
    return line_end;

  for (const char *start = line_end, *end; start < self->end; start = end, lines++)
    {
      end = strchrnul (start + 1, '\n');
      if (has_odd_quotes (start, end))
        {
          self->line += lines;
          return end;
        }
    }
  return line_end;
}

static const char *
find_end_of_piece (const PipsumCursor *self)
{
  const char *end = self->next + MIN (PIECE_BYTES, self->wrap_end - self->next);

  while (end < self->wrap_end && *end != self->dialect.delimiter)
    end++;
  return end;
}

/* #REF!, #NAME?, #DIV/0! or #N/A, after its first character. */
static gboolean
is_spreadsheet_error (const char *name)
{
  const gsize length = strspn (name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");

  return (length > 0 && (name[length] == '!' || name[length] == '?'))
         || g_str_has_prefix (name, "N/A");
}

/* "#,Sum" is a row of headings, and "#1" labels a row. */
static gboolean
is_comment (const PipsumCursor *self, const char *line)
{
  line += strspn (line, " \t");
  if (line[0] == '"' && line[1] == '#')
    line++;
  if (line[0] != '#')
    return g_str_has_prefix (line, "//") || g_ascii_strncasecmp (line, "sep=", 4) == 0;
  if (line[1] == '"' || (line[1] == self->dialect.delimiter && line[1] != ' '))
    return FALSE;
  return !g_ascii_isdigit (line[1]) && !is_spreadsheet_error (line + 1);
}

static void
split (PipsumCursor *self, const char *start, const char *end)
{
  g_autofree char *spaced = NULL;

  if (self->dialect.delimiter == ' ' && memchr (start, '\t', end - start) != NULL)
    spaced = g_strdelimit (g_strndup (start, end - start), "\t", ' ');

  csv_parse (&self->parser, spaced != NULL ? spaced : start, end - start, on_field, NULL, self);
  csv_fini (&self->parser, on_field, NULL, self);
}

/* Between spaces, the words of a label such as "Table A" are one cell. */
static guint
join_label (PipsumCursor *self, PipsumCell *cells)
{
  guint n_words = 0;

  while (n_words < self->row.n_cells && cells[n_words].kind == PIPSUM_CELL_TEXT)
    n_words++;
  if (n_words < 2 || n_words == self->row.n_cells)
    return 0;

  for (guint i = 1; i < n_words; i++)
    self->strings->str[cells[i].text - self->strings->str - 1] = ' ';
  cells[n_words - 1].text = cells[0].text;
  return n_words - 1;
}

static void
parse_cells (PipsumCursor *self)
{
  PipsumRow *row = &self->row;
  const char *text = self->strings->str;
  PipsumCell *cells;
  guint joined;

  if (self->cells->len <= self->n_strings)
    g_array_set_size (self->cells, self->n_strings + 1);
  cells = (PipsumCell *) self->cells->data;

  for (; row->n_cells < self->n_strings; text += strlen (text) + 1)
    {
      PipsumCell *cell = &cells[row->n_cells];

      if (row->n_wholes > 0 && self->dialect.delimiter == ' ' && text[0] == '#')
        break;
      *cell = pipsum_cell_parse (text, self->dialect.point);
      row->n_wholes += pipsum_cell_is_whole (cell);
      row->n_fractions += cell->kind == PIPSUM_CELL_FRACTION;
      row->n_texts += cell->kind == PIPSUM_CELL_TEXT;
      row->first += row->first == row->n_cells && cell->kind == PIPSUM_CELL_EMPTY;
      row->n_cells++;
    }

  joined = self->dialect.delimiter == ' ' ? join_label (self, cells) : 0;
  row->cells = cells + joined;
  row->n_cells -= joined;
  row->n_texts -= joined;
}

/* Reads the next line, or piece of one. FALSE for a comment. */
static gboolean
read_row (PipsumCursor *self)
{
  const char *start = self->next;
  const char *end = self->wrap_end != NULL ? self->wrap_end : strchrnul (start, '\n');
  const gboolean comment = self->wrap_end == NULL && is_comment (self, start);
  const gboolean wrapped = self->wrap_end != NULL || (!comment && end - start > MAX_LINE_BYTES);

  if (wrapped)
    self->wrap_end = end;
  self->row = (PipsumRow){ .line = self->line, .wrapped = wrapped };

  if (!comment)
    {
      end = wrapped ? find_end_of_piece (self) : find_end_of_row (self, end);
      g_string_truncate (self->strings, 0);
      self->n_strings = 0;
      split (self, start, end);
      parse_cells (self);
    }

  if (*end != self->dialect.delimiter)
    self->wrap_end = NULL;
  self->line += *end == '\n';
  self->next = end + (end < self->end);
  return !comment;
}

const PipsumRow *
pipsum_cursor_next (PipsumCursor *self)
{
  gboolean after_gap = FALSE;

  while (self->next < self->end)
    {
      if (!read_row (self))
        continue;
      if (self->row.first < self->row.n_cells)
        {
          self->row.after_gap = after_gap;
          self->row.fraction = (double) (self->next - self->text) / (self->end - self->text);
          return &self->row;
        }
      after_gap = TRUE;
    }
  return NULL;
}

GPtrArray *
pipsum_rows_sample (const char *text, PipsumDialect dialect)
{
  g_autoptr (PipsumCursor) cursor = pipsum_cursor_new (text, dialect);
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);
  const PipsumRow *row;

  for (gsize n_cells = 0; rows->len < SAMPLE_ROWS && n_cells < SAMPLE_CELLS
                          && (row = pipsum_cursor_next (cursor)) != NULL;
       n_cells += row->n_cells)
    g_ptr_array_add (rows, pipsum_row_copy (row));
  return rows;
}
