/* The running totals of fair dice, by the recurrence of fair.h and the division of quotient.h. Each
 * limb must wait for the one below it, so two rows are filled together.
 *
 * The low limbs of a total do not depend on the high limbs of earlier ones. So one thread can fill
 * them, and leave its carries to a second that follows with the rest. Halving does bring bits down,
 * but docs/mathematics.md shows that one spare limb absorbs them, however many rows there are. */

#include "core/base/arena.h"
#include "core/base/limits.h"
#include "core/count/fair.h"
#include "core/count/kernels.h"
#include "core/count/quotient.h"

/* The rows between two reports of progress. */
#define BATCH 256
/* An even row comes out this many bits to the left, whatever the power of two in its k, because a
 * constant shift is cheaper. */
#define SHIFT 24
G_STATIC_ASSERT (PIPSUM_MAX_SPAN < 1 << SHIFT);
/* Narrower totals are not worth splitting. */
#define MIN_SPLIT_LIMBS 16
/* Of the mean size of a total. It is over half because the second thread starts later. */
#define LOW_SHARE 0.65

/* What passes from one limb of a pair of rows to the next. */
typedef struct
{
  gint64 odd;
  gint64 even;
  mp_limb_t unshifted; /* the even row's last limb */
} Carries;

typedef struct
{
  PipsumFair dice;
  PipsumTotals *totals;
  gsize n_rows;
  PipsumProgress *progress;

  gsize n_low;        /* the limbs that the first thread fills */
  Carries *handover;  /* out of those, for each pair */
  GAsyncQueue *ready; /* numbers of rows that the first thread has finished with */
} Job;

/* The stored limbs of a total, of which the last may be 0. */
typedef struct
{
  mp_limb_t *limbs;
  gsize size;
} Total;

/* The recurrence for one k. */
typedef struct
{
  PipsumFairFactors factors;
  PipsumDivisor divisor;
} Step;

/* a[k] and a[k + 1], where k is odd. They have the same size, and lie one after the other. */
typedef struct
{
  Total odd;
  Total last, next, leaving, left; /* 1, s − 1, s and s + 1 rows before it */
  Step steps[2];
} Pair;

double
pipsum_kernel_fair_cost (const PipsumGroup *group)
{
  const PipsumShape shape = pipsum_shape_of_group (group);

  return pipsum_shape_get_length (shape) / 2
         * (2 * PIPSUM_CALL_COST + 4 * PIPSUM_LIMB_COST * pipsum_shape_get_limbs (shape));
}

/* Sizes every row beforehand, since no thread sees the whole of one. A total is at most C(n + k, k)
 * and at most the outcomes, and must fit before it is shifted. */
static void
lay_out (const Job *job, mpz_srcptr outcomes)
{
  const gsize widest = (mpz_sizeinbase (outcomes, 2) + SHIFT) / GMP_NUMB_BITS + 1;
  const double n = (double) job->dice.count;
  guint32 *starts = job->totals->starts;
  double top_limb = 2 << SHIFT;
  guint32 size = 1;

  starts[2] = size;
  for (gsize k = 1; k < job->n_rows; k += 2)
    {
      if (size < widest)
        top_limb *= (n + (double) k) * (n + (double) (k + 1)) / (double) (k * (k + 1));
      if (size < widest && top_limb >= 0x1p64)
        {
          top_limb *= 0x1p-64;
          size++;
        }
      starts[k + 2] = starts[k + 1] + size;
      starts[k + 3] = starts[k + 2] + size;
    }
}

/* a[@k − @lag], which is the total of the first @k − @lag + 1 rows. */
static inline Total
get_total (const PipsumTotals *totals, gsize k, gsize lag)
{
  const guint32 *start = &totals->starts[k >= lag ? k - lag + 1 : 0];

  return (Total){ totals->limbs + start[0], start[1] - start[0] };
}

static inline mp_limb_t
get_limb (Total total, gsize i)
{
  return i < total.size ? total.limbs[i] : 0;
}

static inline Step
get_step (PipsumFair dice, gsize k, int shift)
{
  const PipsumFairFactors factors = pipsum_fair_get_factors (dice, k);

  return (Step){ { factors.last << shift, factors.leaving << shift, factors.left << shift },
                 pipsum_divisor_of (k) };
}

static inline void
pair_init (Pair *self, const Job *job, gsize k)
{
  self->odd = get_total (job->totals, k, 0);
  self->last = get_total (job->totals, k, 1);
  self->next = get_total (job->totals, k, job->dice.sides - 1);
  self->leaving = get_total (job->totals, k, job->dice.sides);
  self->left = get_total (job->totals, k, job->dice.sides + 1);
  self->steps[0] = get_step (job->dice, k, 0);
  self->steps[1] = get_step (job->dice, k + 1, SHIFT - __builtin_ctzl (k + 1));
}

/* Takes one limb of each earlier total, and returns the same limb of the new one. */
static inline mp_limb_t
next_limb (const Step *step, gint64 *carry, mp_limb_t last, mp_limb_t leaving, mp_limb_t left)
{
  PipsumWide sum = pipsum_wide_of_carry (*carry);

  sum = pipsum_wide_add (sum, pipsum_wide_of (left, step->factors.left));
  sum = pipsum_wide_subtract (sum, pipsum_wide_of (leaving, step->factors.leaving));
  sum = pipsum_wide_add (sum, pipsum_wide_of (last, step->factors.last));
  return pipsum_wide_divide (sum, &step->divisor, carry);
}

/* Shifts the even row, and so writes it one limb behind. What comes before its first limb lands
 * where the odd row's last will. */
static inline void
store_limbs (Total row, Carries *carries, gsize i, mp_limb_t odd, mp_limb_t even)
{
  row.limbs[row.size + i - 1] = carries->unshifted >> SHIFT | even << (GMP_NUMB_BITS - SHIFT);
  carries->unshifted = even;
  row.limbs[i] = odd;
}

/* Fills the limbs from @i up to @end, as if there were no more. */
static void
fill_limbs (const Pair *pair, Carries *state, gsize i, gsize end)
{
  const Total row = pair->odd, last = pair->last, next = pair->next, leaving = pair->leaving,
              left = pair->left;
  const Step *steps = pair->steps;
  Carries carries = *state;

  for (const gsize common = MIN (end, left.size); i < common; i++)
    {
      const mp_limb_t odd =
          next_limb (&steps[0], &carries.odd, last.limbs[i], leaving.limbs[i], left.limbs[i]);

      __builtin_prefetch (&row.limbs[2 * row.size + i], 1);
      __builtin_prefetch (&row.limbs[3 * row.size + i], 1);
      store_limbs (row, &carries, i, odd,
                   next_limb (&steps[1], &carries.even, odd, next.limbs[i], leaving.limbs[i]));
    }
  for (; i < end; i++)
    {
      const mp_limb_t shared = get_limb (pair->leaving, i);
      const mp_limb_t odd =
          next_limb (&steps[0], &carries.odd, get_limb (pair->last, i), shared, 0);

      store_limbs (row, &carries, i, odd,
                   next_limb (&steps[1], &carries.even, odd, get_limb (pair->next, i), shared));
    }
  row.limbs[row.size + end - 1] = carries.unshifted >> SHIFT;
  *state = carries;
}

static void
fill_low_limbs (const Job *job, gsize k)
{
  Carries carries = { 0 };
  Pair pair;

  pair_init (&pair, job, k);
  fill_limbs (&pair, &carries, 0, MIN (pair.odd.size, job->n_low));
  if (pair.odd.size > job->n_low)
    {
      job->handover[k / 2] = carries;
      fill_limbs (&pair, &carries, job->n_low, job->n_low + 1);
    }
}

/* Writes over the spare limb, so the first thread must have stopped reading these rows. */
static void
fill_high_limbs (const Job *job, gsize k)
{
  Pair pair;

  if (get_total (job->totals, k, 0).size <= job->n_low)
    return;
  pair_init (&pair, job, k);
  fill_limbs (&pair, &job->handover[k / 2], job->n_low, pair.odd.size);
}

/* The first thread's last word is all the rows, even when it was cancelled before them. */
static gpointer
follow (gpointer data)
{
  const Job *job = data;
  gsize k = 1;

  pipsum_arena_prepare (job->totals->limbs,
                        job->totals->starts[job->n_rows + 1] * sizeof (mp_limb_t));
  while (k < job->n_rows)
    for (const gsize end = GPOINTER_TO_SIZE (g_async_queue_pop (job->ready)); k < end; k += 2)
      {
        if (!pipsum_progress_check (job->progress, NULL))
          return NULL;
        fill_high_limbs (job, k);
      }
  return NULL;
}

static void
lead (const Job *job)
{
  const gsize in_use = job->dice.sides + 2;

  job->totals->limbs[0] = 1;
  for (gsize k = 1; k < job->n_rows; k += 2)
    {
      if (k % BATCH == 1)
        {
          if (!pipsum_progress_report (job->progress, (double) k / (double) job->n_rows, NULL))
            return;
          if (job->ready != NULL && k > in_use)
            g_async_queue_push (job->ready, GSIZE_TO_POINTER (k - in_use));
        }
      fill_low_limbs (job, k);
    }
}

static void
fill_with_two_threads (Job job)
{
  const gsize mean_size = job.totals->starts[job.n_rows + 1] / job.n_rows;
  g_autofree Carries *handover = g_new (Carries, job.n_rows / 2);
  g_autoptr (GAsyncQueue) ready = g_async_queue_new ();
  GThread *partner;

  if (mean_size >= MIN_SPLIT_LIMBS)
    job.n_low = (gsize) (LOW_SHARE * (double) mean_size);
  job.handover = handover;
  job.ready = ready;
  partner = g_thread_new ("pipsum-high", follow, &job);
  lead (&job);
  g_async_queue_push (ready, GSIZE_TO_POINTER (job.n_rows));
  g_thread_join (partner);
}

PipsumTable *
pipsum_kernel_fair (const PipsumGroup *group, PipsumProgress *progress, GError **error)
{
  Job job = { pipsum_fair_of_group (group), .progress = progress, .n_low = G_MAXSIZE };
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumTable) table = NULL;

  mpz_ui_pow_ui (&outcomes, job.dice.sides, job.dice.count);
  table = pipsum_table_new (pipsum_fair_get_n_rows (job.dice), group->step, &outcomes, TRUE, error);
  if (table == NULL)
    return NULL;

  job.totals = &table->lower;
  job.n_rows = table->lower.n_rows = pipsum_table_get_n_wanted (table);
  lay_out (&job, &outcomes);
  if (pipsum_kernel_fair_cost (group) > PIPSUM_THREAD_WORTHY_COST)
    fill_with_two_threads (job);
  else
    lead (&job);

  if (!pipsum_progress_check (progress, error))
    return NULL;
  pipsum_table_finish (table);
  return g_steal_pointer (&table);
}
