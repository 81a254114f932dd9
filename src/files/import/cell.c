#include "files/import/cell.h"

#include <math.h>
#include <string.h>

#include "core/number/readable.h"

#define DIGITS "0123456789"
#define MAX_VALUE 1e18
#define MAX_NUMBER_BYTES 255
#define MAX_SLIP_BYTES 5
#define MAX_WORD_BYTES 9
#define EXCERPT_CHARACTERS 40

/* Each list has a bar before and after every entry. The words for a number stand at its value. */
static const char *const numbers[] = {
  "|zero|零|",      "|one|eins|一|",     "|two|zwei|二|两|兩|", "|three|drei|三|", "|four|vier|四|",
  "|five|fünf|五|", "|six|sechs|六|",    "|seven|sieben|七|",   "|eight|acht|八|", "|nine|neun|九|",
  "|ten|zehn|十|",  "|eleven|elf|十一|", "|twelve|zwölf|十二|",
};
static const char plurals[] = "|s|es|en|er|点|點|";
static const char score_units[] = "|点|點|点朝上|s|'s|er|pip|pips|dot|dots|spot|spots|auge|augen|";
static const char count_units[] = "|次|个|個|x|×|time|times|mal|-mal|roll|rolls|throws|würfe|";
static const char blanks[] = "|na|n/a|#n/a|nan|null|none|—|/|";

static gboolean
is_listed (const char *list, const char *text, gsize length)
{
  for (const char *p = list; p[1] != '\0'; p = strchr (p + 1, '|'))
    if (p[1] == *text && *text != '|' && strncmp (p + 1, text, length) == 0 && p[length + 1] == '|')
      return TRUE;
  return FALSE;
}

/* "six", "Sixes" or "六点". */
static gboolean
read_word (PipsumCell *self, const char *text)
{
  const gsize length = strlen (text);

  for (gsize stem = length; stem > 2 && stem + 3 >= length && length <= MAX_WORD_BYTES; stem--)
    if (stem == length || is_listed (plurals, text + stem, length - stem))
      for (guint value = 0; value < G_N_ELEMENTS (numbers); value++)
        if (is_listed (numbers[value], text, stem))
          {
            self->value = value;
            self->unit = stem < length ? PIPSUM_UNIT_SCORE : PIPSUM_UNIT_NONE;
            return TRUE;
          }
  return FALSE;
}

static gboolean
read_strokes (PipsumCell *self, const char *text)
{
  static const char *const marks[] = { "|/\\il丨一", "丅丁", "下", "止", "正卌𝍸" };
  guint in_group = 0;

  self->value = 0;
  self->unit = PIPSUM_UNIT_STROKES;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      guint worth = 0;

      /* Four and a gap may be a five that lost its bar, and "Li" is a name. */
      if ((*p == ' ' && in_group == 4) || (g_ascii_isalpha (*p) && *p != *text))
        return FALSE;
      while (*p != ' ' && g_utf8_strchr (marks[worth++], -1, g_utf8_get_char (p)) == NULL)
        if (worth == G_N_ELEMENTS (marks))
          return FALSE;
      in_group = *p == ' ' ? 0 : in_group + worth;
      self->value += worth;
    }
  return TRUE;
}

static const char *
read_digits (const char *p, double *value)
{
  for (; g_ascii_isdigit (*p); p++)
    *value = MIN (*value * 10 + (*p - '0'), MAX_VALUE);
  return p;
}

/* The groups of thousands that follow the first digits, if there are any. */
static const char *
read_groups (PipsumCell *self, const char *p, char point)
{
  const char mark = *p;

  if (mark == '\0' || mark == point || strchr (",.' ", mark) == NULL || strspn (p + 1, DIGITS) != 3
      || p[4] == 'e')
    return p;
  if (point == 0 && (mark == ',' || mark == '.') && g_str_equal (p + 1, "000"))
    {
      self->kind = PIPSUM_CELL_DOUBTFUL;
      return p + 4;
    }
  while (*p == mark && strspn (p + 1, DIGITS) == 3)
    p = read_digits (p + 1, &self->value);
  return p;
}

/* A unit or a remark in brackets may follow it. */
static gboolean
read_number (PipsumCell *self, char *text, char point)
{
  char *start = text + (*text == '-' || *text == '+');
  char *p = (char *) read_digits (start, &self->value);

  if (p > start && p - start <= 3 && *start != '0')
    p = (char *) read_groups (self, p, point);
  *p = *p == ',' && g_ascii_isdigit (p[1]) ? '.' : *p;
  if ((*p == '.' && g_ascii_isdigit (p[1])) || (*p == 'e' && p > start))
    self->value =
        strchr (p, 'e') != NULL ? g_ascii_strtod (start, &p) : self->value + g_ascii_strtod (p, &p);
  if (p == start)
    return FALSE;

  p += *p == ' ';
  self->value = MIN (self->value, MAX_VALUE) * (*text == '-' ? -1 : 1);
  if (self->value != floor (self->value) || *p == '%')
    self->kind = PIPSUM_CELL_FRACTION;
  self->unit = is_listed (score_units, p, strlen (p))   ? PIPSUM_UNIT_SCORE
               : is_listed (count_units, p, strlen (p)) ? PIPSUM_UNIT_COUNT
                                                        : PIPSUM_UNIT_NONE;
  return self->unit != PIPSUM_UNIT_NONE || p[*p == '%'] == '\0'
         || (*p == '(' && (!g_ascii_isdigit (p[1]) || strchr (p, '%') != NULL));
}

/* In lower case, without what guards a number in a spreadsheet (="6", '6) or joins it to a list
 * ([6, 7], 6:). "[1]" stays, since that is how R labels a line. */
static void
copy_bare (const char *text, guint length, char *bare)
{
  const char *end = text + length;
  const gboolean label = length > 0 && *text == '[' && end[-1] == ']';

  while (!label && text < end && strchr ("=\"'[ ", *text) != NULL)
    text++;
  while (text < end && strchr ("\"']:. \v", end[-1]) != NULL)
    end--;
  text += text < end && *text == '(' && end[-1] != ')';
  if (text < end && end[-1] == ')' && memchr (text, '(', end - text) == NULL)
    end--;
  while (text < end)
    *bare++ = g_ascii_tolower (*text++);
  *bare = '\0';
}

PipsumCell
pipsum_cell_parse (const char *text, guint length, PipsumSpelling spelling)
{
  PipsumCell self = { text, length, length > 0 ? PIPSUM_CELL_WHOLE : PIPSUM_CELL_EMPTY };

  if (read_digits (text, &self.value) == text + length)
    return self;
  if (length > MAX_NUMBER_BYTES)
    return (PipsumCell){ text, length, PIPSUM_CELL_WORD };

  char bare[MAX_NUMBER_BYTES + 1] = "";

  self.value = 0;
  copy_bare (text, length, bare);
  if (bare[strspn (bare, "-:=_+[] ")] == '\0'
      || (is_listed (blanks, bare, strlen (bare)) && !(spelling.slashes && *bare == '/')))
    return (PipsumCell){ text, length, PIPSUM_CELL_EMPTY };
  if (read_number (&self, bare, spelling.point) || read_strokes (&self, bare)
      || read_word (&self, bare))
    return self;
  if (g_ascii_isdigit (*bare) && strspn (bare, DIGITS "oli?+-*,. ") == length
      && length <= MAX_SLIP_BYTES)
    return (PipsumCell){ text, length, PIPSUM_CELL_SLIP };
  return (PipsumCell){ text, length, PIPSUM_CELL_WORD };
}

char *
pipsum_cell_dup_excerpt (const PipsumCell *self)
{
  g_autofree char *text = g_strndup (self->text, self->length);

  return pipsum_readable_name (g_strdelimit (text, "\v", ' '), EXCERPT_CHARACTERS);
}

gboolean
pipsum_cell_has_same_text (const PipsumCell *self, const PipsumCell *other)
{
  g_autofree char *ours = g_utf8_casefold (self->text, self->length);
  g_autofree char *theirs = g_utf8_casefold (other->text, other->length);

  return g_str_equal (ours, theirs);
}
