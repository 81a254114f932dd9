#include "core/base/error.h"

/* How much of a long text is shown on each side of the start of a fault, in characters. */
#define CONTEXT 36
#define INDENT "  "

G_DEFINE_QUARK (pipsum_error, pipsum_error)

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

void
pipsum_error_mark_place (GError **error, const char *text, PipsumPlace place)
{
  g_autoptr (GError) cause = error != NULL ? g_steal_pointer (error) : NULL;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *marked = mark_place (valid, place);

  if (cause != NULL)
    g_set_error (error, cause->domain, cause->code, "%s\n%s", cause->message, marked);
}
