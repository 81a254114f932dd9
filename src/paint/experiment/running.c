#include "paint/experiment/running.h"

/* The mean of this over the rolls is what is followed. */
static double
get_value (const PipsumObservation *self, gint64 sum)
{
  return self->follow_event
             ? pipsum_frequencies_get_share (self->events, PIPSUM_HIT_A, PIPSUM_RANGE (sum, sum))
             : (double) sum;
}

static long double
add_up (const PipsumObservation *self, const PipsumTally *tally)
{
  gsize n_rows = 0;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (tally, PIPSUM_RANGE_ALL, &n_rows);
  long double total = 0;

  for (gsize i = 0; i < n_rows; i++)
    total += (long double) rows[i].count * get_value (self, rows[i].sum);
  return total;
}

static void
add_point (GArray *points, guint64 n_rolls, long double total)
{
  const PipsumTracePoint point = { n_rolls, (double) (total / MAX (n_rolls, 1)) };

  if (n_rolls > 0)
    g_array_append_val (points, point);
}

static void
follow_groups (const PipsumObservation *self, GArray *points)
{
  guint64 n_rolls = 0;
  long double total = 0;

  for (guint i = 0; i < pipsum_groups_get_length (self->groups); i++)
    {
      const PipsumTally *tally = pipsum_groups_get (self->groups, i)->tally;

      n_rolls += pipsum_tally_get_n_rolls (tally);
      total += add_up (self, tally);
      add_point (points, n_rolls, total);
    }
}

static void
follow_throws (const PipsumObservation *self, GArray *points)
{
  guint64 n_rolls = pipsum_tally_get_n_rolls (self->tally) - self->n_throws;
  long double total = add_up (self, self->tally);

  for (guint i = 0; i < self->n_throws; i++)
    total -= get_value (self, self->throws[i]);
  add_point (points, n_rolls, total);
  for (guint i = 0; i < self->n_throws; i++)
    {
      total += get_value (self, self->throws[i]);
      add_point (points, ++n_rolls, total);
    }
}

GArray *
pipsum_running_dup_points (const PipsumObservation *self)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (PipsumTracePoint));

  if (self->follow_event && self->events == NULL)
    return points;
  if (self->follow_event && self->events->trace != NULL)
    g_array_append_vals (points, self->events->trace->data, self->events->trace->len);
  else if (!self->follow_event && self->simulation != NULL)
    {
      gsize n_points = 0;
      const PipsumTracePoint *trace = pipsum_simulation_get_trace (self->simulation, &n_points);

      g_array_append_vals (points, trace, n_points);
    }
  else if (self->n_throws == 0 && self->groups != NULL
           && pipsum_tally_equal (pipsum_groups_get_total (self->groups), self->tally))
    follow_groups (self, points);
  else
    follow_throws (self, points);
  return points;
}
