#include "core/dice/roll-private.h"

#include "core/number/readable.h"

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

gint64
pipsum_roll_score (const PipsumRoll *self, const gint64 *faces, gboolean *kept)
{
  const PipsumTerm *const end = self->terms + self->n_terms;
  gint64 score = 0;

  for (const PipsumTerm *term = self->terms; term < end; term++)
    {
      const PipsumDice *dice = &term->dice;
      const gint64 sum =
          dice->kept < dice->count ? add_kept (dice, faces, kept) : add_all (dice, faces, kept);

      score += term->sign * (sum + term->modifier);
      faces += dice->count;
      if (kept != NULL)
        kept += dice->count;
    }
  return score;
}

GStrv
pipsum_roll_dup_working (const PipsumRoll *self)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (const PipsumTerm *term = self->terms; term < self->terms + self->n_terms; term++)
    {
      g_autofree char *modifier = pipsum_readable_sum (term->modifier);

      if (term->sign < 0 || term > self->terms)
        g_strv_builder_add (words, term->sign < 0 ? "−" : "+");
      g_strv_builder_add (words, term->dice.count > 0 ? "" : modifier);
    }
  return g_strv_builder_end (words);
}
