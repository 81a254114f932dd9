#include "files/rolls/cell.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"
#define MAX_VALUE G_GINT64_CONSTANT (1000000000000000000)
#define MAX_NUMBER_BYTES 64

static gboolean
stands_for_nothing (const char *text)
{
  static const char *const signs[] = { "na", "n/a", "#n/a", "nan", "null", "none", "—", "/", "." };

  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_ascii_strcasecmp (text, signs[i]) == 0)
      return TRUE;
  return text[strspn (text, "-:=_+[] ")] == '\0';
}

static const char *
read_digits (const char *p, gint64 *value)
{
  for (; g_ascii_isdigit (*p); p++)
    *value = *value < MAX_VALUE / 10 ? *value * 10 + (*p - '0') : MAX_VALUE;
  return p;
}

static gboolean
starts_group (const char *p, char mark)
{
  return *p == mark && strspn (p + 1, DIGITS) == 3;
}

/* Reads the groups of thousands that follow the first digits, if there are any. */
static const char *
read_groups (PipsumCell *self, const char *p, char point)
{
  const char mark = *p;

  if (mark == '\0' || mark == point || strchr (",.' ", mark) == NULL || !starts_group (p, mark)
      || g_ascii_tolower (p[4]) == 'e')
    return p;

  if (point == 0 && (mark == ',' || mark == '.') && g_str_equal (p + 1, "000"))
    {
      self->kind = PIPSUM_CELL_DOUBTFUL;
      return p + 4;
    }
  self->group = mark;
  while (starts_group (p, mark))
    p = read_digits (p + 1, &self->value);
  return p;
}

/* As numerical programs write: 6.000000e+00. */
static gboolean
read_scientific (PipsumCell *self, const char *start)
{
  g_autofree char *text = g_strdelimit (g_strdup (start), ",", '.');
  char *end;
  const double value = g_ascii_strtod (text, &end);

  self->kind = value == floor (value) ? PIPSUM_CELL_WHOLE : PIPSUM_CELL_FRACTION;
  self->value = (gint64) MIN (value, (double) MAX_VALUE);
  return *end == '\0';
}

static gboolean
read_unsigned (PipsumCell *self, const char *start, char point)
{
  const char *p = read_digits (start, &self->value);

  self->kind = PIPSUM_CELL_WHOLE;
  if (p > start && p - start <= 3 && *start != '0')
    p = read_groups (self, p, point);

  if ((*p == '.' || *p == ',') && *p != self->group && g_ascii_isdigit (p[1]))
    {
      const gsize places = strspn (p + 1, DIGITS);

      if (strspn (p + 1, "0") < places)
        self->kind = PIPSUM_CELL_FRACTION;
      self->point = *p;
      p += 1 + places;
    }

  if (p == start)
    return FALSE;
  if (g_ascii_tolower (*p) == 'e')
    return read_scientific (self, start);
  if (p[*p == ' '] == '%')
    {
      self->kind = PIPSUM_CELL_FRACTION;
      p += 1 + (*p == ' ');
    }
  return *p == '\0';
}

/* Leaves off what guards a number in a spreadsheet (="6", '6) or joins it to a list ([6, 7], 6:).
 */
static gboolean
copy_bare_number (const char *text, char bare[MAX_NUMBER_BYTES])
{
  gsize length;

  text += strspn (text, "=\"'[ ");
  length = strlen (text);
  while (length > 0 && strchr ("\"']):;,. ", text[length - 1]) != NULL)
    length--;
  if (length >= MAX_NUMBER_BYTES)
    return FALSE;

  memcpy (bare, text, length);
  bare[length] = '\0';
  return TRUE;
}

PipsumCell
pipsum_cell_parse (const char *text, char point)
{
  PipsumCell self = { .text = text, .kind = PIPSUM_CELL_WHOLE };
  char bare[MAX_NUMBER_BYTES] = "";

  if (*text != '\0' && *read_digits (text, &self.value) == '\0')
    return self;

  self.value = 0;
  if (copy_bare_number (text, bare)
      && read_unsigned (&self, bare + (bare[0] == '-' || bare[0] == '+'), point))
    {
      self.value *= bare[0] == '-' ? -1 : 1;
      return self;
    }
  return (PipsumCell){ text, 0, stands_for_nothing (text) ? PIPSUM_CELL_EMPTY : PIPSUM_CELL_TEXT };
}

gboolean
pipsum_cell_is_garbled (const PipsumCell *self)
{
  return self->kind == PIPSUM_CELL_TEXT && g_ascii_isdigit (self->text[self->text[0] == '-']);
}
