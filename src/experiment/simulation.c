#include "experiment/simulation.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/meter.h"
#include "core/number/readable.h"
#include "experiment/counter.h"

/* The points of the trace lie 1 part in this many apart. */
#define TRACE_SPACING 128
#define SECONDS_BETWEEN_REPORTS 0.002

struct _PipsumSimulation
{
  PipsumRoll *roll;
  guint32 seed;
  PipsumThrower *thrower;
  PipsumTally *tally;
  PipsumGroups *groups;

  guint64 n_rolls; /* ahead of the tally during a batch */
  guint64 excess;  /* the total of the sums, each less the lowest possible */
  GArray *trace;   /* the marks that were reached, and then the last roll unless it is one */
  guint n_marks;
  guint64 next_mark;
};

PipsumSimulation *
pipsum_simulation_new (const PipsumRoll *roll, guint32 seed)
{
  PipsumSimulation *self = g_new0 (PipsumSimulation, 1);

  self->roll = pipsum_roll_ref (roll);
  self->seed = seed;
  self->groups = pipsum_groups_new ();
  self->thrower = pipsum_thrower_new (roll, seed);
  self->tally = pipsum_tally_new ();
  self->trace = g_array_new (FALSE, FALSE, sizeof (PipsumTracePoint));
  self->next_mark = 1;
  return self;
}

PipsumSimulation *
pipsum_simulation_copy (const PipsumSimulation *self)
{
  PipsumSimulation *copy = g_memdup2 (self, sizeof *self);

  copy->roll = pipsum_roll_ref (self->roll);
  copy->thrower = pipsum_thrower_copy (self->thrower);
  copy->tally = pipsum_tally_copy (self->tally);
  copy->groups = pipsum_groups_ref (self->groups);
  copy->trace = g_array_copy (self->trace);
  return copy;
}

void
pipsum_simulation_free (PipsumSimulation *self)
{
  g_array_unref (self->trace);
  pipsum_groups_unref (self->groups);
  pipsum_tally_free (self->tally);
  pipsum_thrower_free (self->thrower);
  pipsum_roll_unref (self->roll);
  g_free (self);
}

double
pipsum_simulation_estimate (const PipsumRoll *roll, guint64 n_rolls)
{
  return pipsum_thrower_estimate (roll) * n_rolls;
}

guint64
pipsum_simulation_get_max_batch (const PipsumRoll *roll)
{
  guint64 most = (guint64) (PIPSUM_MAX_SECONDS / pipsum_thrower_estimate (roll));
  guint64 scale = 1;

  /* An estimate deserves no more than two digits. */
  for (; most >= 100; most /= 10)
    scale *= 10;
  return CLAMP (most * scale, 1, PIPSUM_MAX_TALLY);
}

gboolean
pipsum_simulation_check (const PipsumSimulation *self, guint64 n_rolls, GError **error)
{
  const guint64 most = pipsum_simulation_get_max_batch (self->roll);
  g_autofree char *limit = NULL;

  if (n_rolls <= most)
    return pipsum_tally_check_room (self->n_rolls, n_rolls, error);

  limit = pipsum_readable_integer ((gint64) most);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("So many rolls would take too long. The limit on work is %1$d seconds, which for "
                  "these dice is a batch of %2$s."),
               PIPSUM_MAX_SECONDS, limit);
  return FALSE;
}

/* Takes note of @n_rolls more, which do not pass the next mark. */
static void
advance (PipsumSimulation *self, guint64 n_rolls, guint64 excess)
{
  PipsumTracePoint point;

  self->n_rolls += n_rolls;
  self->excess += excess;
  point.n_rolls = self->n_rolls;
  point.mean = pipsum_roll_get_span (self->roll).from + (double) self->excess / self->n_rolls;

  g_array_set_size (self->trace, self->n_marks);
  g_array_append_val (self->trace, point);
  if (self->n_rolls == self->next_mark)
    {
      self->n_marks++;
      self->next_mark += MAX (self->next_mark / TRACE_SPACING, 1);
    }
}

static void
roll_stretch (PipsumSimulation *self, guint64 n_rolls, PipsumCounter *counter)
{
  gint64 sums[64];
  guint64 excess = 0;

  for (guint64 done = 0; done < n_rolls; done += G_N_ELEMENTS (sums))
    {
      const gsize n_sums = MIN (n_rolls - done, G_N_ELEMENTS (sums));

      pipsum_thrower_next_sums (self->thrower, sums, n_sums);
      for (gsize i = 0; i < n_sums; i++)
        {
          ++*pipsum_counter_at (counter, sums[i]);
          excess += sums[i] - counter->span.from;
        }
    }
  advance (self, n_rolls, excess);
}

/* Returns the rolls made, which are fewer than @n_rolls if it is cancelled. */
static PipsumTally *
run_batch (PipsumSimulation *self, guint64 n_rolls, PipsumProgress *progress, GError **error)
{
  const guint64 longest =
      (guint64) (SECONDS_BETWEEN_REPORTS / pipsum_thrower_estimate (self->roll)) + 1;
  g_autoptr (PipsumCounter) counter = pipsum_counter_new (pipsum_roll_get_span (self->roll));
  PipsumTally *batch;
  guint64 done = 0;

  while (done < n_rolls && pipsum_progress_report (progress, (double) done / n_rolls, error))
    {
      const guint64 stretch = MIN (MIN (n_rolls - done, longest), self->next_mark - self->n_rolls);

      roll_stretch (self, stretch, counter);
      done += stretch;
    }

  batch = pipsum_counter_dup_tally (counter);
  pipsum_tally_merge (self->tally, batch, NULL);
  return batch;
}

gboolean
pipsum_simulation_run (PipsumSimulation *self, guint64 n_rolls, PipsumProgress *progress,
                       GError **error)
{
  g_autoptr (PipsumTally) batch = NULL;

  if (!pipsum_simulation_check (self, n_rolls, error))
    return FALSE;
  batch = run_batch (self, n_rolls, progress, error);
  return pipsum_tally_get_n_rolls (batch) == n_rolls;
}

gboolean
pipsum_simulation_run_groups (PipsumSimulation *self, guint n_groups, guint64 n_each,
                              PipsumProgress *progress, GError **error)
{
  g_auto (PipsumMeter) meter = pipsum_meter_start (progress, n_groups);

  g_return_val_if_fail (self->n_rolls == 0, FALSE);

  if (!pipsum_simulation_check (self, n_groups * n_each, error))
    return FALSE;
  g_clear_pointer (&self->groups, pipsum_groups_unref);
  self->groups = pipsum_groups_new ();
  for (guint i = 0; i < n_groups; i++)
    {
      g_autoptr (PipsumTally) batch =
          run_batch (self, n_each, pipsum_meter_allot (&meter, 1), error);

      if (pipsum_tally_get_n_rolls (batch) < n_each)
        return FALSE;
      pipsum_groups_append (self->groups, NULL, batch, NULL);
    }
  return TRUE;
}

PipsumThrow *
pipsum_simulation_throw (PipsumSimulation *self, GError **error)
{
  PipsumThrow *result;

  if (!pipsum_tally_check_room (self->n_rolls, 1, error))
    return NULL;

  result = pipsum_thrower_next_throw (self->thrower);
  pipsum_tally_add (self->tally, result->sum, 1, NULL);
  advance (self, 1, result->sum - pipsum_roll_get_span (self->roll).from);
  return result;
}

guint32
pipsum_simulation_get_seed (const PipsumSimulation *self)
{
  return self->seed;
}

const PipsumGroups *
pipsum_simulation_get_groups (const PipsumSimulation *self)
{
  const guint64 n_grouped = pipsum_tally_get_n_rolls (pipsum_groups_get_total (self->groups));

  return n_grouped > 0 && n_grouped == self->n_rolls ? self->groups : NULL;
}

const PipsumTally *
pipsum_simulation_get_tally (const PipsumSimulation *self)
{
  return self->tally;
}

const PipsumTracePoint *
pipsum_simulation_get_trace (const PipsumSimulation *self, gsize *n_points)
{
  *n_points = self->trace->len;
  return (const PipsumTracePoint *) self->trace->data;
}
