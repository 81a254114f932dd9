#include "core/dice/roll-private.h"

static gint64
add_all (const PipsumDice *dice, const gint64 *faces, gboolean *kept)
{
  gint64 sum = 0;

#pragma GCC unroll 2
  for (guint i = 0; i < dice->count; i++)
    sum += faces[i];
  for (guint i = 0; kept != NULL && i < dice->count; i++)
    kept[i] = TRUE;
  return sum;
}

/* The greater for the face that is sooner kept. Inverting the bits reverses the order. */
static inline gint64
get_merit (const PipsumDice *dice, gint64 face)
{
  return face ^ -(gint64) dice->keeps_lowest;
}

/* By bisection, which needs neither a sort of many dice nor a table of many faces. */
static gint64
find_last_kept (const PipsumDice *dice, const gint64 *faces)
{
  const gssize step = dice->keeps_lowest ? -1 : 1;
  const PipsumFace *last = &dice->faces[dice->keeps_lowest ? dice->n_faces - 1 : 0];

  for (guint width = dice->n_faces; width > 1; width -= width / 2)
    {
      const gssize stride = step * (width / 2);
      guint as_good = 0;

      for (guint i = 0; i < dice->count; i++)
        as_good += get_merit (dice, faces[i]) >= get_merit (dice, last[stride].value);
      last += stride * (as_good >= dice->kept);
    }
  return last->value;
}

/* Inlined, it would slow the scoring of plain sums. */
G_GNUC_NO_INLINE static gint64
add_kept (const PipsumDice *dice, const gint64 *faces, gboolean *kept)
{
  const gint64 last = find_last_kept (dice, faces);
  guint ties = dice->kept;
  gint64 sum = 0;

  for (guint i = 0; i < dice->count; i++)
    {
      const gboolean better = get_merit (dice, faces[i]) > get_merit (dice, last);

      ties -= better;
      sum += faces[i] * better;
    }
  for (guint i = 0, tied = 0; kept != NULL && i < dice->count; i++)
    kept[i] =
        faces[i] == last ? tied++ < ties : get_merit (dice, faces[i]) > get_merit (dice, last);
  return sum + ties * last;
}

PipsumRange
pipsum_dice_find_kept (const PipsumDice *self, const gint64 *faces)
{
  const gint64 last = find_last_kept (self, faces);
  gint64 best = last;

  for (guint i = 0; i < self->count; i++)
    if (get_merit (self, faces[i]) > get_merit (self, best))
      best = faces[i];
  return PIPSUM_RANGE (MIN (last, best), MAX (last, best));
}

/* Counts or multiplies. */
static gint64
join_kept (const PipsumDice *dice, const gint64 *faces)
{
  const PipsumOperation operation = pipsum_dice_get_operation (dice);
  const gint64 last = dice->kept < dice->count ? find_last_kept (dice, faces) : 0;
  gint64 score = operation == PIPSUM_OPERATION_MULTIPLY;
  guint ties = dice->kept;

  for (guint i = 0; i < dice->count; i++)
    if (dice->kept == dice->count || get_merit (dice, faces[i]) > get_merit (dice, last))
      {
        score = pipsum_operation_apply (operation, score, pipsum_dice_get_points (dice, faces[i]));
        ties--;
      }
  for (; ties > 0; ties--)
    score = pipsum_operation_apply (operation, score, pipsum_dice_get_points (dice, last));
  return score;
}

/* Inlined, it would slow the scoring of plain sums. */
G_GNUC_NO_INLINE static gint64
score_pool (const PipsumDice *dice, const gint64 *faces, gboolean *kept)
{
  PipsumRange ends;

  if (kept != NULL)
    add_kept (dice, faces, kept);
  if (dice->pool != PIPSUM_POOL_RANGE)
    return join_kept (dice, faces);
  ends = pipsum_dice_find_kept (dice, faces);
  return ends.to - ends.from;
}

G_GNUC_NO_INLINE static gint64
score_operation (const PipsumTerm *term, const gint64 *faces, gboolean *kept)
{
  const guint before = term->left->n_dice;

  return pipsum_operation_apply (
      term->operation, pipsum_roll_score (term->left, faces, kept),
      pipsum_roll_score (term->right, faces + before, kept != NULL ? kept + before : NULL));
}

static inline gint64
score_term (const PipsumTerm *term, const gint64 *faces, gboolean *kept)
{
  const PipsumDice *dice = &term->dice;

  if (G_UNLIKELY (term->left != NULL))
    return score_operation (term, faces, kept);
  if (G_UNLIKELY (dice->pool != PIPSUM_POOL_SUM))
    return score_pool (dice, faces, kept);
  return term->modifier
         + (dice->kept < dice->count ? add_kept (dice, faces, kept) : add_all (dice, faces, kept));
}

gint64
pipsum_term_score (const PipsumTerm *self, const gint64 *faces)
{
  return score_term (self, faces, NULL);
}

gint64
pipsum_roll_score (const PipsumRoll *self, const gint64 *faces, gboolean *kept)
{
  const PipsumTerm *const end = self->terms + self->n_terms;
  gint64 score = 0;

  for (const PipsumTerm *term = self->terms; term < end; term++)
    {
      score += term->sign * score_term (term, faces, kept);
      faces += term->n_dice;
      if (kept != NULL)
        kept += term->n_dice;
    }
  return score;
}
