#include "cli/values.h"

#include <glib/gi18n.h>

#include "core/dice/notation.h"
#include "core/number/whole-number.h"
#include "files/save.h"

/* Beyond every sum, and short of the values that stand for an open end. */
#define MAX_END G_GINT64_CONSTANT (1000000000000000000)
/* How much of a long roll is shown on each side of the start of a fault, in characters. */
#define CONTEXT 36
#define INDENT "  "

const PipsumOption pipsum_option_from = { "--from", NULL, "A", N_ ("The lowest sum to include") };
const PipsumOption pipsum_option_to = { "--to", NULL, "B", N_ ("The highest sum to include") };
const PipsumOption pipsum_option_output = { "--output", "-o", "FILE",
                                            N_ ("Save to FILE; “-” is standard output") };
const PipsumOption pipsum_option_semicolon = {
  "--semicolon", NULL, NULL, N_ ("Write CSV with semicolons and a decimal comma")
};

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

PipsumRoll *
pipsum_read_roll (const PipsumArguments *arguments, guint index, GError **error)
{
  g_autofree char *text = pipsum_word_dup_text (pipsum_arguments_get_operand (arguments, index));
  g_autoptr (GError) cause = NULL;
  PipsumPlace place = { 0, 0 };
  PipsumRoll *roll = pipsum_roll_parse (text, &place, &cause);

  if (roll == NULL)
    {
      g_autofree char *marked = mark_place (text, place);

      g_set_error (error, cause->domain, cause->code, "%s\n%s", cause->message, marked);
    }
  return roll;
}

PipsumLineup *
pipsum_read_lineup (const PipsumArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);

  for (guint i = 0; i < pipsum_arguments_get_n_operands (arguments); i++)
    {
      PipsumRoll *roll = pipsum_read_roll (arguments, i, error);

      if (roll == NULL)
        return NULL;
      g_ptr_array_add (rolls, roll);
    }
  return pipsum_lineup_new ((const PipsumRoll *const *) rolls->pdata, rolls->len, NULL, NULL,
                            error);
}

gboolean
pipsum_read_whole (const PipsumArguments *arguments, const PipsumOption *option,
                   PipsumRange allowed, gint64 *value, GError **error)
{
  const char *word = pipsum_arguments_get_value (arguments, option);
  g_autofree char *text = NULL;

  if (word == NULL)
    return TRUE;

  text = pipsum_word_dup_text (word);
  if (pipsum_whole_number_parse (text, allowed.from, allowed.to, value, error))
    return TRUE;

  g_prefix_error (error, "%s: ", option->name);
  return FALSE;
}

gboolean
pipsum_read_choice (const PipsumArguments *arguments, const PipsumOption *option, guint *value,
                    GError **error)
{
  const char *word = pipsum_arguments_get_value (arguments, option);
  g_auto (GStrv) choices = g_strsplit (option->placeholder, "|", -1);
  g_autofree char *text = NULL;

  if (word == NULL)
    return TRUE;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], word))
      {
        *value = i;
        return TRUE;
      }

  text = pipsum_word_dup_text (word);
  /* Translators: as in "--format takes one of text|csv|array, not “xml”." */
  return pipsum_arguments_fail (error, _ ("%s takes one of %s, not “%s”."), option->name,
                                option->placeholder, text);
}

gboolean
pipsum_read_range (const PipsumArguments *arguments, PipsumRange *range, GError **error)
{
  const PipsumRange allowed = PIPSUM_RANGE (-MAX_END, MAX_END);

  *range = PIPSUM_RANGE_ALL;
  if (!pipsum_read_whole (arguments, &pipsum_option_from, allowed, &range->from, error)
      || !pipsum_read_whole (arguments, &pipsum_option_to, allowed, &range->to, error))
    return FALSE;

  if (pipsum_range_is_empty (*range))
    return pipsum_arguments_fail (error, _ ("The range is empty: --from is greater than --to."));
  return TRUE;
}

const char *
pipsum_read_output (const PipsumArguments *arguments)
{
  const char *path = pipsum_arguments_get_value (arguments, &pipsum_option_output);

  return path != NULL ? path : PIPSUM_STANDARD_OUTPUT;
}
