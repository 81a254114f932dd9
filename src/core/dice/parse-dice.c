/*  dice    = [number] "d" (die | "(" roll ")") [reroll | explode] [keep] ["cs" test]
 *  reroll  = ("ro" | "rr") test
 *  explode = ("!" | "!!") [test] ["depth" number]
 *  keep    = ("kh" | "kl" | "dh" | "dl") [number]
 *  test    = number | ("=" | ">=" | "<=") face */

#include "core/dice/parser.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/dice/die.h"
#include "core/number/readable.h"

gboolean
pipsum_parse_check_dice (PipsumScanner *scanner, guint start, gint64 dice)
{
  g_autofree char *limit = NULL;

  if (dice >= 1 && dice <= PIPSUM_MAX_DICE)
    return TRUE;
  limit = pipsum_readable_integer (PIPSUM_MAX_DICE);
  return pipsum_scanner_fail (scanner, start, dice < 1 ? PIPSUM_ERROR_INVALID : PIPSUM_ERROR_LIMIT,
                              _ ("The number of dice must be from 1 to %s."), limit);
}

/* Blames all since @start for what making a die has reported. */
static gboolean
blame (PipsumScanner *scanner, guint start, const GError *cause)
{
  return pipsum_scanner_fail (scanner, start, cause->code, "%s", cause->message);
}

/* The opening bracket comes next. */
static gboolean
parse_inner (PipsumParser *parser, PipsumTerm *term)
{
  PipsumScanner *scanner = &parser->scanner;
  const guint start = pipsum_scanner_mark (scanner);
  const gint64 before = parser->n_dice - term->dice.count;
  g_autoptr (GError) cause = NULL;

  parser->n_dice = 0;
  term->kind = PIPSUM_DIE_ROLL;
  term->dice.inner = pipsum_parse_bracket (parser);
  if (term->dice.inner == NULL || !pipsum_parse_check_has_dice (scanner, start, term->dice.inner))
    return FALSE;

  parser->n_dice = before + term->dice.count * parser->n_dice;
  term->die = g_strdup_printf ("(%s)", term->dice.inner->name);
  if (!pipsum_parse_check_dice (scanner, start, parser->n_dice))
    return FALSE;
  if (!pipsum_dice_take_inner_sides (&term->dice, &parser->work, &cause))
    return blame (scanner, start, cause);
  return pipsum_parse_check_sides (scanner, start, term->dice.n_sides)
         && pipsum_parse_check_number (
             scanner, start,
             MAX (-term->dice.sides[0].value, pipsum_dice_get_top_side (&term->dice)));
}

static gboolean
sees_test (PipsumScanner *scanner)
{
  const gunichar next = pipsum_scanner_peek (scanner);

  return next == '=' || next == '<' || next == '>' || pipsum_scanner_sees_digit (scanner);
}

static gboolean
parse_test (PipsumScanner *scanner, PipsumRange *test)
{
  const guint start = pipsum_scanner_mark (scanner);
  PipsumView view = PIPSUM_VIEW_EXACTLY;
  gint64 face = 0;

  if (!sees_test (scanner))
    return pipsum_scanner_fail_expecting (
        scanner, _ ("The faces are missing here, as in 6, >=5, <=2 or =-1."));

  if (pipsum_scanner_take (scanner, ">="))
    view = PIPSUM_VIEW_AT_LEAST;
  else if (pipsum_scanner_take (scanner, "<="))
    view = PIPSUM_VIEW_AT_MOST;
  else if (pipsum_scanner_take (scanner, ">") || pipsum_scanner_take (scanner, "<"))
    return pipsum_scanner_fail (
        scanner, start, PIPSUM_ERROR_INVALID,
        _ ("Write >= or <= with the last face that passes, as in >=5 for a 5 or more."));
  else
    pipsum_scanner_take (scanner, "=");

  if (!pipsum_parse_face (scanner, &face))
    return FALSE;
  *test = pipsum_range_for_view (view, face);
  return TRUE;
}

static PipsumAgain
take_again (PipsumScanner *scanner)
{
  if (pipsum_scanner_take (scanner, "ro"))
    return PIPSUM_AGAIN_ONCE;
  if (pipsum_scanner_take (scanner, "rr"))
    return PIPSUM_AGAIN_UNTIL;
  if (pipsum_scanner_take (scanner, "!!"))
    return PIPSUM_AGAIN_COMPOUND;
  return pipsum_scanner_take (scanner, "!") ? PIPSUM_AGAIN_EXPLODE : PIPSUM_AGAIN_NEVER;
}

static gboolean
parse_explosion (PipsumScanner *scanner, PipsumTerm *term)
{
  PipsumDice *dice = &term->dice;
  const gint64 top = dice->faces[dice->n_faces - 1].value;
  gint64 depth = pipsum_dice_get_usual_depth (dice);
  guint start;

  dice->trigger = PIPSUM_RANGE (top, top);
  term->explodes_top = !sees_test (scanner);
  if (!term->explodes_top && !parse_test (scanner, &dice->trigger))
    return FALSE;

  start = pipsum_scanner_mark (scanner);
  if (pipsum_scanner_take (scanner, "depth"))
    {
      if (!pipsum_scanner_sees_digit (scanner))
        return pipsum_scanner_fail_expecting (
            scanner, _ ("The most explosions are missing here, as in d6!depth2."));
      if (!pipsum_scanner_take_number (scanner, &depth))
        return FALSE;
    }
  if (depth > pipsum_dice_get_most_depth (dice))
    return pipsum_scanner_fail (
        scanner, start, PIPSUM_ERROR_LIMIT,
        _ ("One die can have at most 10¹⁸ outcomes, so the depth of this one can be at most %u."),
        pipsum_dice_get_most_depth (dice));
  dice->depth = (guint) depth;
  return TRUE;
}

static gboolean
parse_again (PipsumScanner *scanner, PipsumTerm *term)
{
  const guint start = pipsum_scanner_mark (scanner);

  term->dice.again = take_again (scanner);
  if (term->dice.again == PIPSUM_AGAIN_NEVER)
    return TRUE;
  if (!(pipsum_dice_explode (&term->dice) ? parse_explosion (scanner, term)
                                          : parse_test (scanner, &term->dice.trigger)))
    return FALSE;
  if (take_again (scanner) != PIPSUM_AGAIN_NEVER)
    return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                                _ ("A die takes one reroll or one explosion. For both, use the "
                                   "first as a die, as in d(d6ro1)!."));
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
  if (term->dice.again == PIPSUM_AGAIN_EXPLODE)
    return pipsum_scanner_fail (
        scanner, start, PIPSUM_ERROR_INVALID,
        _ ("To keep exploding dice by their totals, write “!!”, as in 6d10!!kh3."));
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

static gboolean
parse_count (PipsumScanner *scanner, PipsumDice *dice)
{
  const guint start = pipsum_scanner_mark (scanner);

  if (!pipsum_scanner_take (scanner, "cs"))
    return TRUE;
  if (dice->pool != PIPSUM_POOL_SUM)
    return pipsum_scanner_fail (
        scanner, start, PIPSUM_ERROR_INVALID,
        _ ("A count is one number, so it has no product or range. Write 4d6cs6 by itself."));
  dice->pool = PIPSUM_POOL_COUNT;
  return parse_test (scanner, &dice->passing);
}

static gboolean
check_order (PipsumScanner *scanner)
{
  const guint start = pipsum_scanner_mark (scanner);

  if (take_again (scanner) == PIPSUM_AGAIN_NEVER && take_rule (scanner) == PIPSUM_KEEP_ALL
      && !pipsum_scanner_take (scanner, "cs") && !pipsum_scanner_take (scanner, "depth"))
    return TRUE;
  return pipsum_scanner_fail (scanner, start, PIPSUM_ERROR_INVALID,
                              _ ("Write a reroll or an explosion first, then what to keep, then "
                                 "what to count, as in 6d10!!depth2kh3cs>=8."));
}

gboolean
pipsum_parse_dice (PipsumParser *parser, guint start, gint64 count, PipsumTerm *term)
{
  PipsumScanner *scanner = &parser->scanner;
  g_autoptr (GError) cause = NULL;

  if (!pipsum_parse_check_dice (scanner, start, count)
      || !pipsum_parse_check_dice (scanner, start, parser->n_dice + count))
    return FALSE;
  parser->n_dice += count;
  term->dice.count = (guint) count;

  pipsum_scanner_take (scanner, "d");
  if (!(pipsum_scanner_peek (scanner) == '(' ? parse_inner (parser, term)
                                             : pipsum_parse_die (scanner, term)))
    return FALSE;
  pipsum_dice_gather_faces (&term->dice);

  if (!parse_again (scanner, term) || !parse_rule (scanner, term)
      || !parse_count (scanner, &term->dice) || !check_order (scanner))
    return FALSE;
  return pipsum_dice_throw_again (&term->dice, &parser->work, &cause)
         || blame (scanner, start, cause);
}
