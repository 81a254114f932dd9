#include "core/query/selection.h"

#include "core/base/meter.h"

gboolean
pipsum_selection_is_quick (const PipsumLineup *lineup, const PipsumEvent *a, const PipsumEvent *b,
                           PipsumRelation relation)
{
  g_autoptr (PipsumEvent) joined = pipsum_event_new_join (
      relation == PIPSUM_RELATION_OR ? PIPSUM_EVENT_OR : PIPSUM_EVENT_AND, a, b);

  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    {
      const PipsumDistribution *member = pipsum_lineup_get (lineup, i);

      if (!pipsum_subset_is_quick (a, member)
          || (b != NULL
              && (!pipsum_subset_is_quick (b, member) || !pipsum_subset_is_quick (joined, member)
                  || (relation == PIPSUM_RELATION_GIVEN
                      && !pipsum_distribution_is_exact (member)))))
        return FALSE;
    }
  return TRUE;
}

static gboolean
count (PipsumSubset **subset, PipsumEventKind join, const PipsumEvent *a, const PipsumEvent *b,
       const PipsumDistribution *member, PipsumMeter *meter, GError **error)
{
  g_autoptr (PipsumEvent) event = pipsum_event_new_join (join, a, b);

  if (event != NULL)
    *subset = pipsum_subset_new (event, member, pipsum_meter_allot (meter, 1), error);
  return event == NULL || *subset != NULL;
}

static gboolean
find_given (PipsumFinding *finding, PipsumMeter *meter, GError **error)
{
  g_auto (PipsumInteger) both = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) given = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;

  if (!pipsum_subset_count_exactly (finding->b, &given, &outcomes, pipsum_meter_allot (meter, 0.5),
                                    error)
      || !pipsum_subset_count_exactly (finding->both, &both, &outcomes,
                                       pipsum_meter_allot (meter, 0.5), error))
    return FALSE;
  if (mpz_sgn (&given) > 0)
    finding->chance = pipsum_chance_new (&both, &given);
  return TRUE;
}

static gboolean
find (const PipsumSelection *self, const PipsumDistribution *member, PipsumFinding *finding,
      PipsumMeter *meter, GError **error)
{
  if (!count (&finding->a, PIPSUM_EVENT_AND, self->a, NULL, member, meter, error)
      || !count (&finding->b, PIPSUM_EVENT_AND, NULL, self->b, member, meter, error)
      || (self->b != NULL
          && !count (&finding->both, PIPSUM_EVENT_AND, self->a, self->b, member, meter, error)))
    return FALSE;
  if (self->relation != PIPSUM_RELATION_OR)
    finding->lit =
        pipsum_subset_ref (self->relation == PIPSUM_RELATION_EACH ? finding->a : finding->both);
  else if (!count (&finding->lit, PIPSUM_EVENT_OR, self->a, self->b, member, meter, error))
    return FALSE;

  if (self->relation == PIPSUM_RELATION_GIVEN)
    return find_given (finding, meter, error);
  finding->chance = pipsum_subset_dup_chance (finding->lit);
  return TRUE;
}

static void
find_range (PipsumSelection *self)
{
  self->is_range = pipsum_subset_get_range (self->rolls[0].lit, &self->range);
  for (guint i = 1; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      PipsumRange range;
      const gboolean is_range = pipsum_subset_get_range (self->rolls[i].lit, &range);

      self->is_range = self->is_range && is_range && pipsum_range_equal (range, self->range);
      self->range = pipsum_range_join (self->range, range);
    }
  if (!self->is_range)
    self->range = pipsum_range_intersect (self->range, pipsum_lineup_get_span (self->lineup));
}

PipsumSelection *
pipsum_selection_new (const PipsumLineup *lineup, const PipsumEvent *a, const PipsumEvent *b,
                      PipsumRelation relation, PipsumProgress *progress, GError **error)
{
  const guint n_rolls = pipsum_lineup_get_size (lineup);
  const guint n_counts = b == NULL ? 1 : 3 + (relation >= PIPSUM_RELATION_OR);
  g_auto (PipsumMeter) meter = pipsum_meter_start (progress, n_rolls * n_counts);
  g_autoptr (PipsumSelection) self = g_atomic_rc_box_new0 (PipsumSelection);

  self->lineup = pipsum_lineup_ref (lineup);
  self->a = pipsum_event_ref (a);
  self->b = b != NULL ? pipsum_event_ref (b) : NULL;
  self->relation = b != NULL ? relation : PIPSUM_RELATION_EACH;
  for (guint i = 0; i < n_rolls; i++)
    if (!find (self, pipsum_lineup_get (lineup, i), &self->rolls[i], &meter, error))
      return NULL;
  find_range (self);
  return g_steal_pointer (&self);
}

PipsumSelection *
pipsum_selection_new_range (const PipsumLineup *lineup, PipsumRange range)
{
  g_autoptr (PipsumEvent) event =
      pipsum_event_new_scores (&range, 1, pipsum_lineup_get_scale (lineup).divisor);

  return pipsum_selection_new (lineup, event, NULL, PIPSUM_RELATION_EACH, NULL, NULL);
}

PipsumSelection *
pipsum_selection_ref (const PipsumSelection *self)
{
  return g_atomic_rc_box_acquire ((PipsumSelection *) self);
}

static void
selection_clear (gpointer data)
{
  PipsumSelection *self = data;

  for (PipsumFinding *finding = self->rolls; finding < self->rolls + PIPSUM_MAX_ROLLS; finding++)
    {
      g_clear_pointer (&finding->a, pipsum_subset_unref);
      g_clear_pointer (&finding->b, pipsum_subset_unref);
      g_clear_pointer (&finding->both, pipsum_subset_unref);
      g_clear_pointer (&finding->lit, pipsum_subset_unref);
      g_clear_pointer (&finding->chance, pipsum_chance_free);
    }
  g_clear_pointer (&self->b, pipsum_event_unref);
  pipsum_event_unref (self->a);
  pipsum_lineup_unref (self->lineup);
}

void
pipsum_selection_unref (PipsumSelection *self)
{
  g_atomic_rc_box_release_full (self, selection_clear);
}

const PipsumRange *
pipsum_selection_get_range (const PipsumSelection *self)
{
  return self->is_range && self->relation != PIPSUM_RELATION_GIVEN
                 && !pipsum_range_is_empty (self->range)
             ? &self->range
             : NULL;
}

gboolean
pipsum_selection_meets (const PipsumSelection *self, PipsumRange range)
{
  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    if (pipsum_subset_meets (self->rolls[i].lit, range))
      return TRUE;
  return FALSE;
}

static guint
count_rolls_with_b_shown (const PipsumSelection *self)
{
  return self->b != NULL && self->relation == PIPSUM_RELATION_EACH
             ? pipsum_lineup_get_size (self->lineup)
             : 0;
}

gboolean
pipsum_selection_shows (const PipsumSelection *self, gint64 score)
{
  for (guint i = 0; i < count_rolls_with_b_shown (self); i++)
    if (pipsum_subset_meets (self->rolls[i].b, PIPSUM_RANGE (score, score)))
      return TRUE;
  return pipsum_selection_meets (self, PIPSUM_RANGE (score, score));
}

PipsumRange
pipsum_selection_get_shown (const PipsumSelection *self)
{
  PipsumRange shown = self->range;

  for (guint i = 0; i < count_rolls_with_b_shown (self); i++)
    {
      PipsumRange range;

      pipsum_subset_get_range (self->rolls[i].b, &range);
      shown = pipsum_range_join (shown, range);
    }
  return shown;
}

PipsumTwoWay *
pipsum_two_way_new (const PipsumFinding *finding, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumTwoWay) self = g_new (PipsumTwoWay, 1);
  PipsumInteger (*ways)[3] = self->ways;

  for (guint i = 0; i < 9; i++)
    mpz_init (&ways[i / 3][i % 3]);
  if (!pipsum_subset_count_exactly (finding->a, &ways[0][2], &ways[2][2], progress, error)
      || !pipsum_subset_count_exactly (finding->b, &ways[2][0], &ways[2][2], progress, error)
      || !pipsum_subset_count_exactly (finding->both, &ways[0][0], &ways[2][2], progress, error))
    return NULL;
  for (guint row = 0; row < 3; row += 2)
    mpz_sub (&ways[row][1], &ways[row][2], &ways[row][0]);
  for (guint column = 0; column < 3; column++)
    mpz_sub (&ways[1][column], &ways[2][column], &ways[0][column]);
  return g_steal_pointer (&self);
}

void
pipsum_two_way_free (PipsumTwoWay *self)
{
  for (guint i = 0; i < 9; i++)
    mpz_clear (&self->ways[i / 3][i % 3]);
  g_free (self);
}

gboolean
pipsum_two_way_is_independent (const PipsumTwoWay *self)
{
  g_auto (PipsumInteger) difference = PIPSUM_INTEGER_INIT;

  mpz_mul (&difference, &self->ways[0][0], &self->ways[2][2]);
  mpz_submul (&difference, &self->ways[0][2], &self->ways[2][0]);
  return mpz_sgn (&difference) == 0;
}
