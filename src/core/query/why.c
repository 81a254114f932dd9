#include "core/query/why.h"

#include "core/dice/notation.h"

#define MAX_GRID_SIDES 20
/* Past this many dice, one die fewer is the shorter story, where there is one. */
#define FEW_DICE 5
#define MAX_PARTS 40

/* The last that is simply added or subtracted, if any, and is not alone. */
static const PipsumDice *
find_last_die (const PipsumRoll *roll)
{
  const PipsumDice *last = NULL;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    if (dice->factor != 0)
      last = dice;
  return pipsum_roll_get_n_dice (roll) > 1 ? last : NULL;
}

static void
part_clear (gpointer data)
{
  pipsum_chance_free (((PipsumPart *) data)->chance);
}

static void
find_parts (PipsumWhy *self)
{
  const PipsumRange range =
      pipsum_range_intersect (self->range, pipsum_distribution_get_span (self->distribution));

  g_assert (self->last != NULL);

  self->parts = g_array_new (FALSE, FALSE, sizeof (PipsumPart));
  g_array_set_clear_func (self->parts, part_clear);
  for (guint i = 0; i < self->last->n_faces && !pipsum_range_is_empty (range); i++)
    {
      const gint64 added =
          self->last->factor * pipsum_dice_get_points (self->last, self->last->faces[i].value);
      PipsumPart part = { self->last->faces[i],
                          PIPSUM_RANGE (range.from - added, range.to - added) };

      part.rest = pipsum_range_intersect (part.rest, pipsum_distribution_get_span (self->fewer));
      if (pipsum_distribution_find_rows (self->fewer, part.rest, NULL) == 0)
        continue;
      if (self->parts->len == MAX_PARTS)
        {
          self->n_left_out++;
          continue;
        }
      part.chance = pipsum_distribution_dup_chance (self->fewer, part.rest);
      g_array_append_val (self->parts, part);
    }
}

static gboolean
explain_last_die (PipsumWhy *self, const PipsumDistribution *known, PipsumProgress *progress,
                  GError **error)
{
  g_autoptr (PipsumRoll) fewer = pipsum_roll_without_die (
      pipsum_distribution_get_roll (self->distribution), self->last, error);

  if (fewer == NULL)
    return FALSE;
  if (known != NULL && pipsum_roll_equal (pipsum_distribution_get_roll (known), fewer))
    self->fewer = pipsum_distribution_ref (pipsum_distribution_get_undivided (known));
  else
    self->fewer = pipsum_distribution_new (fewer, progress, error);
  if (self->fewer == NULL)
    return FALSE;
  find_parts (self);
  return TRUE;
}

static PipsumWhyKind
choose_kind (const PipsumWhy *self, const PipsumRoll *roll, guint barred)
{
  const gboolean few = pipsum_combinations_are_few (roll);
  const gboolean by_last = self->last != NULL && !(barred & 1 << PIPSUM_WHY_LAST_DIE);

  if (pipsum_roll_is_small_pair (roll, MAX_GRID_SIDES) && !(barred & 1 << PIPSUM_WHY_GRID))
    return PIPSUM_WHY_GRID;
  if (few && !(barred & 1 << PIPSUM_WHY_COMBINATIONS)
      && (pipsum_roll_get_n_dice (roll) <= FEW_DICE || !by_last))
    return PIPSUM_WHY_COMBINATIONS;
  if (by_last)
    return PIPSUM_WHY_LAST_DIE;
  return few ? PIPSUM_WHY_BARRED : PIPSUM_WHY_NONE;
}

/* Lists the combinations of @listed. */
static PipsumWhy *
why_new (const PipsumFinding *finding, const PipsumSubset *listed, guint barred,
         const PipsumDistribution *known, PipsumProgress *progress, GError **error)
{
  const PipsumDistribution *distribution = pipsum_subset_get_distribution (listed);
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  g_autoptr (PipsumWhy) self = g_new0 (PipsumWhy, 1);
  PipsumRange range;

  self->asked = pipsum_distribution_ref (distribution);
  self->distribution = pipsum_distribution_dup_alone (distribution);
  self->lit = pipsum_subset_ref (finding->lit);
  self->outlined = finding->b != NULL ? pipsum_subset_ref (finding->b) : NULL;
  self->is_range = pipsum_subset_get_range (listed, &range);
  self->range = pipsum_scale_convert (pipsum_distribution_get_scale (distribution), range,
                                      pipsum_distribution_get_scale (self->distribution));
  self->last = self->is_range && listed == finding->lit ? find_last_die (roll) : NULL;
  self->kind = choose_kind (self, roll, barred);

  if (self->kind == PIPSUM_WHY_COMBINATIONS)
    self->n_left_out = pipsum_combinations_find (listed, &self->combinations, &self->tallies);
  if (self->kind == PIPSUM_WHY_LAST_DIE && !explain_last_die (self, known, progress, error))
    return NULL;
  return g_steal_pointer (&self);
}

PipsumWhy *
pipsum_why_new (const PipsumDistribution *distribution, PipsumRange range,
                const PipsumDistribution *known, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumSubset) subset = pipsum_subset_new_range (distribution, range);

  return why_new (&(PipsumFinding){ .lit = subset }, subset, 0, known, progress, error);
}

PipsumWhy *
pipsum_why_new_for_selection (const PipsumSelection *selection, guint barred,
                              const PipsumDistribution *known, PipsumProgress *progress,
                              GError **error)
{
  const PipsumDistribution *first = pipsum_lineup_get (selection->lineup, 0);
  const PipsumFinding *finding = &selection->rolls[0];
  g_autoptr (PipsumEvent) either = NULL;
  g_autoptr (PipsumSubset) listed = NULL;

  if (selection->b == NULL || selection->relation != PIPSUM_RELATION_EACH
      || !pipsum_combinations_are_few (pipsum_distribution_get_roll (first)))
    return why_new (finding, finding->lit, barred, known, progress, error);
  either = pipsum_event_new_join (PIPSUM_EVENT_OR, selection->a, selection->b);
  listed = pipsum_subset_new (either, first, progress, error);
  return listed != NULL ? why_new (finding, listed, barred, known, progress, error) : NULL;
}

void
pipsum_why_free (PipsumWhy *self)
{
  g_clear_pointer (&self->outlined, pipsum_subset_unref);
  pipsum_subset_unref (self->lit);
  g_clear_pointer (&self->combinations, g_array_unref);
  g_clear_pointer (&self->tallies, g_array_unref);
  g_clear_pointer (&self->parts, g_array_unref);
  g_clear_pointer (&self->fewer, pipsum_distribution_unref);
  pipsum_distribution_unref (self->distribution);
  pipsum_distribution_unref (self->asked);
  g_free (self);
}
