/* One coefficient of (1 − x^s)^n / (1 − x)^(r+1), by inclusion and exclusion:
 *
 *   Σ_j (−1)^j · C(n, j) · C(k − js + r, r)
 *
 * With r = n − 1 it is the ways for row k, and with r = n the total up to that row. Each term is
 * the last times a ratio of small numbers, so a stretch of terms is summed by binary splitting. */

#include "core/count/fair.h"

#include <math.h>

/* Below this many terms or factors, splitting costs more than it saves. */
#define LEAF 16
/* Nanoseconds for each bit of the ratios, over the square of log₂ of the bits in a term. */
#define BIT_COST 0.14

typedef struct
{
  PipsumFair dice;
  gsize k;
  gsize r;
  int sign; /* with which it counts towards the ways */
} Series;

/* Ways, as so many halves of all the outcomes and up to two series. */
typedef struct
{
  int halves;
  Series series[2];
  guint n_series;
} Recipe;

/* A stretch of terms. In units of the term before it, its last is @top ÷ @bottom and its total is
 * @total ÷ @bottom. */
typedef struct
{
  mpz_t top;
  mpz_t bottom;
  mpz_t total;
} Stretch;

static void
stretch_init (Stretch *self)
{
  mpz_init_set_ui (self->top, 1);
  mpz_init_set_ui (self->bottom, 1);
  mpz_init (self->total);
}

static void
stretch_clear (Stretch *self)
{
  mpz_clears (self->top, self->bottom, self->total, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stretch, stretch_clear)

/* How many factors of one binomial are left over by the next. */
static gsize
get_width (const Series *series)
{
  return MIN (series->dice.sides, series->r);
}

static gsize
get_last_term (const Series *series)
{
  return series->k / series->dice.sides;
}

/* In the ratio of one term to the last, above or below the line. */
static double
get_ratio_bits (const Series *series)
{
  return (double) (get_width (series) + 1) * log2 ((double) (series->k + series->r + 2));
}

/* Multiplies @product by the @n whole numbers from @first. */
static void
multiply_by_run (mpz_ptr product, gsize first, gsize n)
{
  if (n > 8 * LEAF)
    {
      g_auto (PipsumInteger) run = PIPSUM_INTEGER_INIT;

      mpz_set_ui (&run, 1);
      multiply_by_run (&run, first, n / 2);
      multiply_by_run (&run, first + n / 2, n - n / 2);
      mpz_mul (product, product, &run);
      return;
    }
  for (gsize i = 0; i < n; i += 2)
    mpz_mul_ui (product, product, (first + i) * (i + 1 < n ? first + i + 1 : 1));
}

/* Lengthens @stretch by term @j. */
static void
append_term (Stretch *stretch, const Series *series, gsize j)
{
  const gsize rest = series->k - j * series->dice.sides;
  const gsize width = get_width (series);
  const gsize below = rest + series->dice.sides + series->r + 1 - width;

  mpz_mul_si (stretch->top, stretch->top, -(long) (series->dice.count + 1 - j));
  multiply_by_run (stretch->top, rest + 1, width);
  mpz_mul_ui (stretch->bottom, stretch->bottom, j);
  multiply_by_run (stretch->bottom, below, width);
  mpz_mul_ui (stretch->total, stretch->total, j);
  multiply_by_run (stretch->total, below, width);
  mpz_add (stretch->total, stretch->total, stretch->top);
}

/* Fills an empty @stretch with the @n terms from @first. */
static void
split (Stretch *stretch, const Series *series, gsize first, gsize n)
{
  g_auto (Stretch) right;

  stretch_init (&right);
  if (n == 1 || n * get_width (series) <= 4 * LEAF)
    {
      for (gsize j = first; j < first + n; j++)
        append_term (stretch, series, j);
      return;
    }

  split (stretch, series, first, n / 2);
  split (&right, series, first + n / 2, n - n / 2);
  mpz_mul (stretch->total, stretch->total, right.bottom);
  mpz_addmul (stretch->total, stretch->top, right.total);
  mpz_mul (stretch->top, stretch->top, right.top);
  mpz_mul (stretch->bottom, stretch->bottom, right.bottom);
}

/* Adds the @n terms from @first to @sum, and moves @term on to the last of them. */
static void
add_stretch (const Series *series, gsize first, gsize n, mpz_ptr term, mpz_ptr sum)
{
  g_auto (Stretch) stretch;

  stretch_init (&stretch);
  split (&stretch, series, first, n);
  mpz_mul (stretch.total, stretch.total, term);
  mpz_divexact (stretch.total, stretch.total, stretch.bottom);
  mpz_add (sum, sum, stretch.total);
  mpz_mul (term, term, stretch.top);
  mpz_divexact (term, term, stretch.bottom);
}

/* One stretch for the whole series would have numbers twenty times the size of the result. Ending
 * each at about the size of a term is quicker, and lets the work be cancelled. */
static gboolean
add_series (const Recipe *recipe, guint index, mpz_ptr sum, PipsumProgress *progress,
            GError **error)
{
  const Series *series = &recipe->series[index];
  const gsize last = get_last_term (series);
  g_auto (PipsumInteger) term = PIPSUM_INTEGER_INIT;

  mpz_bin_uiui (&term, series->k + series->r, series->r);
  mpz_mul_si (&term, &term, series->sign);
  mpz_add (sum, sum, &term);

  for (gsize done = 0; done < last;)
    {
      const gsize fitting = (gsize) ((double) mpz_sizeinbase (&term, 2) / get_ratio_bits (series));
      const gsize n = MIN (fitting + 1, last - done);

      if (!pipsum_progress_report (
              progress, (index + (double) done / (double) last) / recipe->n_series, error))
        return FALSE;
      add_stretch (series, done + 1, n, &term, sum);
      done += n;
    }
  return TRUE;
}

/* Adds @sign times the total of the first @n rows, counted from the nearer end. */
static void
add_total (Recipe *recipe, PipsumFair dice, gsize n, int sign)
{
  const gsize n_rows = pipsum_fair_get_n_rows (dice);

  if (2 * n == n_rows)
    recipe->halves += sign;
  else if (2 * n > n_rows)
    {
      recipe->halves += 2 * sign;
      add_total (recipe, dice, n_rows - n, -sign);
    }
  else if (n > 0)
    recipe->series[recipe->n_series++] = (Series){ dice, n - 1, dice.count, sign };
}

static Recipe
get_recipe (PipsumFair dice, PipsumRows rows)
{
  const gsize n_rows = pipsum_fair_get_n_rows (dice);
  Recipe recipe = { 0 };

  if (rows.end == rows.first + 1)
    recipe.series[recipe.n_series++] =
        (Series){ dice, MIN (rows.first, n_rows - rows.end), dice.count - 1, 1 };
  else if (rows.end > rows.first)
    {
      add_total (&recipe, dice, rows.end, 1);
      add_total (&recipe, dice, rows.first, -1);
    }

  /* A range about the middle leaves out two equal tails. */
  if (recipe.n_series == 2 && recipe.series[0].k == recipe.series[1].k)
    recipe.series[0].sign += recipe.series[--recipe.n_series].sign;
  return recipe;
}

double
pipsum_fair_count_cost (PipsumFair dice, PipsumRows rows)
{
  const Recipe recipe = get_recipe (dice, rows);
  const double depth = log2 ((double) dice.count * log2 ((double) dice.sides));
  double bits = 0;

  for (guint i = 0; i < recipe.n_series; i++)
    bits += (double) get_last_term (&recipe.series[i]) * get_ratio_bits (&recipe.series[i]);
  return BIT_COST * bits * depth * depth;
}

gboolean
pipsum_fair_count (PipsumFair dice, PipsumRows rows, mpz_ptr ways, PipsumProgress *progress,
                   GError **error)
{
  const Recipe recipe = get_recipe (dice, rows);

  mpz_set_ui (ways, 0);
  if (recipe.halves != 0)
    {
      mpz_ui_pow_ui (ways, dice.sides, dice.count);
      mpz_mul_si (ways, ways, recipe.halves);
      mpz_divexact_ui (ways, ways, 2);
    }
  for (guint i = 0; i < recipe.n_series; i++)
    if (!add_series (&recipe, i, ways, progress, error))
      return FALSE;
  return pipsum_progress_report (progress, 1, error);
}
