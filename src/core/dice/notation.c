/*  roll  = number | [sign] term {sign term}
 *  term  = number | [number] "d" die [("kh" | "kl" | "dh" | "dl") [number]]
 *  die   = number | "%" | "f" | "{" entry {"," entry} "}"
 *  entry = face [".." face] [":" number]
 *  face  = [sign] number */

#include "core/dice/notation.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/dice/roll-private.h"
#include "core/dice/scanner.h"
#include "core/number/readable.h"

/* How much of a long roll is shown on each side of the start of a fault, in characters. */
#define CONTEXT 36
#define INDENT "  "

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumTerm, pipsum_term_clear)

static gboolean
check_dice (PipsumScanner *scanner, guint start, gint64 dice)
{
  g_autofree char *limit = NULL;

  if (dice >= 1 && dice <= PIPSUM_MAX_DICE)
    return TRUE;
  limit = pipsum_readable_integer (PIPSUM_MAX_DICE);
  return pipsum_scanner_fail (scanner, start, dice < 1 ? PIPSUM_ERROR_INVALID : PIPSUM_ERROR_LIMIT,
                              _ ("The number of dice must be from 1 to %s."), limit);
}

static gboolean
check_sides (PipsumScanner *scanner, guint start, gint64 sides)
{
  g_autofree char *limit = NULL;

  if (sides >= 1 && sides <= PIPSUM_MAX_SIDES)
    return TRUE;
  limit = pipsum_readable_integer (PIPSUM_MAX_SIDES);
  return pipsum_scanner_fail (scanner, start, sides < 1 ? PIPSUM_ERROR_INVALID : PIPSUM_ERROR_LIMIT,
                              _ ("The number of sides must be from 1 to %s."), limit);
}

static gboolean
check_size (PipsumScanner *scanner, guint start, gint64 size)
{
  g_autofree char *limit = NULL;

  if (size <= PIPSUM_MAX_NUMBER)
    return TRUE;
  limit = pipsum_readable_integer (PIPSUM_MAX_NUMBER);
  return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_LIMIT,
                              _ ("A face, a weight or a modifier can be at most %s in size."),
                              limit);
}

/* 1 or −1, or 0 if no sign comes next. */
static int
take_sign (PipsumScanner *scanner)
{
  if (pipsum_scanner_take (scanner, "-"))
    return -1;
  return pipsum_scanner_take (scanner, "+") ? 1 : 0;
}

static gboolean
parse_face (PipsumScanner *scanner, gint64 *face)
{
  const guint start = pipsum_scanner_mark (scanner);
  const int sign = take_sign (scanner);

  if (!pipsum_scanner_sees_digit (scanner))
    return pipsum_scanner_fail_expecting (scanner, _ ("A face is missing here: a whole number."));
  if (!pipsum_scanner_take_number (scanner, face) || !check_size (scanner, start, *face))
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
  return pipsum_scanner_take_number (scanner, weight) && check_size (scanner, start, *weight);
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

  if (!parse_face (scanner, &first))
    return FALSE;
  last = first;
  if (pipsum_scanner_take (scanner, "..") && !parse_face (scanner, &last))
    return FALSE;
  if (last < first)
    return pipsum_scanner_fail (
        scanner, start, PIPSUM_ERROR_INVALID,
        _ ("A run of faces goes from the lower to the higher, as in 1..6."));
  if (!check_sides (scanner, start, sides->len + last - first + 1))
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

static gboolean
parse_die (PipsumScanner *scanner, PipsumTerm *term)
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
              || !check_sides (scanner, start, n_sides))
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

static PipsumKeepRule
take_rule (PipsumScanner *scanner)
{
  if (pipsum_scanner_take (scanner, "kh"))
    return PIPSUM_KEEP_HIGHEST;
  if (pipsum_scanner_take (scanner, "kl"))
    return PIPSUM_KEEP_LOWEST;
  if (pipsum_scanner_take (scanner, "dh"))
    return PIPSUM_DROP_HIGHEST;
  if (pipsum_scanner_take (scanner, "dl"))
    return PIPSUM_DROP_LOWEST;
  return PIPSUM_KEEP_ALL;
}

static gboolean
parse_rule (PipsumScanner *scanner, PipsumTerm *term)
{
  const guint start = pipsum_scanner_mark (scanner);
  gint64 count = 1;

  term->rule = take_rule (scanner);
  if (term->rule == PIPSUM_KEEP_ALL)
    return TRUE;
  if (pipsum_scanner_sees_digit (scanner) && !pipsum_scanner_take_number (scanner, &count))
    return FALSE;
  if (count > term->dice.count)
    return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                                _ ("This keeps or drops more dice than are rolled."));

  term->rule_count = (guint) count;
  if (count == (pipsum_term_drops (term) ? term->dice.count : 0))
    return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                                _ ("This keeps no dice. At least one must be kept."));
  if (take_rule (scanner) != PIPSUM_KEEP_ALL)
    return pipsum_scanner_fail (
        scanner, start, PIPSUM_ERROR_INVALID,
        _ ("More than one keep or drop on the same dice is not supported."));
  return TRUE;
}

/* @n_dice counts the dice of the terms so far. */
static gboolean
parse_term (PipsumScanner *scanner, PipsumTerm *term, gint64 *n_dice)
{
  const guint start = pipsum_scanner_mark (scanner);
  const gboolean has_number = pipsum_scanner_sees_digit (scanner);
  gint64 number = 1;

  if (has_number && !pipsum_scanner_take_number (scanner, &number))
    return FALSE;

  if (pipsum_scanner_peek (scanner) != 'd')
    {
      if (!has_number)
        return pipsum_scanner_fail_expecting (
            scanner, _ ("Dice or a number should come here, as in 2d6+3."));
      term->modifier = number;
      return check_size (scanner, start, number);
    }

  if (!check_dice (scanner, start, number) || !check_dice (scanner, start, *n_dice + number))
    return FALSE;
  *n_dice += number;
  term->dice.count = (guint) number;
  pipsum_scanner_take (scanner, "d");
  return parse_die (scanner, term) && parse_rule (scanner, term);
}

static gboolean
parse_terms (PipsumScanner *scanner, GArray *terms)
{
  const guint start = pipsum_scanner_mark (scanner);
  int sign = take_sign (scanner);
  gint64 n_dice = 0;

  do
    {
      const guint term_start = pipsum_scanner_mark (scanner);
      g_auto (PipsumTerm) term = { .sign = sign < 0 ? -1 : 1 };

      if (!parse_term (scanner, &term, &n_dice))
        return FALSE;
      if (terms->len == PIPSUM_MAX_TERMS)
        return pipsum_scanner_fail (scanner, term_start, PIPSUM_ERROR_LIMIT,
                                    _ ("A roll can have at most %d terms."), PIPSUM_MAX_TERMS);
      g_array_append_val (terms, term);
      term = (PipsumTerm){ 0 };
      sign = take_sign (scanner);
    }
  while (sign != 0);

  if (pipsum_scanner_peek (scanner) != 0)
    return pipsum_scanner_fail_expecting (
        scanner, _ ("Only “+”, “-” or the end of the roll can come here."));
  if (n_dice == 0)
    return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                                _ ("A roll needs at least one die, as in 2d6+3."));
  return TRUE;
}

static PipsumRoll *
parse_sum (PipsumScanner *scanner)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (PipsumTerm));
  g_autoptr (PipsumRoll) roll = NULL;

  g_array_set_clear_func (terms, (GDestroyNotify) pipsum_term_clear);
  if (!parse_terms (scanner, terms))
    return NULL;

  /* The name makes counts explicit, so it can be longer than the text. It must parse too. */
  roll = pipsum_roll_new_take (g_steal_pointer (&terms));
  if (strlen (pipsum_roll_get_name (roll)) > PIPSUM_MAX_CHARACTERS)
    {
      g_autofree char *limit = pipsum_readable_integer (PIPSUM_MAX_CHARACTERS);

      pipsum_scanner_fail (scanner, 0, PIPSUM_ERROR_LIMIT,
                           _ ("A roll can be at most %s characters long."), limit);
      return NULL;
    }
  return g_steal_pointer (&roll);
}

static PipsumRoll *
parse_roll (PipsumScanner *scanner)
{
  const guint start = pipsum_scanner_mark (scanner);
  gint64 dice = 0;

  if (pipsum_scanner_sees_digit (scanner))
    {
      if (!pipsum_scanner_take_number (scanner, &dice))
        return NULL;
      if (pipsum_scanner_peek (scanner) == 0)
        return check_dice (scanner, start, dice)
                   ? pipsum_roll_new_plain ((guint) dice, 6, scanner->error)
                   : NULL;
      scanner->at = start;
    }
  return parse_sum (scanner);
}

PipsumRoll *
pipsum_roll_parse (const char *text, PipsumPlace *place, GError **error)
{
  g_auto (PipsumScanner) scanner = { 0 };
  PipsumRoll *roll = pipsum_scanner_init (&scanner, text, error) ? parse_roll (&scanner) : NULL;

  if (roll == NULL && place != NULL)
    *place = scanner.fault;
  return roll;
}

PipsumRoll *
pipsum_roll_new_plain (guint dice, guint sides, GError **error)
{
  g_autofree char *text = g_strdup_printf ("%ud%u", dice, sides);

  return pipsum_roll_parse (text, NULL, error);
}

static guint
count_columns (gunichar c)
{
  if (g_unichar_iszerowidth (c))
    return 0;
  return g_unichar_iswide (c) ? 2 : 1;
}

/* Two lines: @text, and carets under @place. */
static char *
mark_place (const char *text, PipsumPlace place)
{
  const guint first = place.start > CONTEXT ? place.start - CONTEXT : 0;
  g_autoptr (GString) shown = g_string_new (first > 0 ? "..." : "");
  g_autoptr (GString) marks = g_string_new (first > 0 ? "   " : "");
  const char *p = text;

  for (guint i = 0; *p != '\0' && i < first + 2 * CONTEXT; i++, p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (i < first)
        continue;
      g_string_append_unichar (shown, c);
      for (guint column = 0; i < place.end && column < count_columns (c); column++)
        g_string_append_c (marks, i < place.start ? ' ' : '^');
    }

  if (*p != '\0')
    g_string_append (shown, "...");
  if (!g_str_has_suffix (marks->str, "^"))
    g_string_append_c (marks, '^');
  return g_strconcat (INDENT, shown->str, "\n" INDENT, marks->str, NULL);
}

GPtrArray *
pipsum_roll_parse_all (const char *const *texts, GError **error)
{
  g_autoptr (GPtrArray) rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);

  for (; *texts != NULL; texts++)
    {
      g_autofree char *text = g_utf8_make_valid (*texts, -1);
      g_autoptr (GError) cause = NULL;
      PipsumPlace place = { 0, 0 };
      PipsumRoll *roll = pipsum_roll_parse (text, &place, &cause);

      if (roll == NULL)
        {
          g_autofree char *marked = mark_place (text, place);

          g_set_error (error, cause->domain, cause->code, "%s\n%s", cause->message, marked);
          return NULL;
        }
      g_ptr_array_add (rolls, roll);
    }
  return g_steal_pointer (&rolls);
}
