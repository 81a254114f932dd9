#include "algorithm/variant.h"

#include <glib/gi18n.h>
#include <math.h>

/* Five decimals, or the six significant digits that C++ prints. */
#define TOLERANCE 1e-5
#define MAX_FORMS 6

/* How a program differs from the right one with two rows. */
typedef enum
{
  /* In counting */
  IN_PLACE = 1 << 0,
  UPWARD = 1 << 1,
  NO_RESET = 1 << 2,
  READS_FROM_1 = 1 << 3, /* and not from dice − 1 */
  READS_FROM_0 = 1 << 4,
  WRITES_FROM_1 = 1 << 5,
  HOLDS_SHARES = 1 << 6, /* probabilities, so what is left in a cell weighs a die's worth more */
  SHORT_LOOP = 1 << 7,
  SHORT_SEED = 1 << 8,
  ASSIGNS = 1 << 9,
  WRAPS = 1 << 10,
  /* In dividing */
  SATURATES = 1 << 11,
  UNDIVIDED = 1 << 12,
  TRUNCATES = 1 << 13,
  XOR = 1 << 14,
  /* In the sums that it returns */
  FROM_0 = 1 << 15,
  FROM_1 = 1 << 16,
  STARTS_EARLY = 1 << 17,
  STARTS_LATE = 1 << 18,
  ENDS_EARLY = 1 << 19,
  ENDS_LATE = 1 << 20,
  ONLY_REACHED = 1 << 21,

  STALE = IN_PLACE | READS_FROM_1,
  UNCLEARED = STALE | NO_RESET | WRITES_FROM_1,
} Slips;

static const struct
{
  PipsumVariant variant;
  Slips forms[MAX_FORMS]; /* the ways to write it that give different values */
} variants[] = {
  { { "forward", N_ ("The loop over the sums runs upward, so it reads cells that it has just "
                     "overwritten. Run it from the highest sum down.") },
    { IN_PLACE | UPWARD, STALE | UPWARD } },
  { { "no-reset", N_ ("A cell still holds the last round’s count when the faces are added. Set it "
                      "to 0 first.") },
    { IN_PLACE | NO_RESET, STALE | NO_RESET } },
  { { "stale", N_ ("Cells left from earlier rounds are read. Add a face only if s − face is at "
                   "least dice − 1.") },
    { STALE } },
  { { "int32",
      N_ ("A 32-bit int overflows. Keep the counts and the number of outcomes in doubles.") },
    { WRAPS } },
  { { "saturate", N_ ("The number of outcomes stops at 2,147,483,647, as with Java’s (int) "
                      "Math.pow. Drop the cast, and keep the counts in doubles.") },
    { WRAPS | SATURATES } },
  { { "not-divided", N_ ("These are the counts. Divide each by the number of outcomes.") },
    { UNDIVIDED } },
  { { "integer-division", N_ ("Whole numbers are divided, which drops the fraction. Make one of "
                              "them a double first, or in Python write / for //.") },
    { TRUNCATES } },
  { { "xor", N_ ("The sign ^ is exclusive or, not a power. Write ** in Python, Math.pow in Java "
                 "and pow in C++.") },
    { XOR } },
  { { "padded", N_ ("The values are right, but zeros for impossible sums come first. Start the "
                    "answer at sum n.") },
    { FROM_0, FROM_1 } },
  { { "off-by-one", N_ ("The values are right, but the slice is one off. It runs from sum n to the "
                        "highest sum, both included.") },
    { STARTS_EARLY, STARTS_LATE, ENDS_EARLY, ENDS_LATE, STARTS_EARLY | ENDS_EARLY,
      STARTS_LATE | ENDS_LATE } },
  { { "last-face", N_ ("The loop over the faces misses the last one. Look for < in place of <=, or "
                       "a range that ends too soon.") },
    { SHORT_LOOP, SHORT_LOOP | SHORT_SEED, SHORT_SEED, SHORT_LOOP | SHORT_SEED | ONLY_REACHED } },
  { { "assign", N_ ("Each face overwrites the one before. Look for = in place of +=.") },
    { ASSIGNS, ASSIGNS | READS_FROM_1, ASSIGNS | READS_FROM_0 } },
  { { "no-clear", N_ ("The map keeps its entries from earlier rounds. Start each round with an "
                      "empty one.") },
    { UNCLEARED | HOLDS_SHARES, UNCLEARED | HOLDS_SHARES | FROM_1, UNCLEARED,
      UNCLEARED | FROM_1 } },
  { { "shared-row", N_ ("All the rows are one list, as [[0] * m] * n makes them. Make each row "
                        "anew: [[0] * m for _ in range(n)].") },
    { STALE | UPWARD | NO_RESET, IN_PLACE | UPWARD | NO_RESET,
      STALE | UPWARD | NO_RESET | WRITES_FROM_1 } },
};

typedef struct
{
  int dice;
  int sides;
  Slips slips;
} Program;

static gboolean
has (const Program *self, Slips slip)
{
  return (self->slips & slip) != 0;
}

static long double
wrap (long double value)
{
  return (gint32) (gint64) value;
}

static void
fill_cell (const Program *self, const long double *last, long double *dp, int dice, int s)
{
  const int lowest = has (self, READS_FROM_0) ? 0 : has (self, READS_FROM_1) ? 1 : dice - 1;
  long double total = has (self, NO_RESET) ? dp[s] : 0;

  if (has (self, HOLDS_SHARES))
    total *= self->sides;
  for (int face = 1; face <= MIN (self->sides - has (self, SHORT_LOOP), s - lowest); face++)
    total = (has (self, ASSIGNS) ? 0 : total) + last[s - face];
  dp[s] = has (self, WRAPS) ? wrap (total) : total;
}

/* For the sums from 0 to one past the highest. */
static long double *
count (const Program *self)
{
  const int size = self->dice * self->sides + 2;
  long double *last = g_new0 (long double, size);

  for (int s = 1; s <= self->sides - has (self, SHORT_SEED); s++)
    last[s] = 1;
  for (int dice = 2; dice <= self->dice; dice++)
    {
      const int low = has (self, WRITES_FROM_1) ? 1 : dice;
      const int high = dice * self->sides;
      long double *dp = has (self, IN_PLACE) ? last : g_new0 (long double, size);

      for (int i = 0; i <= high - low; i++)
        fill_cell (self, last, dp, dice, has (self, UPWARD) ? low + i : high - i);
      if (dp != last)
        g_free (last);
      last = dp;
    }
  return last;
}

static long double
get_divisor (const Program *self)
{
  long double outcomes = 1;

  if (has (self, XOR))
    return self->sides ^ self->dice;
  if (has (self, SATURATES))
    return fminl (powl (self->sides, self->dice), G_MAXINT32);
  for (int die = 0; die < self->dice && !has (self, UNDIVIDED); die++)
    outcomes = has (self, WRAPS) ? wrap (outcomes * self->sides) : outcomes * self->sides;
  return outcomes;
}

static gboolean
is_close (double got, double value)
{
  if (!isfinite (value))
    return !isfinite (got);
  return fabs (got - value) <= TOLERANCE * fmax (1, fabs (value));
}

static gboolean
prints (const Program *self, const GArray *values)
{
  const int start = self->dice + has (self, STARTS_LATE) - has (self, STARTS_EARLY);
  const int first = has (self, FROM_0 | FROM_1) ? has (self, FROM_1) : start;
  const int last = self->dice * (self->sides - has (self, ONLY_REACHED)) + has (self, ENDS_LATE)
                   - has (self, ENDS_EARLY);
  const long double divisor = get_divisor (self);
  g_autofree long double *counts = NULL;

  if (last - first + 1 != (int) values->len)
    return FALSE;
  counts = count (self);
  for (int s = first; s <= last; s++)
    {
      const long double value = counts[s] / divisor;

      if (!is_close (g_array_index (values, double, s - first),
                     (double) (has (self, TRUNCATES) ? truncl (value) : value)))
        return FALSE;
    }
  return TRUE;
}

const PipsumVariant *
pipsum_variant_recognise (int dice, int sides, const GArray *values)
{
  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    for (guint form = 0; form < MAX_FORMS && variants[i].forms[form] != 0; form++)
      if (prints (&(Program){ dice, sides, variants[i].forms[form] }, values))
        return &variants[i].variant;
  return NULL;
}
