/* Equal dice, of which the best K of n are kept. Both methods go through the faces from the best to
 * the worst, and sort the outcomes by the worst face that is kept. */

#include "core/dice/ways.h"

#include "core/base/limits.h"

/* The faces from the best to the worst, as their points, with equal neighbours merged. */
static GArray *
rank_faces (const PipsumDice *dice)
{
  GArray *ranked = g_array_new (FALSE, FALSE, sizeof (PipsumFace));

  for (guint i = 0; i < dice->n_faces; i++)
    {
      PipsumFace face = dice->faces[dice->keeps_lowest ? i : dice->n_faces - 1 - i];
      PipsumFace *last = i > 0 ? &g_array_index (ranked, PipsumFace, ranked->len - 1) : NULL;

      face.value = pipsum_dice_get_points (dice, face.value);
      if (last != NULL && last->value == face.value)
        last->weight += face.weight;
      else
        g_array_append_val (ranked, face);
    }
  return ranked;
}

/* Σ_{j<@terms} C(@n, j)·@a^j·@b^(n−j), by Horner's rule. */
static void
add_binomial_terms (mpz_ptr sum, guint n, guint terms, guint64 a, guint64 b)
{
  g_auto (PipsumInteger) term = PIPSUM_INTEGER_INIT;

  mpz_ui_pow_ui (sum, b, n + 1 - terms);
  if (terms == 1)
    return;

  mpz_set (&term, sum);
  for (guint j = 1; j < terms; j++)
    {
      mpz_mul_ui (&term, &term, a);
      mpz_mul_ui (&term, &term, n + 1 - j);
      mpz_divexact_ui (&term, &term, j);
      mpz_mul_ui (sum, sum, b);
      mpz_add (sum, sum, &term);
    }
}

/* The ways for at least @least of @n dice to show faces of weight @good, while the others show
 * faces of weight @bad. It takes whichever tail has fewer terms. */
static void
count_at_least (mpz_ptr ways, guint n, guint least, guint64 good, guint64 bad)
{
  g_auto (PipsumInteger) too_few = PIPSUM_INTEGER_INIT;

  if (n - least < least)
    {
      add_binomial_terms (ways, n, n - least + 1, bad, good);
      return;
    }
  add_binomial_terms (&too_few, n, least, good, bad);
  mpz_ui_pow_ui (ways, good + bad, n);
  mpz_sub (ways, ways, &too_few);
}

/* About as many products as that takes. */
static double
estimate_at_least (const PipsumDice *dice, guint least)
{
  return 10 + 5.0 * MIN (least, dice->count - dice->kept + 1);
}

/* With F(b, w) the ways for no die to be better than face b and at least K to be as good as w, the
 * best die is b and the worst kept is w in F(b, w) − F(b, w−1) − F(b+1, w) + F(b+1, w−1) ways. */
static gboolean
add_ranges (PipsumWays *self, const PipsumDice *dice, const GArray *ranked,
            PipsumProgress *progress, GError **error)
{
  const PipsumFace *faces = (const PipsumFace *) ranked->data;
  g_autoptr (GArray) earlier =
      g_array_sized_new (FALSE, FALSE, sizeof (PipsumInteger), ranked->len);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) step = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) inside = PIPSUM_INTEGER_INIT;
  guint64 worse = dice->weight;

  g_array_set_clear_func (earlier, (GDestroyNotify) mpz_clear);
  for (guint w = 0; w < ranked->len; w++)
    {
      const PipsumInteger zero = PIPSUM_INTEGER_INIT;
      guint64 good = 0;

      g_array_append_val (earlier, zero);
      worse -= faces[w].weight;
      mpz_set_ui (&inside, 0);
      for (guint b = w + 1; b-- > 0;)
        {
          mpz_ptr before = &g_array_index (earlier, PipsumInteger, b);

          if (!pipsum_progress_report (progress, (double) w * w / ranked->len / ranked->len, error))
            return FALSE;
          good += faces[b].weight;
          count_at_least (&ways, dice->count, dice->kept, good, worse);
          mpz_sub (&step, &ways, &inside);
          mpz_swap (&inside, &ways);
          mpz_sub (&ways, &step, before);
          mpz_swap (before, &step);
          pipsum_ways_add (self, ABS (faces[b].value - faces[w].value), &ways);
        }
    }
  return TRUE;
}

/* For sums, counts and products. */
typedef struct
{
  const PipsumDice *dice;
  PipsumOperation operation;
  /* For each number of dice below K, their ways to show only the faces so far, with the choice of
   * which dice they are; and last, the finished ways. Each is NULL until it is needed. */
  PipsumWays **placed;
} Fold;

static gint64
get_neutral (PipsumOperation operation)
{
  return operation == PIPSUM_OPERATION_MULTIPLY;
}

static PipsumSize
get_size_of_kept (const PipsumDice *dice, guint kept)
{
  PipsumDice some = *dice;

  some.kept = kept;
  return kept > 0 ? pipsum_size_of_dice (&some)
                  : pipsum_size_of_number (get_neutral (pipsum_dice_get_operation (dice)));
}

static PipsumWays *
claim_placed (Fold *self, guint n)
{
  if (self->placed[n] == NULL)
    self->placed[n] = pipsum_ways_new (get_size_of_kept (self->dice, n));
  return self->placed[n];
}

/* Lets more dice show @face after @n have shown better ones. @worse weighs the faces to come. */
static void
place_face (Fold *self, guint n, PipsumFace face, guint64 worse)
{
  const PipsumDice *dice = self->dice;
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  gint64 points = face.value;

  mpz_set_ui (&ways, 1);
  for (guint more = 1; n + more < dice->kept; more++)
    {
      if (worse > 0)
        {
          mpz_mul_ui (&ways, &ways, face.weight);
          mpz_mul_ui (&ways, &ways, dice->count - n - more + 1);
          mpz_divexact_ui (&ways, &ways, more);
          pipsum_ways_add_all (claim_placed (self, n + more), self->placed[n], self->operation,
                               points, &ways);
        }
      points = pipsum_operation_apply (self->operation, points, face.value);
    }
  count_at_least (&ways, dice->count - n, dice->kept - n, face.weight, worse);
  pipsum_ways_add_all (self->placed[dice->kept], self->placed[n], self->operation, points, &ways);
}

static gboolean
add_folded (PipsumWays *self, const PipsumDice *dice, const GArray *ranked,
            PipsumProgress *progress, GError **error)
{
  Fold fold = { dice, pipsum_dice_get_operation (dice), g_new0 (PipsumWays *, dice->kept + 1) };
  guint64 worse = dice->weight;
  gboolean going = TRUE;

  fold.placed[dice->kept] = self;
  pipsum_ways_add_word (claim_placed (&fold, 0), get_neutral (fold.operation), 1);
  for (guint i = 0; i < ranked->len && going; i++)
    {
      const PipsumFace face = g_array_index (ranked, PipsumFace, i);

      worse -= face.weight;
      for (guint n = dice->kept; n-- > 0 && going;)
        {
          going = pipsum_progress_report (progress, (double) i / ranked->len, error);
          if (going && fold.placed[n] != NULL)
            place_face (&fold, n, face, worse);
        }
    }

  for (guint n = 0; n < dice->kept; n++)
    g_clear_pointer (&fold.placed[n], pipsum_ways_free);
  g_free (fold.placed);
  return going;
}

static PipsumEffort
estimate_fold (const PipsumDice *dice, double n_faces)
{
  const PipsumOperation operation = pipsum_dice_get_operation (dice);
  const PipsumSize die = pipsum_size_of_die (dice);
  PipsumSize size = get_size_of_kept (dice, 0);
  PipsumEffort effort = { 0 };
  /* The combinations of n dice, from the faces before the last but one and before the last. */
  double early = 1;
  double late = 1;

  for (guint n = 0; n < dice->kept && late > 0; n++)
    {
      const double left = dice->kept - n;
      const double finishing = estimate_at_least (dice, dice->kept - n);

      if (early > 0)
        effort.products += (n_faces - 1) * (left * (MIN (early, size.rows) + 5) + finishing);
      effort.products += MIN (late, size.rows) + finishing + left / 20;
      effort.places += (double) (size.span.to - size.span.from) + 1;
      effort.rows += MIN (late, size.rows);

      size = pipsum_size_combine (operation, size, die);
      early = MIN (early * MAX (n + n_faces - 2, 0) / (n + 1), PIPSUM_MAX_SPAN);
      late = MIN (late * (n + n_faces - 1) / (n + 1), PIPSUM_MAX_SPAN);
    }
  return effort;
}

PipsumEffort
pipsum_ways_estimate_pool (const PipsumDice *dice)
{
  g_autoptr (GArray) ranked = rank_faces (dice);
  const PipsumSize size = pipsum_size_of_dice (dice);
  const double n_faces = ranked->len;
  PipsumEffort effort = { n_faces * (n_faces + 1) / 2 * estimate_at_least (dice, dice->kept), 0,
                          n_faces };

  if (dice->pool != PIPSUM_POOL_RANGE)
    effort = estimate_fold (dice, n_faces);
  effort.places += (double) (size.span.to - size.span.from) + 1;
  effort.rows = MAX (effort.rows, size.rows);
  return effort;
}

PipsumWays *
pipsum_ways_new_for_pool (const PipsumDice *dice, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumWays) self = pipsum_ways_new (pipsum_size_of_dice (dice));
  g_autoptr (GArray) ranked = rank_faces (dice);
  const gboolean done = dice->pool == PIPSUM_POOL_RANGE
                            ? add_ranges (self, dice, ranked, progress, error)
                            : add_folded (self, dice, ranked, progress, error);

  return done ? g_steal_pointer (&self) : NULL;
}
