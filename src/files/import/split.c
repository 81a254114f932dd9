#include <csv.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/base/error.h"
#include "core/number/readable.h"
#include "files/import/grid-private.h"

#define CHUNK_BYTES 65536
#define LINES_BETWEEN_REPORTS 1024
/* The most lines, titles included, in a file that has a line of more than PIPSUM_MAX_COLUMNS. */
#define MAX_LINES_WITH_LIST 16

static const char *const delimiters[] = {
  [PIPSUM_SEPARATOR_TAB] = "\t",  [PIPSUM_SEPARATOR_SEMICOLON] = ";",
  [PIPSUM_SEPARATOR_BAR] = "|",   [PIPSUM_SEPARATOR_COMMA] = ",",
  [PIPSUM_SEPARATOR_COLON] = ":", [PIPSUM_SEPARATOR_SPACES] = " \t",
  [PIPSUM_SEPARATOR_NONE] = "\r", [PIPSUM_SEPARATOR_BRACKETS] = ",;:=|+()[]{}\"\t",
};

typedef struct
{
  PipsumGrid *table;
  const char *delimiters;
  struct csv_parser parser;
  char *end; /* of what is written, which never overtakes what is read */
  guint line;
  guint n_cells;   /* in this row, up to the last with any text */
  guint n_waiting; /* empty cells after those */
  guint width;     /* of the last row of rising numbers, when spaces divide */
  gboolean too_wide;
  gboolean too_long;
} Splitter;

static gboolean
is_delimiter (const Splitter *self, char c)
{
  return c != '\0' && strchr (self->delimiters, c) != NULL;
}

static void
add_cell (void *data, size_t length, void *splitter)
{
  Splitter *self = splitter;
  const char *text = data;

  for (; length > 0 && (*text == ' ' || *text == '\t'); length--)
    text++;
  while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
    length--;
  self->too_long |= length > PIPSUM_MAX_CELL_BYTES;
  if (length == 0)
    {
      /* Where there is a choice of delimiters, a run of them is one. */
      self->n_waiting += self->delimiters[1] == '\0';
      self->too_wide |= self->n_waiting > PIPSUM_MAX_COLUMNS;
      return;
    }

  for (guint i = self->n_cells == 0; i <= self->n_waiting; i++)
    *self->end++ = '\t';
  for (size_t i = 0; i < length; i++)
    {
      *self->end++ = text[i] == '\t' ? ' ' : text[i] == '\n' ? '\v' : text[i];
      self->line += text[i] == '\n';
    }
  self->n_cells += self->n_waiting + 1;
  self->n_waiting = 0;
  self->too_wide |= MIN (self->n_cells, self->table->n_columns) > PIPSUM_MAX_COLUMNS;
}

/* The quotation mark that closes the cell which @open starts, or NULL if that is a ditto mark or a
 * slip. To go on over a line end, a cell must close properly, and not at a mark that stands alone.
 */
static const char *
find_closing_quote (const Splitter *self, const char *open)
{
  const char *p = open + 1, *next;
  gboolean over_lines = FALSE;

  for (; *p != '"' || p[1] == '"'; p += 1 + (*p == '"'))
    {
      if (*p == '\0' || (over_lines && p - open > PIPSUM_MAX_CELL_BYTES))
        return NULL;
      over_lines |= *p == '\n';
    }
  if (!over_lines)
    return p;
  next = p + 1 + (p[1] == ' ');
  if ((*next != '\0' && *next != '\n' && !is_delimiter (self, *next))
      || is_delimiter (self, p[-1 - (p[-1] == ' ')])
      || (p[-1] == '\n' && (open[1] == '\n' || is_delimiter (self, open[1]))))
    return NULL;
  return p;
}

/* Sets @quoted to whether quotation marks mean what they do in CSV. */
static const char *
find_row_end (const Splitter *self, const char *row, gboolean *quoted)
{
  const char *p = row + strcspn (row, "\"\n");

  *quoted = *p == '"' && self->table->separator != PIPSUM_SEPARATOR_BRACKETS;
  for (; *quoted && *p == '"'; p += 1 + strcspn (p + 1, "\"\n"))
    {
      const char *before = p;

      while (before > row && before[-1] == ' ' && !is_delimiter (self, ' '))
        before--;
      if (before == row || is_delimiter (self, before[-1]))
        p = find_closing_quote (self, p);
      if (p == NULL)
        {
          *quoted = FALSE;
          return row + strcspn (row, "\n");
        }
    }
  return p + strcspn (p, "\n");
}

/* "#,Roll" and "#REF!,3" are not. */
static gboolean
is_comment (const Splitter *self, const char *row, const char *end)
{
  if (g_ascii_strncasecmp (row + (*row == '"'), "sep=", 4) == 0 || g_str_has_prefix (row, "//"))
    return TRUE;
  return *row == '#'
         && (row[1] == ' ' || is_delimiter (self, ' ')
             || memchr (row, *self->delimiters, end - row) == NULL);
}

/* Spaces also stand inside the label of a line: between its words, and in "Table 2" if that leaves
 * as many cells as there are in a line of rising scores above. */
static void
join_label (Splitter *self, char *row)
{
  guint n_words = 0;
  char *p = row;

  for (; n_words < self->n_cells && !g_ascii_isdigit (p[*p == '-']); p += strcspn (p, "\t") + 1)
    if (++n_words == self->n_cells || (guchar) *p < 'A' || *p == '|')
      return;
  if (n_words == 0)
    return;
  n_words += self->n_cells - n_words == self->width;
  for (; n_words > 1; n_words--, self->n_cells--)
    *(row = strchr (row, '\t')) = ' ';
  if (self->width == 0 && self->n_cells > 3
      && g_ascii_strtoll (p, NULL, 10) + 1 == g_ascii_strtoll (strchr (p, '\t'), NULL, 10))
    self->width = self->n_cells;
}

static gboolean
check_limits (const Splitter *self, GError **error)
{
  g_autofree char *limit = NULL;

  if (!self->too_long && !self->too_wide)
    return TRUE;
  limit = pipsum_readable_integer (self->too_long ? PIPSUM_MAX_CELL_BYTES : PIPSUM_MAX_COLUMNS);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               self->too_long
                   ? _ ("Line %1$u has a cell that is too long. The limit is %2$s bytes.")
                   : _ ("At line %1$u the table has too many columns. The limit is %2$s."),
               self->line + 1, limit);
  return FALSE;
}

static gboolean
parse (Splitter *self, char *p, const char *end, PipsumProgress *progress, GError **error)
{
  for (gsize size; p < end; p += size)
    {
      size = MIN (end - p, CHUNK_BYTES);
      for (gsize i = 0; self->delimiters[1] != '\0' && i < size; i++)
        if (is_delimiter (self, p[i]))
          p[i] = *self->delimiters;
      csv_parse (&self->parser, p, size, add_cell, NULL, self);
      self->too_long |= csv_get_buffer_size (&self->parser) > 2 * (gsize) PIPSUM_MAX_CELL_BYTES;
      if (!check_limits (self, error) || !pipsum_progress_check (progress, error))
        return FALSE;
    }
  csv_fini (&self->parser, add_cell, NULL, self);
  return TRUE;
}

static void
finish_row (Splitter *self, char *row)
{
  PipsumGrid *table = self->table;

  if (table->separator == PIPSUM_SEPARATOR_SPACES)
    join_label (self, row);
  table->n_lines = self->n_cells > 0 ? self->line + 1 : table->n_lines;
  table->n_columns = MAX (table->n_columns, self->n_cells);
  self->too_wide |= table->n_columns > PIPSUM_MAX_COLUMNS
                    && (table->n_lines > MAX_LINES_WITH_LIST || table->keyed || table->n_bracketed);
  self->n_cells = self->n_waiting = 0;
}

static gboolean
split_rows (Splitter *self, PipsumProgress *progress, GError **error)
{
  char *text = self->table->text;
  const gsize length = strlen (text);

  for (char *row = text, *end; row < text + length; row = end + 1)
    {
      char *written = self->end;
      gboolean quoted;

      end = (char *) find_row_end (self, row, &quoted);
      csv_set_quote (&self->parser, quoted ? '"' : '\0');
      if (is_comment (self, row, end))
        end = row + strcspn (row, "\n");
      else if (!parse (self, row, end, progress, error))
        return FALSE;
      finish_row (self, written);
      if (!check_limits (self, error)
          || (++self->line % LINES_BETWEEN_REPORTS == 0
              && !pipsum_progress_report (progress, (double) (end - text) / length, error)))
        return FALSE;
      if (end < text + length)
        *self->end++ = '\n';
    }
  *self->end = '\0';
  return TRUE;
}

/* Rows are ended by csv_fini(), and a space that divides cells is no padding. */
static int
never (unsigned char c)
{
  return FALSE;
}

gboolean
pipsum_split (PipsumGrid *table, PipsumProgress *progress, GError **error)
{
  Splitter self = { table, delimiters[table->separator], .end = table->text };
  gboolean done;

  csv_init (&self.parser, 0);
  csv_set_delim (&self.parser, *self.delimiters);
  csv_set_space_func (&self.parser, is_delimiter (&self, ' ') ? never : NULL);
  csv_set_term_func (&self.parser, never);
  csv_set_blk_size (&self.parser, CHUNK_BYTES);
  done = split_rows (&self, progress, error);
  csv_free (&self.parser);
  return done;
}
