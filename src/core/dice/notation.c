#include "core/dice/notation.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/dice/parser.h"
#include "core/number/readable.h"

/* How much of a long roll is shown on each side of the start of a fault, in characters. */
#define CONTEXT 36
#define INDENT "  "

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
