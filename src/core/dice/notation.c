#include "core/dice/notation.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/dice/parser.h"
#include "core/number/readable.h"

static PipsumRoll *
parse_whole (PipsumParser *parser)
{
  PipsumScanner *scanner = &parser->scanner;
  const guint start = pipsum_scanner_mark (scanner);
  g_autoptr (PipsumRoll) roll = pipsum_parse_sum (parser);

  if (roll == NULL)
    return NULL;
  if (pipsum_scanner_peek (scanner) != 0)
    {
      pipsum_scanner_fail_expecting (
          scanner, _ ("Only “+”, “-”, “*” or the end of the roll can come here."));
      return NULL;
    }
  if (!pipsum_parse_check_has_dice (scanner, start, roll))
    return NULL;

  /* The name makes counts explicit, so it can be longer than the text. It must parse too. */
  if (strlen (pipsum_roll_get_name (roll)) > PIPSUM_MAX_CHARACTERS)
    {
      g_autofree char *limit = pipsum_readable_integer (PIPSUM_MAX_CHARACTERS);

      pipsum_scanner_fail (scanner, 0, PIPSUM_ERROR_LIMIT,
                           _ ("A roll can be at most %s characters long."), limit);
      return NULL;
    }
  return g_steal_pointer (&roll);
}

/* A number alone is that many six-sided dice. */
static PipsumRoll *
parse_roll (PipsumParser *parser)
{
  PipsumScanner *scanner = &parser->scanner;
  const guint start = pipsum_scanner_mark (scanner);
  gint64 dice = 0;

  if (pipsum_scanner_sees_digit (scanner))
    {
      if (!pipsum_scanner_take_number (scanner, &dice))
        return NULL;
      if (pipsum_scanner_peek (scanner) == 0)
        return pipsum_parse_check_dice (scanner, start, dice)
                   ? pipsum_roll_new_plain ((guint) dice, 6, scanner->error)
                   : NULL;
      scanner->at = start;
    }
  return parse_whole (parser);
}

PipsumRoll *
pipsum_roll_parse (const char *text, PipsumPlace *place, GError **error)
{
  PipsumParser parser = { 0 };
  PipsumRoll *roll =
      pipsum_scanner_init (&parser.scanner, text, error) ? parse_roll (&parser) : NULL;

  if (roll == NULL && place != NULL)
    *place = parser.scanner.fault;
  pipsum_scanner_clear (&parser.scanner);
  return roll;
}

PipsumRoll *
pipsum_roll_new_plain (guint dice, guint sides, GError **error)
{
  g_autofree char *text = g_strdup_printf ("%ud%u", dice, sides);

  return pipsum_roll_parse (text, NULL, error);
}

GPtrArray *
pipsum_roll_parse_all (const char *const *texts, GError **error)
{
  g_autoptr (GPtrArray) rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);

  for (; *texts != NULL; texts++)
    {
      PipsumPlace place = { 0, 0 };
      PipsumRoll *roll = pipsum_roll_parse (*texts, &place, error);

      if (roll == NULL)
        {
          pipsum_error_mark_place (error, *texts, place);
          return NULL;
        }
      g_ptr_array_add (rolls, roll);
    }
  return g_steal_pointer (&rolls);
}
