#include "support/oracle.h"

#include <stdlib.h>

#include "core/dice/roll-private.h"
#include "support/fixtures.h"

static Oracle *
oracle_new (PipsumRange span)
{
  Oracle *self = g_new (Oracle, 1);

  self->span = span;
  self->ways = g_new (PipsumInteger, span.to - span.from + 1);
  for (gint64 i = 0; i <= span.to - span.from; i++)
    mpz_init (&self->ways[i]);
  mpz_init (self->outcomes);
  return self;
}

void
oracle_free (Oracle *self)
{
  for (gint64 i = 0; i <= self->span.to - self->span.from; i++)
    mpz_clear (&self->ways[i]);
  mpz_clear (self->outcomes);
  g_free (self->ways);
  g_free (self);
}

static mpz_ptr
cell (const Oracle *self, gint64 sum)
{
  g_assert_true (pipsum_range_contains (self->span, sum));
  return &self->ways[sum - self->span.from];
}

mpz_srcptr
oracle_get_ways (const Oracle *self, gint64 sum)
{
  return cell (self, sum);
}

gboolean
oracle_is_possible (const Oracle *self, gint64 sum)
{
  return pipsum_range_contains (self->span, sum) && mpz_sgn (cell (self, sum)) > 0;
}

void
oracle_count_ways (const Oracle *self, PipsumRange range, mpz_ptr ways)
{
  mpz_set_ui (ways, 0);
  for (gint64 sum = MAX (range.from, self->span.from); sum <= MIN (range.to, self->span.to); sum++)
    mpz_add (ways, ways, cell (self, sum));
}

void
oracle_assert_agrees (const Oracle *self, const PipsumDistribution *distribution)
{
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  g_assert_true (pipsum_range_equal (pipsum_distribution_get_span (distribution), self->span));
  assert_integers_equal (pipsum_distribution_get_outcomes (distribution), self->outcomes);
  for (gint64 sum = self->span.from; sum <= self->span.to; sum++)
    {
      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (sum, sum), &ways);
      assert_integers_equal (&ways, cell (self, sum));
    }
}

static guint
count_kept (const PipsumTerm *term)
{
  if (term->rule == PIPSUM_KEEP_HIGHEST || term->rule == PIPSUM_KEEP_LOWEST)
    return term->rule_count;
  return term->rule == PIPSUM_KEEP_ALL ? term->dice.count : term->dice.count - term->rule_count;
}

static int
compare_rising (const void *a, const void *b)
{
  const PipsumFace *left = a, *right = b;

  return (left->value > right->value) - (left->value < right->value);
}

static int
compare_falling (const void *a, const void *b)
{
  return compare_rising (b, a);
}

static void
sort_kept_first (const PipsumTerm *term, PipsumFace *faces, guint n_faces)
{
  const gboolean lowest = term->rule == PIPSUM_KEEP_LOWEST || term->rule == PIPSUM_DROP_HIGHEST;

  qsort (faces, n_faces, sizeof *faces, lowest ? compare_rising : compare_falling);
}

/* What @n_dice of the term's dice can add to the sum. */
static PipsumRange
find_reach (const PipsumTerm *term, gint64 n_dice)
{
  PipsumRange reach = PIPSUM_RANGE_NONE;

  for (guint i = 0; i < term->dice.n_sides; i++)
    {
      const gint64 sum = n_dice * term->sign * term->dice.sides[i].value;

      if (term->dice.sides[i].weight > 0)
        reach = pipsum_range_join (reach, PIPSUM_RANGE (sum, sum));
    }
  return reach;
}

static gint64
add_modifiers (const PipsumRoll *roll)
{
  gint64 total = 0;

  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = &roll->terms[i];

      total += term->dice.count == 0 ? term->sign * term->modifier : 0;
    }
  return total;
}

static PipsumRange
add_ranges (PipsumRange a, PipsumRange b)
{
  return PIPSUM_RANGE (a.from + b.from, a.to + b.to);
}

/* Scores the throw in which die i shows side @shown[i]. */
static gint64
score_throw (const PipsumRoll *roll, const guint *shown, mpz_ptr weight)
{
  gint64 sum = add_modifiers (roll);

  mpz_set_ui (weight, 1);
  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = &roll->terms[i];
      g_autofree PipsumFace *faces = g_new0 (PipsumFace, term->dice.count + 1);

      for (guint die = 0; die < term->dice.count; die++)
        {
          faces[die] = term->dice.sides[*shown++];
          mpz_mul_ui (weight, weight, faces[die].weight);
        }
      sort_kept_first (term, faces, term->dice.count);
      for (guint die = 0; die < count_kept (term); die++)
        sum += term->sign * faces[die].value;
    }
  return sum;
}

/* Turns the dice like an odometer; FALSE once they are back at the start. */
static gboolean
next_throw (const PipsumRoll *roll, guint *shown)
{
  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = &roll->terms[i];

      for (guint die = 0; die < term->dice.count; die++, shown++)
        {
          if (++*shown < term->dice.n_sides)
            return TRUE;
          *shown = 0;
        }
    }
  return FALSE;
}

Oracle *
oracle_new_by_enumeration (const PipsumRoll *roll)
{
  g_autofree guint *shown = g_new0 (guint, pipsum_roll_get_n_dice (roll));
  g_auto (PipsumInteger) weight = PIPSUM_INTEGER_INIT;
  PipsumRange span = PIPSUM_RANGE (add_modifiers (roll), add_modifiers (roll));
  Oracle *self;

  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = &roll->terms[i];

      if (term->dice.count > 0)
        span = add_ranges (span, find_reach (term, count_kept (term)));
    }

  self = oracle_new (span);
  do
    {
      const gint64 sum = score_throw (roll, shown, &weight);

      if (mpz_sgn (&weight) > 0)
        mpz_add (cell (self, sum), cell (self, sum), &weight);
    }
  while (next_throw (roll, shown));

  oracle_count_ways (self, span, self->outcomes);
  return self;
}

/* @to[sum + @shift] += @factor × @from[sum] */
static void
add_shifted (Oracle *to, const Oracle *from, gint64 shift, mpz_srcptr factor)
{
  if (mpz_sgn (factor) == 0)
    return;
  for (gint64 sum = from->span.from; sum <= from->span.to; sum++)
    if (oracle_is_possible (from, sum))
      mpz_addmul (cell (to, sum + shift), cell (from, sum), factor);
}

static Oracle *
add_die (Oracle *taken, const PipsumTerm *term)
{
  g_autoptr (Oracle) before = taken;
  g_auto (PipsumInteger) weight = PIPSUM_INTEGER_INIT;
  Oracle *after = oracle_new (add_ranges (before->span, find_reach (term, 1)));

  for (guint i = 0; i < term->dice.n_sides; i++)
    {
      mpz_set_ui (&weight, term->dice.sides[i].weight);
      add_shifted (after, before, term->sign * term->dice.sides[i].value, &weight);
    }
  return after;
}

/* Goes through the sides from the best to the worst, choosing which dice show each. @placed[n] has
 * the sums so far when n dice have been given a side; the first to be given one are those kept. */
static Oracle *
add_kept_dice (Oracle *taken, const PipsumTerm *term)
{
  const guint kept = count_kept (term);
  g_autofree PipsumFace *sides = g_memdup2 (term->dice.sides, term->dice.n_sides * sizeof *sides);
  g_autoptr (GPtrArray) placed = g_ptr_array_new_with_free_func ((GDestroyNotify) oracle_free);
  g_auto (PipsumInteger) factor = PIPSUM_INTEGER_INIT;

  g_ptr_array_add (placed, taken);
  for (guint n = 1; n <= term->dice.count; n++)
    g_ptr_array_add (placed,
                     oracle_new (add_ranges (taken->span, find_reach (term, MIN (n, kept)))));

  sort_kept_first (term, sides, term->dice.n_sides);
  for (guint i = 0; i < term->dice.n_sides; i++)
    for (guint n = term->dice.count; n-- > 0;)
      {
        mpz_set_ui (&factor, 1);
        for (guint more = 1; n + more <= term->dice.count; more++)
          {
            const gint64 counted = MIN (n + more, kept) - MIN (n, kept);

            /* C(dice left, more) × weight^more */
            mpz_mul_ui (&factor, &factor, (term->dice.count - n - more + 1) * sides[i].weight);
            mpz_divexact_ui (&factor, &factor, more);
            add_shifted (placed->pdata[n + more], placed->pdata[n],
                         counted * term->sign * sides[i].value, &factor);
          }
      }
  return g_ptr_array_steal_index (placed, term->dice.count);
}

Oracle *
oracle_new_by_table (const PipsumRoll *roll)
{
  Oracle *self = oracle_new (PIPSUM_RANGE (add_modifiers (roll), add_modifiers (roll)));

  mpz_set_ui (self->ways, 1);
  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = &roll->terms[i];

      if (term->rule != PIPSUM_KEEP_ALL)
        self = add_kept_dice (self, term);
      else
        for (guint die = 0; die < term->dice.count; die++)
          self = add_die (self, term);
    }
  oracle_count_ways (self, self->span, self->outcomes);
  return self;
}
