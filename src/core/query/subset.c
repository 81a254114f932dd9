#include "core/query/subset.h"

#include <float.h>
#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/count/walk.h"
#include "core/number/readable.h"
#include "core/query/distribution-private.h"
#include "core/query/mean.h"

/* In steps, each of which looks at a die, a limb of a count or a character of the event. */
#define QUICK_WORK 3e5
#define MOST_WORK 5e10
#define ROWS_PER_REPORT 1024

struct _PipsumSubset
{
  PipsumEvent *event;
  PipsumDistribution *distribution;
  PipsumRange range;
  gboolean is_range;

  /* The rest is unused when the event is a range by its words. */
  guint32 *n_met;   /* how many of the first i rows have ways in it */
  mp_limb_t *limbs; /* the ways of each row; NULL if every row is wholly in or out */
  gsize width;      /* of a row, in limbs */
  mpz_t ways;
};

static PipsumUnits
find_units (const PipsumRoll *roll, gboolean mean, gint64 divisor)
{
  return (PipsumUnits){ divisor, mean ? divisor / pipsum_mean_count_dice (roll) : 1 };
}

PipsumOutcome
pipsum_outcome_of_faces (const PipsumDistribution *distribution, const gint64 *faces)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  const PipsumScale scale = pipsum_distribution_get_scale (distribution);
  PipsumOutcome outcome = { faces, .units = find_units (roll, scale.mean, scale.divisor) };

  if (faces != NULL)
    {
      outcome.n_faces = pipsum_roll_get_n_dice (roll);
      outcome.score = pipsum_roll_score (roll, faces, NULL) * outcome.units.sum;
    }
  return outcome;
}

static gboolean
check_walk (const PipsumEvent *event, const PipsumRoll *roll, GError **error)
{
  const gboolean apart = event->need == PIPSUM_NEED_ORDER;
  const double n_steps = pipsum_walk_count_steps (roll, apart);
  g_autofree char *limit = pipsum_readable_integer (PIPSUM_MAX_EVENT_STEPS);

  if (n_steps > PIPSUM_MAX_EVENT_STEPS)
    g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                 apart ? _ ("An event that tells the dice apart works up to %s outcomes. Use fewer "
                            "dice, or ask about the score.")
                       : _ ("An event about faces works up to %s combinations. Use fewer dice, or "
                            "ask about the score."),
                 limit);
  else if (n_steps * pipsum_roll_get_n_dice (roll) > MOST_WORK)
    g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                         _ ("This event would take too long to count. Use fewer dice."));
  else
    return TRUE;
  return FALSE;
}

/* For an event that is not a range. */
static gboolean
check_limits (const PipsumEvent *event, const PipsumRoll *roll, gboolean exact, GError **error)
{
  if (event->need != PIPSUM_NEED_SCORE && !check_walk (event, roll, error))
    return FALSE;
  if (!exact)
    g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                         _ ("With so many dice, an event can only be one range of scores."));
  return exact;
}

gboolean
pipsum_subset_check (const PipsumEvent *event, const PipsumRoll *roll, gboolean mean,
                     GError **error)
{
  const gint64 divisor = mean ? pipsum_mean_find_divisor (&roll, 1, error) : 1;
  PipsumRange range;

  return divisor > 0 && pipsum_distribution_check (roll, error)
         && pipsum_event_check_roll (event, roll, error)
         && (pipsum_event_get_range (event, find_units (roll, mean, divisor), &range)
             || check_limits (event, roll, !pipsum_distribution_would_round (roll), error));
}

gboolean
pipsum_subset_is_quick (const PipsumEvent *event, const PipsumDistribution *distribution)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  double step = (double) strlen (event->text);
  PipsumRange range;

  if (pipsum_event_get_range (event, pipsum_outcome_of_faces (distribution, NULL).units, &range)
      || !check_limits (event, roll, pipsum_distribution_is_exact (distribution), NULL))
    return TRUE;
  step += (double) mpz_size (pipsum_distribution_get_outcomes (distribution));
  if (event->need == PIPSUM_NEED_SCORE)
    return (double) pipsum_distribution_get_n_rows (distribution) * step <= QUICK_WORK;
  return pipsum_walk_count_steps (roll, event->need == PIPSUM_NEED_ORDER)
             * (step + pipsum_roll_get_n_dice (roll))
         <= QUICK_WORK;
}

static gsize
find_row (const PipsumSubset *self, gint64 score)
{
  gsize row = 0;

  pipsum_distribution_find_rows (self->distribution, PIPSUM_RANGE (score, score), &row);
  return row;
}

typedef struct
{
  PipsumSubset *subset;
  PipsumUnits units;
} Counting;

static void
count_step (const PipsumWalkStep *step, gpointer data)
{
  const Counting *counting = data;
  PipsumSubset *self = counting->subset;
  const PipsumOutcome outcome = { step->faces, step->n_faces, step->score * counting->units.sum,
                                  counting->units };
  mp_limb_t *row;

  if (!pipsum_event_holds (self->event, &outcome))
    return;
  row = self->limbs + self->width * find_row (self, outcome.score);
  mpn_add (row, row, (mp_size_t) self->width, mpz_limbs_read (step->ways),
           (mp_size_t) mpz_size (step->ways));
}

static gboolean
count_faces (PipsumSubset *self, PipsumUnits units, PipsumProgress *progress, GError **error)
{
  self->width = mpz_size (pipsum_distribution_get_outcomes (self->distribution));
  self->limbs =
      g_new0 (mp_limb_t, self->width * pipsum_distribution_get_n_rows (self->distribution));
  return pipsum_walk (pipsum_distribution_get_roll (self->distribution),
                      self->event->need == PIPSUM_NEED_ORDER, count_step,
                      &(Counting){ self, units }, progress, error);
}

/* The ways in it for a row whose score is that of @outcome. */
static void
count_row (const PipsumSubset *self, gsize row, const PipsumOutcome *outcome, mpz_ptr ways)
{
  mpz_t view;

  if (self->limbs != NULL)
    mpz_set (ways, mpz_roinit_n (view, self->limbs + self->width * row, (mp_size_t) self->width));
  else if (pipsum_event_holds (self->event, outcome))
    pipsum_distribution_count_ways (self->distribution,
                                    PIPSUM_RANGE (outcome->score, outcome->score), ways);
  else
    mpz_set_ui (ways, 0);
}

static gboolean
add_up_rows (PipsumSubset *self, PipsumOutcome outcome, PipsumProgress *progress, GError **error)
{
  const gsize n_rows = pipsum_distribution_get_n_rows (self->distribution);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  self->n_met = g_new0 (guint32, n_rows + 1);
  self->range = PIPSUM_RANGE_NONE;
  for (gsize row = 0; row < n_rows; row++)
    {
      if (row % ROWS_PER_REPORT == 0 && self->limbs == NULL
          && !pipsum_progress_report (progress, (double) row / (double) n_rows, error))
        return FALSE;
      outcome.score = pipsum_distribution_get_sum (self->distribution, row);
      count_row (self, row, &outcome, &ways);
      mpz_add (self->ways, self->ways, &ways);
      self->n_met[row + 1] = self->n_met[row] + mpz_sgn (&ways);
      if (mpz_sgn (&ways) > 0)
        self->range = pipsum_range_join (self->range, PIPSUM_RANGE (outcome.score, outcome.score));
    }
  pipsum_distribution_count_ways (self->distribution, self->range, &ways);
  self->is_range = mpz_cmp (&ways, self->ways) == 0;
  return TRUE;
}

PipsumSubset *
pipsum_subset_new (const PipsumEvent *event, const PipsumDistribution *distribution,
                   PipsumProgress *progress, GError **error)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  const PipsumOutcome blank = pipsum_outcome_of_faces (distribution, NULL);
  g_autoptr (PipsumSubset) self = g_atomic_rc_box_new0 (PipsumSubset);

  mpz_init (self->ways);
  self->event = pipsum_event_ref (event);
  self->distribution = pipsum_distribution_ref (distribution);
  if (!pipsum_event_check_roll (event, roll, error))
    return NULL;
  self->is_range = pipsum_event_get_range (event, blank.units, &self->range);
  if (self->is_range
      || (check_limits (event, roll, pipsum_distribution_is_exact (distribution), error)
          && (event->need == PIPSUM_NEED_SCORE || count_faces (self, blank.units, progress, error))
          && add_up_rows (self, blank, progress, error)))
    return g_steal_pointer (&self);
  return NULL;
}

PipsumSubset *
pipsum_subset_new_range (const PipsumDistribution *distribution, PipsumRange range)
{
  g_autoptr (PipsumEvent) event =
      pipsum_event_new_scores (&range, 1, pipsum_distribution_get_scale (distribution).divisor);

  return pipsum_subset_new (event, distribution, NULL, NULL);
}

PipsumSubset *
pipsum_subset_ref (const PipsumSubset *self)
{
  return g_atomic_rc_box_acquire ((PipsumSubset *) self);
}

static void
subset_clear (gpointer data)
{
  PipsumSubset *self = data;

  mpz_clear (self->ways);
  g_free (self->limbs);
  g_free (self->n_met);
  pipsum_distribution_unref (self->distribution);
  pipsum_event_unref (self->event);
}

void
pipsum_subset_unref (PipsumSubset *self)
{
  g_atomic_rc_box_release_full (self, subset_clear);
}

const PipsumEvent *
pipsum_subset_get_event (const PipsumSubset *self)
{
  return self->event;
}

const PipsumDistribution *
pipsum_subset_get_distribution (const PipsumSubset *self)
{
  return self->distribution;
}

gboolean
pipsum_subset_get_range (const PipsumSubset *self, PipsumRange *range)
{
  *range = self->range;
  return self->is_range;
}

gboolean
pipsum_subset_meets (const PipsumSubset *self, PipsumRange range)
{
  gsize first = 0;
  const gsize n_rows = pipsum_distribution_find_rows (
      self->distribution, pipsum_range_intersect (range, self->range), &first);

  return n_rows > 0 && (self->is_range || self->n_met[first + n_rows] > self->n_met[first]);
}

gboolean
pipsum_subset_holds (const PipsumSubset *self, const gint64 *faces)
{
  const PipsumOutcome outcome = pipsum_outcome_of_faces (self->distribution, faces);

  return pipsum_event_holds (self->event, &outcome);
}

void
pipsum_subset_count_score (const PipsumSubset *self, gint64 score, mpz_ptr ways)
{
  if (!pipsum_subset_meets (self, PIPSUM_RANGE (score, score)))
    mpz_set_ui (ways, 0);
  else if (self->limbs != NULL)
    count_row (self, find_row (self, score), NULL, ways);
  else
    pipsum_distribution_count_ways (self->distribution, PIPSUM_RANGE (score, score), ways);
}

double
pipsum_subset_get_share (const PipsumSubset *self, gint64 score)
{
  const gboolean met = pipsum_subset_meets (self, PIPSUM_RANGE (score, score));
  g_auto (PipsumRational) share = PIPSUM_RATIONAL_INIT;

  if (!met || self->limbs == NULL)
    return met;
  pipsum_subset_count_score (self, score, mpq_numref (&share));
  pipsum_distribution_count_ways (self->distribution, PIPSUM_RANGE (score, score),
                                  mpq_denref (&share));
  /* GMP rounds towards 0. */
  return MAX (mpq_get_d (&share), DBL_MIN);
}

PipsumChance *
pipsum_subset_dup_chance (const PipsumSubset *self)
{
  if (self->is_range)
    return pipsum_distribution_dup_chance (self->distribution, self->range);
  return pipsum_chance_new (self->ways, pipsum_distribution_get_outcomes (self->distribution));
}

gboolean
pipsum_subset_count_exactly (const PipsumSubset *self, mpz_ptr ways, mpz_ptr outcomes,
                             PipsumProgress *progress, GError **error)
{
  if (self->is_range)
    return pipsum_distribution_count_exactly (self->distribution, self->range, ways, outcomes,
                                              progress, error);
  mpz_set (ways, self->ways);
  mpz_set (outcomes, pipsum_distribution_get_outcomes (self->distribution));
  return TRUE;
}
