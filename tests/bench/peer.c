#include "peer.h"

/* FLINT 3 declares its conversions to mpz_t only if gmp.h came first. */
#include <flint/fmpz.h>
#include <flint/fmpz_poly.h>

#include "core/dice/roll-private.h"
#include "core/query/ways-column.h"
#include "support/fixtures.h"

/* The dice of @term, with only the faces from number @first upwards. */
static void
raise_faces (fmpz_poly_t power, const PipsumTerm *term, guint first)
{
  fmpz_poly_t die;

  fmpz_poly_init (die);
  for (guint i = first; i < term->dice.n_faces; i++)
    fmpz_poly_set_coeff_ui (die, term->dice.faces[i].value - term->dice.faces[0].value,
                            term->dice.faces[i].weight);
  fmpz_poly_pow (power, die, term->dice.count);
  fmpz_poly_clear (die);
}

/* The throws whose lowest die is t are those with all at least t, less those with all above it. */
static void
drop_lowest (fmpz_poly_t table, const PipsumTerm *term)
{
  fmpz_poly_t at_least, throws;

  fmpz_poly_init (at_least);
  fmpz_poly_init (throws);
  for (guint t = term->dice.n_faces; t-- > 0;)
    {
      fmpz_poly_swap (throws, at_least);
      raise_faces (at_least, term, t);
      fmpz_poly_sub (throws, at_least, throws);
      fmpz_poly_shift_right (throws, throws, term->dice.faces[t].value - term->dice.faces[0].value);
      fmpz_poly_add (table, table, throws);
    }
  fmpz_poly_clear (at_least);
  fmpz_poly_clear (throws);
}

static void
raise_die (fmpz_poly_t power, const PipsumTerm *term)
{
  const guint dropped = term->dice.count - term->dice.kept;

  g_assert_true (term->dice.count > 0 && term->sign > 0 && dropped <= 1
                 && !term->dice.keeps_lowest);
  if (dropped > 0)
    drop_lowest (power, term);
  else
    raise_faces (power, term, 0);
}

/* Initialises @table. Its constant term belongs to the lowest sum. */
static void
count_ways (fmpz_poly_t table, const PipsumRoll *roll)
{
  fmpz_poly_init (table);
  raise_die (table, &roll->terms[0]);
  for (guint i = 1; i < pipsum_roll_get_n_terms (roll); i++)
    {
      fmpz_poly_t power;

      fmpz_poly_init (power);
      raise_die (power, &roll->terms[i]);
      fmpz_poly_mul (table, table, power);
      fmpz_poly_clear (power);
    }
}

void
peer_run_flint (gconstpointer roll)
{
  fmpz_poly_t table;

  count_ways (table, roll);
  fmpz_poly_clear (table);
}

void
peer_run_pipsum (gconstpointer roll)
{
  pipsum_distribution_unref (fixture_distribution_for (roll));
}

/* Holds each count against @column, unless that is NULL. */
static void
spell (const PipsumRoll *roll, PipsumWaysColumn *column)
{
  g_autoptr (GString) ours = g_string_new (NULL);
  fmpz_poly_t table;

  count_ways (table, roll);
  for (slong i = 0; i < fmpz_poly_length (table); i++)
    {
      char *theirs = fmpz_get_str (NULL, 10, fmpz_poly_get_coeff_ptr (table, i));

      if (column != NULL)
        {
          pipsum_ways_column_print (column, pipsum_roll_get_span (roll).from + i, '.',
                                    g_string_truncate (ours, 0));
          g_assert_cmpstr (ours->str, ==, theirs);
        }
      flint_free (theirs);
    }
  fmpz_poly_clear (table);
}

void
peer_spell_flint (gconstpointer roll)
{
  spell (roll, NULL);
}

void
peer_compare_digits (const PipsumRoll *roll)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
  g_autoptr (PipsumWaysColumn) column = pipsum_ways_column_new (distribution);

  spell (roll, column);
}

void
peer_compare (const PipsumRoll *roll)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
  const PipsumRange span = pipsum_distribution_get_span (distribution);
  g_auto (PipsumInteger) ours = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) theirs = PIPSUM_INTEGER_INIT;
  fmpz_poly_t table;

  count_ways (table, roll);
  g_assert_cmpint (fmpz_poly_degree (table), ==, span.to - span.from);
  for (gint64 sum = span.from; sum <= span.to; sum++)
    {
      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (sum, sum), &ours);
      fmpz_get_mpz (&theirs, fmpz_poly_get_coeff_ptr (table, sum - span.from));
      assert_integers_equal (&ours, &theirs);
    }
  fmpz_poly_clear (table);
}
