#include "experiment/frequencies.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/query/subset.h"
#include "experiment/counter.h"

/* A throw that is tested takes about this many times as long as one that is only counted. */
#define COST_OF_TESTING 4
#define SECONDS_BETWEEN_REPORTS 0.002

PipsumFrequencies *
pipsum_frequencies_ref (const PipsumFrequencies *self)
{
  return g_atomic_rc_box_acquire ((PipsumFrequencies *) self);
}

static void
frequencies_clear (gpointer data)
{
  PipsumFrequencies *self = data;

  pipsum_tally_free (self->rolls);
  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    g_clear_pointer (&self->hits[hit], pipsum_tally_free);
  g_clear_pointer (&self->trace, g_array_unref);
  g_clear_pointer (&self->thrower, pipsum_thrower_free);
}

void
pipsum_frequencies_unref (PipsumFrequencies *self)
{
  g_atomic_rc_box_release_full (self, frequencies_clear);
}

double
pipsum_frequencies_get_share (const PipsumFrequencies *self, PipsumHit hit, PipsumRange range)
{
  const guint64 n_hits =
      self->hits[hit] != NULL ? pipsum_tally_count_range (self->hits[hit], range) : 0;

  return n_hits > 0 ? (double) n_hits / (double) pipsum_tally_count_range (self->rolls, range) : 0;
}

/* With no hits yet for each of @events that is not NULL. */
static PipsumFrequencies *
frequencies_new (const PipsumEvent *const events[2], const PipsumTally *rolls)
{
  PipsumFrequencies *self = g_atomic_rc_box_new0 (PipsumFrequencies);

  self->rolls = pipsum_tally_copy (rolls);
  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    if (hit < PIPSUM_HIT_BOTH ? events[hit] != NULL : events[0] != NULL && events[1] != NULL)
      self->hits[hit] = pipsum_tally_new ();
  return self;
}

static void
judge (const PipsumEvent *const events[2], const PipsumOutcome *outcome,
       gboolean happened[PIPSUM_N_HITS])
{
  for (PipsumHit hit = 0; hit < PIPSUM_HIT_BOTH; hit++)
    happened[hit] = events[hit] != NULL && pipsum_event_holds (events[hit], outcome);
  happened[PIPSUM_HIT_BOTH] = happened[PIPSUM_HIT_A] && happened[PIPSUM_HIT_B];
}

static const PipsumEvent *
if_about_score (const PipsumEvent *event)
{
  return event != NULL && event->need == PIPSUM_NEED_SCORE ? event : NULL;
}

PipsumFrequencies *
pipsum_frequencies_new (const PipsumDistribution *distribution, PipsumEvent *const events[2],
                        const PipsumTally *tally)
{
  const PipsumEvent *const told[] = { if_about_score (events[0]), if_about_score (events[1]) };
  PipsumFrequencies *self = frequencies_new (told, tally);
  PipsumOutcome outcome = pipsum_outcome_of_faces (distribution, NULL);
  gsize n_rows = 0;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (tally, PIPSUM_RANGE_ALL, &n_rows);

  for (gsize i = 0; i < n_rows; i++)
    {
      gboolean happened[PIPSUM_N_HITS];

      outcome.score = rows[i].sum;
      judge (told, &outcome, happened);
      for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
        if (happened[hit])
          pipsum_tally_set (self->hits[hit], rows[i].sum, rows[i].count, NULL);
    }
  return self;
}

typedef struct
{
  const PipsumRoll *roll;
  const PipsumEvent *events[2];
  PipsumThrower *thrower;
  PipsumOutcome outcome;
  PipsumCounter *counters[PIPSUM_N_HITS];
  guint64 n_rolls;
  guint64 n_in_a;
} Replay;

static void
replay_until (Replay *self, guint64 n_rolls)
{
  for (; self->n_rolls < n_rolls; self->n_rolls++)
    {
      gboolean happened[PIPSUM_N_HITS];

      self->outcome.faces = pipsum_thrower_next_faces (self->thrower);
      self->outcome.score = pipsum_roll_score (self->roll, self->outcome.faces, NULL);
      judge (self->events, &self->outcome, happened);
      for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
        if (happened[hit])
          ++*pipsum_counter_at (self->counters[hit], self->outcome.score);
      self->n_in_a += happened[PIPSUM_HIT_A];
    }
}

/* @trace has all of the simulation's points up to the rolls made so far. */
static gboolean
replay_trace (Replay *self, const PipsumSimulation *simulation, GArray *trace,
              PipsumProgress *progress, GError **error)
{
  const guint64 longest =
      (guint64) (SECONDS_BETWEEN_REPORTS / pipsum_simulation_estimate (self->roll, 1)) + 1;
  gsize n_marks = 0;
  const PipsumTracePoint *marks = pipsum_simulation_get_trace (simulation, &n_marks);

  while (trace->len < n_marks)
    {
      PipsumTracePoint point = marks[trace->len];

      if (!pipsum_progress_report (
              progress, (double) self->n_rolls / (double) marks[n_marks - 1].n_rolls, error))
        return FALSE;
      replay_until (self, MIN (point.n_rolls, self->n_rolls + longest));
      point.mean = (double) self->n_in_a / (double) self->n_rolls;
      if (self->n_rolls == point.n_rolls)
        g_array_append_val (trace, point);
    }
  return TRUE;
}

static void
go_on_from (PipsumFrequencies *self, const PipsumFrequencies *earlier,
            const PipsumSimulation *simulation)
{
  gsize n_marks = 0;
  const PipsumTracePoint *marks = pipsum_simulation_get_trace (simulation, &n_marks);
  const guint64 n_rolls = pipsum_tally_get_n_rolls (earlier->rolls);
  guint n_kept = 0;

  while (n_kept < n_marks && marks[n_kept].n_rolls <= n_rolls)
    n_kept++;
  g_array_append_vals (self->trace, earlier->trace->data, n_kept);
  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    if (self->hits[hit] != NULL)
      pipsum_tally_merge (self->hits[hit], earlier->hits[hit], NULL);
}

static gboolean
replay (PipsumFrequencies *self, Replay *state, const PipsumSimulation *simulation,
        PipsumProgress *progress, GError **error)
{
  gboolean done;

  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    state->counters[hit] = pipsum_counter_new (pipsum_roll_get_span (state->roll));
  done = replay_trace (state, simulation, self->trace, progress, error);
  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    {
      g_autoptr (PipsumCounter) counter = state->counters[hit];
      g_autoptr (PipsumTally) more = pipsum_counter_dup_tally (counter);

      if (self->hits[hit] != NULL)
        pipsum_tally_merge (self->hits[hit], more, NULL);
    }
  return done;
}

PipsumFrequencies *
pipsum_frequencies_new_replay (const PipsumDistribution *distribution, PipsumEvent *const events[2],
                               const PipsumSimulation *simulation, const PipsumFrequencies *earlier,
                               PipsumProgress *progress, GError **error)
{
  const PipsumTally *rolls = pipsum_simulation_get_tally (simulation);
  const guint64 n_rolls = pipsum_tally_get_n_rolls (rolls);
  const gboolean goes_on = earlier != NULL && earlier->thrower != NULL
                           && pipsum_tally_get_n_rolls (earlier->rolls) <= n_rolls;
  Replay state = { pipsum_distribution_get_roll (distribution),
                   { events[0], events[1] },
                   .outcome = pipsum_outcome_of_faces (distribution, NULL),
                   .n_rolls = goes_on ? pipsum_tally_get_n_rolls (earlier->rolls) : 0 };
  g_autoptr (PipsumFrequencies) self = frequencies_new (state.events, rolls);

  if (COST_OF_TESTING * pipsum_simulation_estimate (state.roll, n_rolls - state.n_rolls)
      > PIPSUM_MAX_SECONDS)
    {
      g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                           _ ("There are too many rolls to go through one by one."));
      return NULL;
    }
  self->trace = g_array_new (FALSE, FALSE, sizeof (PipsumTracePoint));
  self->thrower = goes_on
                      ? pipsum_thrower_copy (earlier->thrower)
                      : pipsum_thrower_new (state.roll, pipsum_simulation_get_seed (simulation));
  if (goes_on)
    go_on_from (self, earlier, simulation);
  state.thrower = self->thrower;
  state.outcome.n_faces = pipsum_roll_get_n_dice (state.roll);
  state.n_in_a = events[0] != NULL ? pipsum_tally_get_n_rolls (self->hits[PIPSUM_HIT_A]) : 0;
  return replay (self, &state, simulation, progress, error) ? g_steal_pointer (&self) : NULL;
}
