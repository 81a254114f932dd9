#include <string.h>

#include "files/rolls/cursor.h"

/* From the least likely to occur inside a cell to the most. */
static const char delimiters[] = { '\t', ';', '|', ',', ' ', PIPSUM_NO_DELIMITER };

/* From Excel's first line, "sep=;". */
static char
find_declared_delimiter (const char *text)
{
  text += text[0] == '"';
  if (g_ascii_strncasecmp (text, "sep=", 4) != 0 || text[4] == '\0')
    return 0;
  return strchr ("\t;|,: ", text[4]) != NULL ? text[4] : 0;
}

/* Whether a comma has cut through numbers that something else divides, as in "2  1,149". */
static gboolean
has_jumble (const PipsumRow *row)
{
  for (const PipsumCell *cell = row->cells; cell < row->cells + row->n_cells; cell++)
    if (pipsum_cell_is_garbled (cell) && strchr (cell->text, ' ') != NULL
        && cell->text[strspn (cell->text, "0123456789 ")] == '\0')
      return TRUE;
  return FALSE;
}

/* Whether it could be a single number with a decimal comma, "6,0". */
static gboolean
ends_in_zeros (const PipsumRow *row)
{
  return row->n_cells == 2 && row->n_wholes == 2 && row->cells[1].value == 0;
}

/* How many of the first rows @delimiter splits in a way that sets a whole number free. */
static guint
count_split_rows (const char *text, char delimiter)
{
  g_autoptr (GPtrArray) rows = pipsum_rows_sample (text, (PipsumDialect){ delimiter });
  gboolean only_zeros = TRUE;
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const PipsumRow *row = rows->pdata[i];

      if (row->n_wholes > 0 && (row->n_cells > 1 || delimiter == PIPSUM_NO_DELIMITER)
          && !(delimiter == ',' && has_jumble (row)))
        {
          only_zeros = only_zeros && ends_in_zeros (row);
          count++;
        }
      else if (row->n_texts == 2 && count == 0) /* two headings */
        only_zeros = FALSE;
    }
  return delimiter == ',' && only_zeros ? 0 : count;
}

static char
find_delimiter (const char *text)
{
  guint counts[G_N_ELEMENTS (delimiters)];
  guint most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (delimiters); i++)
    {
      counts[i] = count_split_rows (text, delimiters[i]);
      most = MAX (most, counts[i]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (delimiters); i++)
    if (counts[i] * 2 > most)
      return delimiters[i];
  return ',';
}

static char
find_point (const char *text, char delimiter)
{
  g_autoptr (GPtrArray) rows = pipsum_rows_sample (text, (PipsumDialect){ delimiter });
  char implied = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const PipsumRow *row = rows->pdata[i];

      for (const PipsumCell *cell = row->cells; cell < row->cells + row->n_cells; cell++)
        if (cell->point != 0)
          return cell->point;
        else if (cell->group == ',' || cell->group == '.')
          implied = cell->group == ',' ? '.' : ',';
    }
  return delimiter == ',' ? '.' : implied;
}

PipsumDialect
pipsum_dialect_detect (const char *text)
{
  char delimiter = find_declared_delimiter (text);

  if (delimiter == 0)
    delimiter = find_delimiter (text);
  return (PipsumDialect){ delimiter, find_point (text, delimiter) };
}
