#include "core/count/moments.h"

/* Σ weight, Σ weight·place and Σ weight·place². */
typedef struct
{
  mpz_t total;
  mpz_t first;
  mpz_t second;
} Sums;

void
pipsum_moments_init (PipsumMoments *self)
{
  mpq_inits (self->mean, self->variance, NULL);
}

void
pipsum_moments_clear (PipsumMoments *self)
{
  mpq_clears (self->mean, self->variance, NULL);
}

void
pipsum_moments_add_number (PipsumMoments *self, gint64 number)
{
  (number < 0 ? mpz_submul_ui : mpz_addmul_ui) (mpq_numref (self->mean), mpq_denref (self->mean),
                                                ABS (number));
}

static void
add_place (Sums *sums, gsize place, mpz_srcptr weight)
{
  mpz_add (sums->total, sums->total, weight);
  mpz_addmul_ui (sums->first, weight, place);
  mpz_addmul_ui (sums->second, weight, place * place);
}

/* Adds @copies of the part that @sums describes, and clears @sums. */
static void
add_part (PipsumMoments *self, Sums *sums, gint64 step, guint copies)
{
  mpq_t part;

  mpq_init (part);
  mpz_mul_si (mpq_numref (part), sums->first, step * copies);
  mpz_set (mpq_denref (part), sums->total);
  mpq_canonicalize (part);
  mpq_add (self->mean, self->mean, part);

  mpz_mul (mpq_numref (part), sums->second, sums->total);
  mpz_submul (mpq_numref (part), sums->first, sums->first);
  mpz_mul_si (mpq_numref (part), mpq_numref (part), step * step * copies);
  mpz_mul (mpq_denref (part), sums->total, sums->total);
  mpq_canonicalize (part);
  mpq_add (self->variance, self->variance, part);

  mpq_clear (part);
  mpz_clears (sums->total, sums->first, sums->second, NULL);
}

void
pipsum_moments_add_group (PipsumMoments *self, const PipsumGroup *group)
{
  g_auto (PipsumInteger) weight = PIPSUM_INTEGER_INIT;
  Sums sums;

  mpz_inits (sums.total, sums.first, sums.second, NULL);
  for (guint i = 0; i < group->n_faces; i++)
    {
      mpz_set_ui (&weight, group->faces[i].weight);
      add_place (&sums, group->faces[i].value, &weight);
    }
  add_part (self, &sums, group->step, group->count);
}

void
pipsum_moments_add_table (PipsumMoments *self, const PipsumTable *table)
{
  g_auto (PipsumInteger) count = PIPSUM_INTEGER_INIT;
  Sums sums;

  mpz_inits (sums.total, sums.first, sums.second, NULL);
  for (gsize row = 0; row < table->n_rows; row++)
    {
      pipsum_table_count_row (table, row, &count);
      add_place (&sums, pipsum_table_get_place (table, row), &count);
    }
  add_part (self, &sums, table->step, 1);
}
