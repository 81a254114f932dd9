/* How a file is punctuated, judged by its first lines. */

#include <string.h>

#include "files/export/experiment-sheet.h"
#include "files/import/grid-private.h"

#define SAMPLE_BYTES 65536
#define MAX_BRACKETED 12

#define NUMBER " *['\"]?-?\\d+['\"]? *"
#define GROUP(more) "[(\\[]" NUMBER "(?:[,;|]" NUMBER ")" more "[)\\]]"
#define ENTRY NUMBER "[:=]" NUMBER
#define DICTIONARY "^(?:[^,;\\t\\n]*\\{| *)" ENTRY "(?:[,;]" ENTRY "|,? *$|\\})"
/* "Ann: 3, 4", "rolls = [3, 4" or "c(3, 4", but not the time in "9:30,4". */
#define NAMED_LIST "^[^,;\\t\\n]*(?:(?<!\\d):|: |[=(\\[])" NUMBER "," NUMBER

static char *
dup_sample (const char *text)
{
  const char *start = text + strspn (text, "\n");
  const char *end;

  g_utf8_validate_len (start, strnlen (start, SAMPLE_BYTES), &end);
  return g_strndup (start, end - start);
}

/* Raw, or each match would check all the rest of @text for UTF-8. */
static guint
count_matches (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    count++;
  return count;
}

/* Whether most of the lines with numbers are as a program prints them, or as pairs are written. */
static gboolean
is_printed (const char *sample)
{
  const guint n_lines = count_matches ("^(?!#).*\\d", sample);
  const guint n_listed =
      count_matches ("^(?!#)(?:.*" GROUP ("+") "|" NUMBER "\\+\\d|" NAMED_LIST ")", sample);

  return 2 * n_listed > n_lines || 2 * count_matches (DICTIONARY, sample) > n_lines;
}

/* Whether @record has a whole number, and no cell that the wrong separator has cut out of several,
 * as a comma cuts "2  1" out of "2  1,149". */
static gboolean
is_clean (const PipsumRecord *record)
{
  gboolean has_whole = FALSE;

  for (const PipsumCell *cell = record->cells; cell < record->cells + record->n_cells; cell++)
    {
      if ((cell->kind == PIPSUM_CELL_WORD || cell->kind == PIPSUM_CELL_SLIP)
          && strspn (cell->text, "0123456789 ,;") >= cell->length)
        return FALSE;
      has_whole |= PIPSUM_IS_WHOLE (cell) && cell->unit != PIPSUM_UNIT_STROKES;
    }
  return has_whole;
}

/* How many lines @separator splits cleanly. A comma that only ever comes before 0 is decimal. */
static guint
count_clean_lines (const char *sample, PipsumSeparator separator)
{
  g_autofree char *text = g_strdup (sample);
  PipsumGrid table = { text, .separator = separator };
  g_autoptr (PipsumCursor) cursor = NULL;
  gboolean decimal = separator == PIPSUM_SEPARATOR_COMMA;
  guint count = 0;

  if (!pipsum_split (&table, NULL, NULL))
    return count_matches ("^.", sample);
  cursor = pipsum_cursor_new (&table, FALSE, NULL);
  for (const PipsumRecord *line; (line = pipsum_cursor_next (cursor)) != NULL;)
    {
      count += is_clean (line) && (line->n_cells > 1 || separator == PIPSUM_SEPARATOR_NONE);
      if (line->n_cells > 1)
        decimal &= line->n_cells == 2 && PIPSUM_IS_WHOLE (&line->cells[0])
                   && PIPSUM_IS_WHOLE (&line->cells[1]) && line->cells[1].value == 0;
    }
  return decimal ? 0 : count;
}

static PipsumSeparator
choose_separator (const char *sample)
{
  static const char declarable[] = "\t;|,: ";
  const char *start = sample + (*sample == '"');
  guint counts[PIPSUM_SEPARATOR_NONE + 1];
  guint most = 0;

  /* Excel's first line, "sep=;". */
  if (g_ascii_strncasecmp (start, "sep=", 4) == 0 && start[4] != '\0'
      && strchr (declarable, start[4]) != NULL)
    return strchr (declarable, start[4]) - declarable;
  /* Names may hold any punctuation. */
  if (count_matches ("\\A(?:mean.)?sum[\\t;,]\"?" PIPSUM_GROUP_MARK, sample) > 0)
    return strchr (declarable, *strpbrk (sample, declarable)) - declarable;
  if (is_printed (sample))
    return PIPSUM_SEPARATOR_BRACKETS;

  for (PipsumSeparator i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      counts[i] = count_clean_lines (sample, i);
      most = MAX (most, counts[i]);
    }
  for (PipsumSeparator i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] * 2 > most)
      return i;
  return PIPSUM_SEPARATOR_COMMA;
}

void
pipsum_find_separator (PipsumGrid *table)
{
  g_autofree char *sample = dup_sample (table->text);

  if (table->separator == PIPSUM_SEPARATOR_ANY)
    table->separator = choose_separator (sample);
  if (table->separator != PIPSUM_SEPARATOR_BRACKETS)
    return;
  table->keyed = count_matches ("(?:\\{|" ENTRY "[,;])" ENTRY, sample) > 0;
  for (guint size = MAX_BRACKETED; size > 1; size--)
    {
      g_autofree char *group = g_strdup_printf (GROUP ("{%u}"), size - 1);

      table->n_bracketed = count_matches (group, sample) > 1 ? size : table->n_bracketed;
    }
}

/* A pattern for a whole cell. */
#define CELL(inside) "(?<![^\\t\\n])" inside "(?![^\\t\\n])"
/* A number in which @mark cannot divide thousands, and one in which it must. */
#define DECIMAL(mark) CELL ("-?(?:0?" mark "\\d+|\\d+" mark "(?:\\d\\d?|\\d{4,})) ?%?")
#define GROUPED(mark) CELL ("\\d{1,3}(?!" mark "000\\b(?!" mark "))(?:" mark "\\d{3})+")

PipsumSpelling
pipsum_find_spelling (const PipsumGrid *table)
{
  g_autofree char *sample = dup_sample (table->text);
  PipsumSpelling spelling = { .slashes = count_matches (CELL ("//[/ ]*"), sample) > 0 };
  const gboolean comma = count_matches (DECIMAL (","), sample) > 0;

  if (count_matches (DECIMAL ("\\."), sample) > 0
      || (!comma
          && (table->separator == PIPSUM_SEPARATOR_COMMA
              || count_matches (GROUPED (","), sample) > 0)))
    spelling.point = '.';
  else if (comma || count_matches (GROUPED ("\\."), sample) > 0)
    spelling.point = ',';
  return spelling;
}
