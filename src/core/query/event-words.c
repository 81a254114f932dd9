#include "core/query/event-words.h"

#include <glib/gi18n.h>

#define MOST_CHARACTERS 140

/* Each test, and its negation. */
static const char *const tests[][2] = {
  /* Translators: clauses that describe an event. The first part is a subject such as "the sum" or
   * "at least one die", and any second part is a number or "die 2". */
  [PIPSUM_EVENT_EQUAL] = { N_ ("%1$s is %2$s"), N_ ("%1$s is not %2$s") },
  [PIPSUM_EVENT_UNEQUAL] = { N_ ("%1$s is not %2$s"), N_ ("%1$s is %2$s") },
  [PIPSUM_EVENT_BELOW] = { N_ ("%1$s is below %2$s"), N_ ("%1$s is at least %2$s") },
  [PIPSUM_EVENT_AT_MOST] = { N_ ("%1$s is at most %2$s"), N_ ("%1$s is above %2$s") },
  [PIPSUM_EVENT_ABOVE] = { N_ ("%1$s is above %2$s"), N_ ("%1$s is at most %2$s") },
  [PIPSUM_EVENT_AT_LEAST] = { N_ ("%1$s is at least %2$s"), N_ ("%1$s is below %2$s") },
  [PIPSUM_EVENT_IN] = { N_ ("%1$s is %2$s"), N_ ("%1$s is not %2$s") },
  [PIPSUM_EVENT_EVEN] = { N_ ("%1$s is even"), N_ ("%1$s is not even") },
  [PIPSUM_EVENT_ODD] = { N_ ("%1$s is odd"), N_ ("%1$s is not odd") },
  [PIPSUM_EVENT_PRIME] = { N_ ("%1$s is prime"), N_ ("%1$s is not prime") },
  [PIPSUM_EVENT_SQUARE] = { N_ ("%1$s is a square"), N_ ("%1$s is not a square") },
  [PIPSUM_EVENT_MULTIPLE] = { N_ ("%1$s is a multiple of %2$s"),
                              N_ ("%1$s is not a multiple of %2$s") },
  [PIPSUM_EVENT_SAME] = { N_ ("the dice are all alike"), N_ ("the dice are not all alike") },
  [PIPSUM_EVENT_DIFFERENT] = { N_ ("the dice are all different"), N_ ("some dice are alike") },
  [PIPSUM_EVENT_OUTCOME] = { N_ ("%1$s is %2$s"), N_ ("%1$s is not %2$s") },
};

static char *dup_clause (const PipsumEvent *self, PipsumScale scale, gboolean negated);

static const char *
name_score (PipsumScale scale)
{
  static const char *const names[] = {
    [PIPSUM_SCORING_SUM] = N_ ("the sum"),
    [PIPSUM_SCORING_DIFFERENCE] = N_ ("the difference"),
    [PIPSUM_SCORING_PRODUCT] = N_ ("the product"),
    [PIPSUM_SCORING_HIGHEST] = N_ ("the highest die"),
    [PIPSUM_SCORING_LOWEST] = N_ ("the lowest die"),
  };

  if (scale.mean)
    return _ ("the mean");
  if (scale.scoring < G_N_ELEMENTS (names))
    return _ (names[scale.scoring]);
  return g_strcmp0 (scale.noun, _ ("Sixes")) == 0 ? _ ("the number of sixes") : _ ("the score");
}

static char *
dup_die (guint die)
{
  return g_strdup_printf (_ ("die %u"), die);
}

static char *
dup_subject (const PipsumCondition *is, PipsumScale scale, gboolean negated)
{
  if (is->kind == PIPSUM_EVENT_OUTCOME)
    return g_strdup (_ ("the outcome"));
  if (is->subject == PIPSUM_SUBJECT_DIE)
    return dup_die (is->die);
  if (is->subject == PIPSUM_SUBJECT_ANY)
    return g_strdup (negated ? _ ("no die") : _ ("at least one die"));
  if (is->subject == PIPSUM_SUBJECT_ALL)
    return g_strdup (negated ? _ ("not every die") : _ ("every die"));
  return g_strdup (is->subject == PIPSUM_SUBJECT_SUM ? _ ("the sum") : name_score (scale));
}

static char *
dup_value (PipsumValue value)
{
  return pipsum_scale_dup_score ((PipsumScale){ value.bottom }, value.top);
}

/* "2, 5 or 9" */
static char *
join_choices (GPtrArray *choices)
{
  g_autofree char *last = g_ptr_array_steal_index (choices, choices->len - 1);
  /* Translators: what stands between the numbers of a list, as in "2, 5, 9". */
  g_autofree char *others = choices->len > 0 ? g_strjoinv (_ (", "), (GStrv) choices->pdata) : NULL;

  return others != NULL ? g_strdup_printf (_ ("%1$s or %2$s"), others, last)
                        : g_steal_pointer (&last);
}

static char *
dup_set (const PipsumCondition *is)
{
  g_autoptr (GPtrArray) choices = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (const PipsumValue *run = is->values; run < is->values + is->n_values; run += 2)
    {
      g_autofree char *from = dup_value (run[0]);
      g_autofree char *to = dup_value (run[1]);

      g_ptr_array_add (choices, g_str_equal (from, to)
                                    ? g_strdup (from)
                                    : g_strdup_printf (_ ("from %1$s to %2$s"), from, to));
    }
  return join_choices (choices);
}

static char *
dup_outcome (const PipsumCondition *is)
{
  GString *text = g_string_new ("(");

  for (guint i = 0; i < is->n_values; i++)
    {
      g_autofree char *face = dup_value (is->values[i]);

      g_string_append_printf (text, "%s%s", face, i + 1 < is->n_values ? ", " : ")");
    }
  return g_string_free (text, FALSE);
}

static char *
dup_object (const PipsumCondition *is)
{
  if (is->other_die > 0)
    return dup_die (is->other_die);
  if (is->n_values == 0)
    return NULL;
  if (is->kind == PIPSUM_EVENT_OUTCOME)
    return dup_outcome (is);
  return is->kind == PIPSUM_EVENT_IN ? dup_set (is) : dup_value (is->values[0]);
}

/* Takes @object. */
static char *
dup_test (const PipsumCondition *is, PipsumScale scale, gboolean negated, char *object)
{
  const gboolean counted = is->subject == PIPSUM_SUBJECT_ANY || is->subject == PIPSUM_SUBJECT_ALL;
  g_autofree char *subject = dup_subject (is, scale, negated);
  g_autofree char *taken = object;
  GString *text;

  if (is->kind == PIPSUM_EVENT_IN && is->n_values == 0)
    return g_strdup (negated ? _ ("anything happens") : _ ("nothing can happen"));
  text = g_string_new (_ (tests[is->kind][negated && !counted]));
  g_string_replace (text, "%1$s", subject, 1);
  if (taken != NULL)
    g_string_replace (text, "%2$s", taken, 1);
  return g_string_free (text, FALSE);
}

/* "the outcome is (1, 2) or (2, 1)", or NULL if @self is more than such a list. */
static char *
dup_outcomes (const PipsumEvent *self, PipsumScale scale, gboolean negated)
{
  g_autoptr (GPtrArray) choices = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < self->parts->len; i++)
    {
      const PipsumCondition *is = &pipsum_event_get_part (self, i)->is;

      if (self->is.kind != PIPSUM_EVENT_OR || is->kind != PIPSUM_EVENT_OUTCOME)
        return NULL;
      g_ptr_array_add (choices, dup_outcome (is));
    }
  return dup_test (&pipsum_event_get_part (self, 0)->is, scale, negated, join_choices (choices));
}

/* A negation goes down to the parts, by De Morgan's laws. */
static char *
dup_joined (const PipsumEvent *self, PipsumScale scale, gboolean negated)
{
  const gboolean all = (self->is.kind == PIPSUM_EVENT_AND) != negated;
  char *text = NULL;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const PipsumEvent *part = pipsum_event_get_part (self, i);
      const PipsumEvent *inner =
          part->is.kind == PIPSUM_EVENT_NOT ? pipsum_event_get_part (part, 0) : part;
      g_autofree char *before = text;
      g_autofree char *clause = dup_clause (part, scale, negated);
      g_autofree char *shown = g_strdup_printf (inner->parts != NULL ? "(%s)" : "%s", clause);

      text = before == NULL
                 ? g_steal_pointer (&shown)
                 : g_strdup_printf (all ? _ ("%1$s and %2$s") : _ ("%1$s or %2$s"), before, shown);
    }
  return text;
}

static char *
dup_clause (const PipsumEvent *self, PipsumScale scale, gboolean negated)
{
  char *outcomes;

  if (self->parts == NULL)
    return dup_test (&self->is, scale, negated, dup_object (&self->is));
  if (self->is.kind == PIPSUM_EVENT_NOT)
    return dup_clause (pipsum_event_get_part (self, 0), scale, !negated);
  outcomes = dup_outcomes (self, scale, negated);
  return outcomes != NULL ? outcomes : dup_joined (self, scale, negated);
}

char *
pipsum_event_dup_all_words (const PipsumEvent *self, PipsumScale scale)
{
  return dup_clause (self, scale, FALSE);
}

char *
pipsum_event_dup_words (const PipsumEvent *self, PipsumScale scale)
{
  g_autofree char *words = dup_clause (self, scale, FALSE);

  if (g_utf8_strlen (words, -1) <= MOST_CHARACTERS)
    return g_steal_pointer (&words);
  return g_strdup (self->need == PIPSUM_NEED_SCORE ? _ ("the score is one of those selected")
                                                   : _ ("the outcome is one of those selected"));
}
