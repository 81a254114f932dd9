/* An event that has been pointed at has the form "(base or added) and not removed", where the last
 * two are sets of scores and any of the three may be missing. */

#include "core/query/pointing.h"

/* Adds the runs of @event to @runs, if it is a set of scores. */
static gboolean
read_runs (const PipsumEvent *event, PipsumUnits units, GArray *runs)
{
  const PipsumCondition *is = &event->is;
  const gboolean scores = is->subject == PIPSUM_SUBJECT_SCORE || units.sum == units.score;
  PipsumRange run;

  if (event->need == PIPSUM_NEED_SCORE && is->kind == PIPSUM_EVENT_IN && scores)
    for (guint i = 0; i < is->n_values; i += 2)
      {
        run = pipsum_values_place (&is->values[i], units.score);
        g_array_append_val (runs, run);
      }
  else if (pipsum_event_get_range (event, units, &run) && run.from != PIPSUM_OPEN_BELOW
           && run.to != PIPSUM_OPEN_ABOVE)
    g_array_append_val (runs, run);
  else
    return FALSE;
  return TRUE;
}

/* @event without a last part that is such a set, or for "and" the negation of one. */
static PipsumEvent *
split_off (const PipsumEvent *event, PipsumEventKind kind, PipsumUnits units, GArray *runs)
{
  const PipsumEvent *last;

  if (event == NULL || (kind == PIPSUM_EVENT_OR && read_runs (event, units, runs)))
    return NULL;
  if (event->is.kind != kind)
    return pipsum_event_ref (event);
  last = pipsum_event_get_part (event, event->parts->len - 1);
  if (kind == PIPSUM_EVENT_OR ? read_runs (last, units, runs)
                              : last->is.kind == PIPSUM_EVENT_NOT
                                    && read_runs (pipsum_event_get_part (last, 0), units, runs))
    return pipsum_event_with_part (event, event->parts->len - 1, NULL);
  return pipsum_event_ref (event);
}

static int
compare_runs (gconstpointer a, gconstpointer b)
{
  const PipsumRange *first = a;
  const PipsumRange *second = b;

  return (first->from > second->from) - (first->from < second->from);
}

/* @run starts no lower than any of @runs. */
static void
append_run (GArray *runs, PipsumRange run)
{
  PipsumRange *last = runs->len > 0 ? &g_array_index (runs, PipsumRange, runs->len - 1) : NULL;

  if (pipsum_range_is_empty (run))
    return;
  if (last != NULL && run.from <= last->to + 1)
    last->to = MAX (last->to, run.to);
  else
    g_array_append_val (runs, run);
}

/* The set of @runs with @score @inside or not; NULL if that is empty. */
static PipsumEvent *
new_set (GArray *runs, gint64 score, gboolean inside, gint64 unit)
{
  const PipsumRange parts[] = { { PIPSUM_OPEN_BELOW, score - 1 },
                                { score + 1, PIPSUM_OPEN_ABOVE } };
  g_autoptr (GArray) tidy = g_array_new (FALSE, FALSE, sizeof (PipsumRange));

  g_array_sort (runs, compare_runs);
  for (guint part = 0; part < G_N_ELEMENTS (parts); part++)
    {
      if (part == 1 && inside)
        append_run (tidy, PIPSUM_RANGE (score, score));
      for (guint i = 0; i < runs->len; i++)
        append_run (tidy,
                    pipsum_range_intersect (g_array_index (runs, PipsumRange, i), parts[part]));
    }
  return tidy->len > 0 ? pipsum_event_new_scores ((PipsumRange *) tidy->data, tidy->len, unit)
                       : NULL;
}

/* Whether @base alone is sure to leave the score of @outcome @inside, or else outside. */
static gboolean
is_settled (const PipsumEvent *base, const PipsumOutcome *outcome, gboolean inside)
{
  if (base == NULL)
    return !inside;
  return base->need == PIPSUM_NEED_SCORE && pipsum_event_holds (base, outcome) == inside;
}

PipsumEvent *
pipsum_event_with_score (const PipsumEvent *event, const PipsumDistribution *distribution,
                         gint64 score, gboolean inside, GError **error)
{
  const PipsumUnits units = pipsum_outcome_of_faces (distribution, NULL).units;
  g_autoptr (GArray) added = g_array_new (FALSE, FALSE, sizeof (PipsumRange));
  g_autoptr (GArray) removed = g_array_new (FALSE, FALSE, sizeof (PipsumRange));
  g_autoptr (PipsumEvent) rest = split_off (event, PIPSUM_EVENT_AND, units, removed);
  g_autoptr (PipsumEvent) base = split_off (rest, PIPSUM_EVENT_OR, units, added);
  const gboolean settled =
      is_settled (base, &(PipsumOutcome){ .score = score, .units = units }, inside);
  g_autoptr (PipsumEvent) more = new_set (added, score, inside && !settled, units.score);
  g_autoptr (PipsumEvent) fewer = new_set (removed, score, !inside && !settled, units.score);
  g_autoptr (PipsumEvent) others = fewer != NULL ? pipsum_event_new_not (fewer) : NULL;
  g_autoptr (PipsumEvent) most = pipsum_event_new_join (PIPSUM_EVENT_OR, base, more);
  g_autoptr (PipsumEvent) result = most != NULL
                                       ? pipsum_event_new_join (PIPSUM_EVENT_AND, most, others)
                                       : pipsum_event_new_scores (NULL, 0, units.score);

  return pipsum_event_check_text (result, error) ? g_steal_pointer (&result) : NULL;
}
