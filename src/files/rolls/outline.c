#include "files/rolls/outline.h"

#include <string.h>

/* Dice count upward this far by chance less than once in 7,000 times. */
#define MIN_UNLABELLED_RUN 5
#define MAX_FIGURE_GRID_ABOVE 12
/* "Sum", "Summe:" or "总和" labels a total, but a longer label may only hold such a word. */
#define MAX_SUM_LABEL_BYTES 6

static PipsumWord
classify_label (const PipsumRow *row)
{
  const PipsumCell *label = &row->cells[row->first];

  /* Groups are often called by letters, and F is not a frequency then. */
  if (label->kind != PIPSUM_CELL_TEXT || pipsum_cell_is_garbled (label) || label->text[1] == '\0')
    return PIPSUM_WORD_NONE;
  return pipsum_word_classify (label->text);
}

static gboolean
starts_with_text (const PipsumRow *row)
{
  return row->cells[row->first].kind == PIPSUM_CELL_TEXT;
}

gboolean
pipsum_row_is_in_order (const PipsumRow *row, gboolean *by_one)
{
  guint rises = 0, falls = 0, ones = 0;

  for (guint i = 1; i < row->n_cells; i++)
    if (pipsum_cell_is_whole (&row->cells[i - 1]) && pipsum_cell_is_whole (&row->cells[i]))
      {
        const gint64 step = row->cells[i].value - row->cells[i - 1].value;

        rises += step > 0;
        falls += step < 0;
        ones += step == 1;
      }
  *by_one = ones > 0 && ones + 1 == row->n_wholes;
  return row->n_wholes >= 2 && MAX (rises, falls) + 1 == row->n_wholes;
}

/* The first column in which whole numbers outnumber text, among the rows that have any. */
static guint
find_key_column (const GPtrArray *rows)
{
  g_autoptr (GArray) votes = g_array_new (FALSE, TRUE, sizeof (int));

  for (guint i = 0; i < rows->len; i++)
    {
      const PipsumRow *row = rows->pdata[i];

      g_array_set_size (votes, MAX (votes->len, row->n_cells));
      for (guint column = 0; row->n_wholes > 0 && column < row->n_cells; column++)
        g_array_index (votes, int, column) += pipsum_cell_is_whole (&row->cells[column])
                                              - (row->cells[column].kind == PIPSUM_CELL_TEXT);
    }
  for (guint column = 0; column < votes->len; column++)
    if (g_array_index (votes, int, column) > 0)
      return column;
  return 0;
}

static gboolean
could_be_data (const PipsumOutline *self, const PipsumRow *row, guint key)
{
  const PipsumCell *cell = pipsum_row_get (row, key);

  /* "7x" is a slip to be named, but "2d6" and "2 dice" are titles. */
  if (cell->kind == PIPSUM_CELL_TEXT)
    return pipsum_cell_is_garbled (cell)
           && strlen (cell->text + strspn (cell->text, "0123456789")) == 1;
  if (self->dialect.delimiter == ' ' && row->n_texts > row->n_wholes && row->n_texts > 2)
    return FALSE;
  return row->n_wholes > 0 || cell->kind == PIPSUM_CELL_FRACTION;
}

/* A row with a slip in its key column must not pass for a title, or its rolls would be lost. */
static gboolean
is_spoilt_data (const PipsumRow *row, const PipsumRow *next)
{
  gboolean by_one;

  return row->n_wholes > 0 && !next->after_gap && row->n_texts <= next->n_texts + 1
         && row->n_cells >= next->n_cells && classify_label (row) == PIPSUM_WORD_NONE
         && !(pipsum_row_is_in_order (row, &by_one) && by_one && row->n_wholes > 2);
}

/* Where the table starts when facts such as "Class,7" stand above an empty row and its headings. */
static guint
skip_facts (const GPtrArray *rows)
{
  for (guint i = 0; i + 1 < MIN (rows->len, MAX_FIGURE_GRID_ABOVE); i++)
    {
      const PipsumRow *row = rows->pdata[i];
      const PipsumRow *next = rows->pdata[i + 1];
      gboolean by_one;

      if (!starts_with_text (row) || row->n_wholes + row->n_texts > 2
          || (row->n_texts == 2 && classify_label (row) != PIPSUM_WORD_NONE && next->n_wholes > 0
              && !next->after_gap))
        break;
      if (next->after_gap && i + 2 < rows->len && ((PipsumRow *) rows->pdata[i + 2])->n_wholes > 0
          && ((next->n_wholes == 0 && next->n_texts > 1)
              || (next->n_wholes > 2 && pipsum_row_is_in_order (next, &by_one))))
        return i + 1;
    }
  return 0;
}

static gboolean
is_numbered_header (const PipsumRow *row, const PipsumRow *next)
{
  const PipsumWord label = classify_label (row);
  const PipsumWord below = classify_label (next);
  gboolean by_one;

  if (row->wrapped || !pipsum_row_is_in_order (row, &by_one))
    return FALSE;
  if (by_one && (row->n_wholes >= MIN_UNLABELLED_RUN || row->first > next->first))
    return TRUE;
  return label != below
         && (label == PIPSUM_WORD_LABEL || label == PIPSUM_WORD_SUM || below == PIPSUM_WORD_COUNT
             || (by_one && label == PIPSUM_WORD_RESULT));
}

/* How well @row would serve as headings over @first; 0 for a title. */
static guint
rate_header (const PipsumOutline *self, const PipsumRow *row, const PipsumRow *first)
{
  guint known = 0;
  gboolean has_count = FALSE;

  for (guint i = 0; i < row->n_cells; i++)
    {
      const PipsumWord word = pipsum_word_classify (row->cells[i].text);

      known += word != PIPSUM_WORD_NONE;
      has_count = has_count || word == PIPSUM_WORD_COUNT;
    }

  /* Spaces cut titles and long headings into words, which do not line up with the columns. */
  if (self->dialect.delimiter == ' ' && row->n_cells != first->n_cells
      && !(has_count && row->n_cells == 2))
    return 0;
  if (first->after_gap && row->n_cells < first->n_cells && !has_count)
    return 0;
  if (row->n_texts + row->n_wholes == 1 && row->first == 0 && first->n_cells > 1
      && !(first->n_wholes == 1 && pipsum_cell_is_whole (&first->cells[0])))
    return 0;
  return row->n_texts + row->n_wholes + (first->n_wholes > 1 ? known : 0);
}

/* The best of the rows just above @start. There may be two: headings and units, for instance. */
static const PipsumRow *
find_header (const PipsumOutline *self, const GPtrArray *rows, guint start)
{
  const PipsumRow *best = NULL;
  guint best_rating = 0;

  for (guint i = start; i > 0 && i + 2 > start; i--)
    {
      const PipsumRow *row = rows->pdata[i - 1];
      const guint rating = rate_header (self, row, rows->pdata[start]);

      if (rating > best_rating)
        {
          best = row;
          best_rating = rating;
        }
      if (row->after_gap)
        break;
    }
  return best;
}

gboolean
pipsum_outline_init (PipsumOutline *self, const char *text)
{
  g_autoptr (GPtrArray) rows = NULL;
  const PipsumRow *header;
  guint start = 0;
  guint key;
  gboolean by_one;

  *self = (PipsumOutline){ .dialect = pipsum_dialect_detect (text) };
  rows = pipsum_rows_sample (text, self->dialect);
  g_ptr_array_remove_range (rows, 0, skip_facts (rows));
  key = find_key_column (rows);
  while (start < rows->len && !could_be_data (self, rows->pdata[start], key))
    start++;
  if (start == rows->len)
    return FALSE;

  if (start > 0 && self->dialect.delimiter != ' '
      && is_spoilt_data (rows->pdata[start - 1], rows->pdata[start]))
    start--;

  header = find_header (self, rows, start);
  if (start + 1 < rows->len && is_numbered_header (rows->pdata[start], rows->pdata[start + 1])
      && (header == NULL || header->n_texts < ((PipsumRow *) rows->pdata[start])->n_wholes))
    header = rows->pdata[start++];

  self->header = header != NULL ? pipsum_row_copy (header) : NULL;
  self->numbered = header != NULL && pipsum_row_is_in_order (header, &by_one);
  self->first = pipsum_row_copy (rows->pdata[start]);
  self->label = classify_label (self->first);
  return TRUE;
}

void
pipsum_outline_clear (PipsumOutline *self)
{
  g_clear_pointer (&self->header, g_free);
  g_clear_pointer (&self->first, g_free);
}

/* As in files that were joined end to end. */
static gboolean
repeats_header (const PipsumOutline *self, const PipsumRow *row)
{
  if (self->header == NULL || row->n_cells != self->header->n_cells)
    return FALSE;
  for (guint i = 0; i < row->n_cells; i++)
    if (!g_str_equal (row->cells[i].text, self->header->cells[i].text))
      return FALSE;
  return TRUE;
}

/* A lone word among the numbers of one column may be a roll spelt out, so it is not a note. */
static gboolean
is_note (const PipsumOutline *self, const PipsumRow *row)
{
  const PipsumCell *label = &row->cells[row->first];

  if (row->n_wholes + row->n_fractions > 0 || pipsum_cell_is_garbled (label))
    return FALSE;
  if (row->after_gap)
    return TRUE;
  if (self->dialect.delimiter == ' ')
    return row->n_texts > 2;
  return row->n_texts == 1
         && (strchr (label->text, ' ') != NULL || (row->first == 0 && self->first->n_wholes > 1));
}

static gboolean
is_summary (const PipsumOutline *self, const PipsumRow *row)
{
  const PipsumWord label = classify_label (row);

  switch (label)
    {
    case PIPSUM_WORD_DERIVED:
      return TRUE;
    case PIPSUM_WORD_EXTREME:
      return !starts_with_text (self->first) || pipsum_cell_is_garbled (&self->first->cells[0]);
    case PIPSUM_WORD_COUNT:
      return label != self->label && !self->numbered;
    case PIPSUM_WORD_TOTAL:
      return label != self->label;
    case PIPSUM_WORD_SUM:
      return label != self->label && strlen (row->cells[row->first].text) <= MAX_SUM_LABEL_BYTES;
    default:
      return FALSE;
    }
}

const PipsumRow *
pipsum_outline_next (const PipsumOutline *self, PipsumCursor *cursor)
{
  const PipsumRow *row;

  while ((row = pipsum_cursor_next (cursor)) != NULL)
    if (row->line >= self->first->line
        && (row->n_texts == 0
            || !(repeats_header (self, row) || is_note (self, row) || is_summary (self, row))))
      break;
  return row;
}
