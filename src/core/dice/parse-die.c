/*  die   = number | "%" | "f" | "{" entry {"," entry} "}"
 *  entry = face [".." face] [":" number]
 *  face  = [sign] number */

#include "core/dice/parser.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/number/readable.h"

gboolean
pipsum_parse_check_sides (PipsumScanner *scanner, guint start, gint64 sides)
{
  g_autofree char *limit = NULL;

  if (sides >= 1 && sides <= PIPSUM_MAX_SIDES)
    return TRUE;
  limit = pipsum_readable_integer (PIPSUM_MAX_SIDES);
  return pipsum_scanner_fail (scanner, start, sides < 1 ? PIPSUM_ERROR_INVALID : PIPSUM_ERROR_LIMIT,
                              _ ("The number of sides must be from 1 to %s."), limit);
}

gboolean
pipsum_parse_check_number (PipsumScanner *scanner, guint start, gint64 size)
{
  g_autofree char *limit = NULL;

  if (size <= PIPSUM_MAX_NUMBER)
    return TRUE;
  limit = pipsum_readable_integer (PIPSUM_MAX_NUMBER);
  return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_LIMIT,
                              _ ("A face, a weight or a modifier can be at most %s in size."),
                              limit);
}

int
pipsum_parse_sign (PipsumScanner *scanner)
{
  if (pipsum_scanner_take (scanner, "-"))
    return -1;
  return pipsum_scanner_take (scanner, "+") ? 1 : 0;
}

gboolean
pipsum_parse_face (PipsumScanner *scanner, gint64 *face)
{
  const guint start = pipsum_scanner_mark (scanner);
  const int sign = pipsum_parse_sign (scanner);

  if (!pipsum_scanner_sees_digit (scanner))
    return pipsum_scanner_fail_expecting (scanner, _ ("A face is missing here: a whole number."));
  if (!pipsum_scanner_take_number (scanner, face)
      || !pipsum_parse_check_number (scanner, start, *face))
    return FALSE;
  if (sign < 0)
    *face = -*face;
  return TRUE;
}

static gboolean
parse_weight (PipsumScanner *scanner, gint64 *weight)
{
  const guint start = pipsum_scanner_mark (scanner);

  if (!pipsum_scanner_sees_digit (scanner))
    return pipsum_scanner_fail_expecting (
        scanner, _ ("A weight is missing here: a whole number, 0 or more."));
  return pipsum_scanner_take_number (scanner, weight)
         && pipsum_parse_check_number (scanner, start, *weight);
}

static void
append_run (GArray *sides, gint64 first, gint64 last, guint64 weight)
{
  for (PipsumFace side = { first, weight }; side.value <= last; side.value++)
    g_array_append_val (sides, side);
}

static gboolean
parse_entry (PipsumScanner *scanner, GArray *sides, GString *spelling)
{
  const guint start = pipsum_scanner_mark (scanner);
  gint64 first = 0;
  gint64 last = 0;
  gint64 weight = 1;

  if (!pipsum_parse_face (scanner, &first))
    return FALSE;
  last = first;
  if (pipsum_scanner_take (scanner, "..") && !pipsum_parse_face (scanner, &last))
    return FALSE;
  if (last < first)
    return pipsum_scanner_fail (
        scanner, start, PIPSUM_ERROR_INVALID,
        _ ("A run of faces goes from the lower to the higher, as in 1..6."));
  if (!pipsum_parse_check_sides (scanner, start, sides->len + last - first + 1))
    return FALSE;
  if (pipsum_scanner_take (scanner, ":") && !parse_weight (scanner, &weight))
    return FALSE;

  append_run (sides, first, last, weight);
  g_string_append_printf (spelling, "%" G_GINT64_FORMAT, first);
  if (last > first)
    g_string_append_printf (spelling, "..%" G_GINT64_FORMAT, last);
  if (weight != 1)
    g_string_append_printf (spelling, ":%" G_GINT64_FORMAT, weight);
  return TRUE;
}

/* The opening brace, at @start, has been taken. */
static gboolean
parse_list (PipsumScanner *scanner, guint start, GArray *sides, GString *spelling)
{
  do
    {
      g_string_append_c (spelling, sides->len == 0 ? '{' : ',');
      if (!parse_entry (scanner, sides, spelling))
        return FALSE;
    }
  while (pipsum_scanner_take (scanner, ","));

  if (!pipsum_scanner_take (scanner, "}"))
    return pipsum_scanner_fail_expecting (scanner,
                                          _ ("A comma or the closing “}” is missing here."));
  g_string_append_c (spelling, '}');

  for (guint i = 0; i < sides->len; i++)
    if (g_array_index (sides, PipsumFace, i).weight > 0)
      return TRUE;
  return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                              _ ("At least one face needs a weight above 0."));
}

gboolean
pipsum_parse_die (PipsumScanner *scanner, PipsumTerm *term)
{
  g_autoptr (GArray) sides = g_array_new (FALSE, FALSE, sizeof (PipsumFace));
  g_autoptr (GString) spelling = g_string_new (NULL);
  const guint start = pipsum_scanner_mark (scanner);

  if (pipsum_scanner_take (scanner, "{"))
    {
      term->kind = PIPSUM_DIE_LISTED;
      if (!parse_list (scanner, start, sides, spelling))
        return FALSE;
    }
  else if (pipsum_scanner_take (scanner, "f"))
    {
      term->kind = PIPSUM_DIE_FUDGE;
      append_run (sides, -1, 1, 1);
      g_string_append_c (spelling, 'F');
    }
  else
    {
      gint64 n_sides = 100;

      if (pipsum_scanner_sees_digit (scanner))
        {
          if (!pipsum_scanner_take_number (scanner, &n_sides)
              || !pipsum_parse_check_sides (scanner, start, n_sides))
            return FALSE;
        }
      else if (!pipsum_scanner_take (scanner, "%"))
        return pipsum_scanner_fail_expecting (
            scanner, _ ("The sides are missing after “d”, as in d6 or d{1,2,2}."));
      append_run (sides, 1, n_sides, 1);
      g_string_append_printf (spelling, "%" G_GINT64_FORMAT, n_sides);
    }

  term->die = g_strdup (spelling->str);
  term->dice.n_sides = sides->len;
  term->dice.sides = g_array_steal (sides, NULL);
  return TRUE;
}
