#include "core/event/event-private.h"

#include "core/base/limits.h"

const char *const pipsum_event_words[] = { "=",      "!=",       "<",    "<=",        ">",
                                           ">=",     "in",       "even", "odd",       "prime",
                                           "square", "multiple", "same", "different", "[",
                                           "not",    "and",      "or" };
const char *const pipsum_subject_words[] = { "score", "sum", "any", "all", "die" };

static void
append_value (GString *text, const char *before, PipsumValue value)
{
  g_string_append_printf (text, "%s%" G_GINT64_FORMAT, before, value.top);
  if (value.bottom != 1)
    g_string_append_printf (text, "/%" G_GINT64_FORMAT, value.bottom);
}

static void
append_set (GString *text, const PipsumCondition *is)
{
  g_string_append (text, " {");
  for (guint i = 0; i < is->n_values; i += 2)
    {
      append_value (text, i > 0 ? "," : "", is->values[i]);
      if (memcmp (&is->values[i], &is->values[i + 1], sizeof (PipsumValue)) != 0)
        append_value (text, "..", is->values[i + 1]);
    }
  g_string_append_c (text, '}');
}

static void
append_test (GString *text, const PipsumCondition *is)
{
  g_string_append (text, pipsum_subject_words[is->subject]);
  if (is->subject == PIPSUM_SUBJECT_DIE)
    g_string_append_printf (text, "%u", is->die);
  g_string_append_printf (text, " %s", pipsum_event_words[is->kind]);
  if (is->kind == PIPSUM_EVENT_IN)
    append_set (text, is);
  else if (is->other_die > 0)
    g_string_append_printf (text, " die%u", is->other_die);
  else if (is->n_values > 0)
    append_value (text, " ", is->values[0]);
}

static void
append_outcome (GString *text, const PipsumCondition *is)
{
  for (guint i = 0; i < is->n_values; i++)
    append_value (text, i > 0 ? "," : "[", is->values[i]);
  g_string_append_c (text, ']');
}

/* The kinds are listed by how tightly they bind. */
static void
append_parts (GString *text, const PipsumEvent *self)
{
  for (guint i = 0; i < self->parts->len; i++)
    {
      const PipsumEvent *part = pipsum_event_get_part (self, i);

      if (i > 0 || self->is.kind == PIPSUM_EVENT_NOT)
        g_string_append_printf (text, "%s%s ", i > 0 ? " " : "", pipsum_event_words[self->is.kind]);
      g_string_append_printf (text, part->is.kind > self->is.kind ? "(%s)" : "%s", part->text);
    }
}

char *
pipsum_event_spell (const PipsumEvent *self)
{
  GString *text = g_string_new (NULL);

  if (self->parts != NULL)
    append_parts (text, self);
  else if (self->is.kind == PIPSUM_EVENT_OUTCOME)
    append_outcome (text, &self->is);
  else if (self->is.kind >= PIPSUM_EVENT_SAME)
    g_string_append (text, pipsum_event_words[self->is.kind]);
  else
    append_test (text, &self->is);

  if (text->len > PIPSUM_MAX_CHARACTERS)
    g_string_replace (text, " ", "", 0);
  return g_string_free (text, FALSE);
}
