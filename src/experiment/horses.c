#include "experiment/horses.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/query/first-home.h"
#include "core/query/readable-chance.h"

gboolean
pipsum_lanes_init (PipsumLanes *self, const PipsumDistribution *distribution, GError **error)
{
  const gint64 n_scores = (gint64) pipsum_distribution_get_n_rows (distribution);
  const PipsumRange span = pipsum_distribution_get_span (distribution);
  const gint64 first = MIN (1, span.from);
  const gint64 n_numbers = span.to - first + 1;
  const gboolean numbered = n_numbers <= PIPSUM_MAX_LANES && 4 * (n_numbers - n_scores) <= n_numbers
                            && !pipsum_distribution_get_scale (distribution).mean;

  self->count = 0;
  if (n_scores > PIPSUM_MAX_LANES)
    {
      g_autofree char *number = pipsum_readable_integer (n_scores);

      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                   ngettext ("This roll has %1$s score, and the track has only %2$d lanes.",
                             "This roll has %1$s scores, and the track has only %2$d lanes.",
                             n_scores),
                   number, PIPSUM_MAX_LANES);
      return FALSE;
    }
  self->count = numbered ? n_numbers : n_scores;
  for (guint i = 0; i < self->count; i++)
    self->scores[i] = numbered ? first + i : pipsum_distribution_get_sum (distribution, i);
  return TRUE;
}

guint
pipsum_lanes_find (const PipsumLanes *self, gint64 score)
{
  guint lane = 0;

  while (lane + 1 < self->count && self->scores[lane] != score)
    lane++;
  return lane;
}

PipsumStandings *
pipsum_standings_new (void)
{
  return g_atomic_rc_box_new0 (PipsumStandings);
}

PipsumStandings *
pipsum_standings_new_after (const PipsumStandings *before, guint lane, PipsumThrow *throw)
{
  PipsumStandings *self = g_atomic_rc_box_dup (sizeof *before, (PipsumStandings *) before);

  self->before = pipsum_standings_ref (before);
  self->throw = throw;
  self->mover = lane;
  self->n_throws++;
  self->steps[lane]++;
  self->lead = MAX (self->lead, self->steps[lane]);
  return self;
}

PipsumStandings *
pipsum_standings_ref (const PipsumStandings *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
standings_clear (gpointer data)
{
  PipsumStandings *self = data;

  g_clear_pointer (&self->before, pipsum_standings_unref);
  g_clear_pointer (&self->throw, pipsum_throw_free);
}

void
pipsum_standings_unref (PipsumStandings *self)
{
  g_atomic_rc_box_release_full (self, standings_clear);
}

const PipsumStandings *
pipsum_standings_stop_at (const PipsumStandings *self, guint length)
{
  while (self->before != NULL && self->before->lead >= length)
    self = self->before;
  return self;
}

PipsumWins *
pipsum_wins_ref (const PipsumWins *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
wins_clear (gpointer data)
{
  for (guint i = 0; i < PIPSUM_MAX_LANES; i++)
    g_free (((PipsumWins *) data)->percentages[i]);
}

void
pipsum_wins_unref (PipsumWins *self)
{
  g_atomic_rc_box_release_full (self, wins_clear);
}

PipsumHorses *
pipsum_horses_copy (const PipsumHorses *self)
{
  const PipsumHorses copy = { pipsum_distribution_ref (self->distribution), self->lanes,
                              self->length, pipsum_standings_ref (self->standings),
                              self->wins != NULL ? pipsum_wins_ref (self->wins) : NULL };

  return g_memdup2 (&copy, sizeof copy);
}

void
pipsum_horses_clear (PipsumHorses *self)
{
  g_clear_pointer (&self->distribution, pipsum_distribution_unref);
  g_clear_pointer (&self->standings, pipsum_standings_unref);
  g_clear_pointer (&self->wins, pipsum_wins_unref);
}

void
pipsum_horses_free (PipsumHorses *self)
{
  pipsum_horses_clear (self);
  g_free (self);
}

gboolean
pipsum_horses_have_finished (const PipsumHorses *self)
{
  return self->standings->lead >= self->length;
}

char *
pipsum_horses_dup_name (const PipsumHorses *self, guint lane)
{
  return pipsum_scale_dup_score (pipsum_distribution_get_scale (self->distribution),
                                 self->lanes.scores[lane]);
}

gboolean
pipsum_horses_check_many (const PipsumHorses *self, GError **error)
{
  const double most_throws = (double) PIPSUM_N_RACES * self->lanes.count * self->length;
  const double seconds =
      most_throws * pipsum_thrower_estimate (pipsum_distribution_get_roll (self->distribution))
      + pipsum_first_home_estimate (self->distribution, self->length);

  if (seconds <= PIPSUM_MAX_SECONDS)
    return TRUE;
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                       _ ("These races would take too long. Try fewer dice or a shorter track."));
  return FALSE;
}

static guint
run_to_the_end (const PipsumHorses *self, PipsumThrower *thrower)
{
  guint steps[PIPSUM_MAX_LANES] = { 0 };
  guint lane;

  do
    {
      gint64 score = 0;

      pipsum_thrower_next_sums (thrower, &score, 1);
      lane = pipsum_lanes_find (&self->lanes, score);
    }
  while (++steps[lane] < self->length);
  return lane;
}

static double
approximate (const PipsumChance *chance)
{
  long ways_exponent = 0;
  long outcomes_exponent = 0;
  const double ways = mpz_get_d_2exp (&ways_exponent, pipsum_chance_get_ways (chance));
  const double outcomes = mpz_get_d_2exp (&outcomes_exponent, pipsum_chance_get_outcomes (chance));

  return scalbln (ways / outcomes, ways_exponent - outcomes_exponent);
}

PipsumWins *
pipsum_horses_run_many (const PipsumHorses *self, guint32 seed, PipsumProgress *progress,
                        GError **error)
{
  g_autoptr (PipsumThrower) thrower =
      pipsum_thrower_new (pipsum_distribution_get_roll (self->distribution), seed);
  g_autoptr (PipsumWins) wins = g_atomic_rc_box_new0 (PipsumWins);
  g_autoptr (GPtrArray) chances = pipsum_first_home_compute (
      self->distribution, self->lanes.scores, self->lanes.count, self->length, progress, error);

  if (chances == NULL)
    return NULL;
  for (guint lane = 0; lane < self->lanes.count; lane++)
    {
      wins->chances[lane] = approximate (chances->pdata[lane]);
      wins->percentages[lane] = pipsum_readable_chance (chances->pdata[lane], PIPSUM_FORM_PERCENT);
    }
  for (guint race = 0; race < PIPSUM_N_RACES; race++)
    {
      if (!pipsum_progress_check (progress, error))
        return NULL;
      wins->counts[run_to_the_end (self, thrower)]++;
    }
  return g_steal_pointer (&wins);
}
