/* Turning a long count into decimal takes far longer than finding it. So once s + 1 rows of fair
 * dice have been converted, their recurrence carries on in a decimal base. */

#include "core/query/ways-column.h"

#include "core/number/digits.h"
#include "core/query/distribution-private.h"

/* Three products of a block and a factor under 2^24 fit 63 bits. */
#define BLOCK_DIGITS 10
#define BASE G_GINT64_CONSTANT (10000000000)

struct _PipsumWaysColumn
{
  const PipsumDistribution *distribution;
  const PipsumFair *dice; /* NULL if the recurrence does not apply */

  /* The last s + 1 rows. Each has @width blocks, lowest first, which are 0 from @used on. */
  gint64 *ring;
  gsize width;
  gsize used;
  /* The run of consecutive rows that it has taken in. */
  PipsumRows run;
};

PipsumWaysColumn *
pipsum_ways_column_new (const PipsumDistribution *distribution)
{
  PipsumWaysColumn *self = g_new0 (PipsumWaysColumn, 1);

  self->distribution = distribution;
  if (pipsum_distribution_is_exact (distribution))
    self->dice = pipsum_distribution_get_fair (distribution);
  if (self->dice != NULL)
    {
      self->width =
          mpz_sizeinbase (pipsum_distribution_get_outcomes (distribution), 10) / BLOCK_DIGITS + 2;
      self->ring = g_new0 (gint64, (self->dice->sides + 1) * self->width);
    }
  return self;
}

void
pipsum_ways_column_free (PipsumWaysColumn *self)
{
  g_free (self->ring);
  g_free (self);
}

static gint64 *
get_blocks (const PipsumWaysColumn *self, gsize row)
{
  return self->ring + row % (self->dice->sides + 1) * self->width;
}

static void
take_in (PipsumWaysColumn *self, gsize row, const char *digits, gsize n_digits)
{
  gint64 *blocks = memset (get_blocks (self, row), 0, self->width * sizeof *self->ring);

  for (gsize i = 0; i < n_digits; i++)
    {
      gint64 *block = &blocks[(n_digits - 1 - i) / BLOCK_DIGITS];

      *block = *block * 10 + (digits[i] - '0');
    }
  self->used = MAX (self->used, (n_digits - 1) / BLOCK_DIGITS + 1);
}

/* Puts row @k in the place of row @k − s − 1. */
static void
advance (PipsumWaysColumn *self, gsize k)
{
  const PipsumFairFactors factors = pipsum_fair_get_ways_factors (*self->dice, k);
  const gint64 *last = get_blocks (self, k - 1);
  const gint64 *leaving = get_blocks (self, k - self->dice->sides);
  gint64 *blocks = get_blocks (self, k);
  gint64 rest = 0;
  gint64 carry = 0;

  /* Long division does not mind blocks that are negative or too large, so carrying can wait. */
  for (gsize i = self->used; i-- > 0;)
    {
      const gint64 dividend = (gint64) factors.last * last[i]
                              - (gint64) factors.leaving * leaving[i]
                              + (gint64) factors.left * blocks[i] + rest * BASE;

      blocks[i] = dividend / (gint64) k;
      rest = dividend % (gint64) k;
    }
  for (gsize i = 0; i < self->used; i++)
    {
      const gint64 block = blocks[i] + carry;
      const gint64 low = block % BASE;

      carry = block / BASE - (low < 0);
      blocks[i] = block - carry * BASE;
    }
  if (carry > 0)
    blocks[self->used++] = carry;
}

static void
print_blocks (const gint64 *blocks, gsize n, GString *text)
{
  char *end;

  while (blocks[n - 1] == 0)
    n--;
  pipsum_decimal_print_whole (blocks[--n], text);
  g_string_set_size (text, text->len + n * BLOCK_DIGITS);
  end = text->str + text->len;
  for (gsize i = 0; i < n; i++)
    pipsum_digits_write (blocks[i], BLOCK_DIGITS, end - (i + 1) * BLOCK_DIGITS);
}

static void
print_from_chance (const PipsumWaysColumn *self, gint64 sum, char point, GString *text)
{
  g_autoptr (PipsumChance) chance =
      pipsum_distribution_dup_chance (self->distribution, PIPSUM_RANGE (sum, sum));

  pipsum_chance_print (chance, PIPSUM_MEASURE_WAYS, point, text);
}

void
pipsum_ways_column_print (PipsumWaysColumn *self, gint64 sum, char point, GString *text)
{
  const gsize start = text->len;
  gsize row;

  if (self->dice == NULL
      || pipsum_distribution_find_rows (self->distribution, PIPSUM_RANGE (sum, sum), &row) == 0)
    {
      print_from_chance (self, sum, point, text);
      return;
    }

  if (row != self->run.end)
    self->run.first = row;
  self->run.end = row + 1;
  if (row - self->run.first > self->dice->sides)
    {
      advance (self, row);
      print_blocks (get_blocks (self, row), self->used, text);
    }
  else
    {
      print_from_chance (self, sum, point, text);
      take_in (self, row, text->str + start, text->len - start);
    }
}
