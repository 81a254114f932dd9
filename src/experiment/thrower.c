#include "experiment/thrower.h"

#include <math.h>

#include "core/base/limits.h"

/* A random word is drawn again less than once in 16 times when it serves no more than this. */
#define MAX_OUTCOMES_PER_WORD (G_GUINT64_CONSTANT (1) << 60)
#define MAX_TICKETS_PER_WORD 60

/* Nanoseconds, as measured with `pipsum-cli simulate`. */
#define COST_OF_THROW 4.0
#define COST_OF_TERM 3.0
#define COST_OF_DIE 1.0
#define COST_OF_BIT 0.15
#define COST_OF_WEIGHT_STEP 1.2
#define COST_OF_KEEP_STEP 0.6
#define COST_OF_KEEP_PASS 3.0

G_STATIC_ASSERT (PIPSUM_MAX_SIDES <= G_MAXUINT16);

typedef unsigned __int128 Wide;

/* Uniform numbers below @bound, several from each random word: they are the leading digits, in that
 * base, of the word read as a fraction. Turning back the words that would favour some digits leaves
 * no bias (Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation", 2025). */
typedef struct
{
  guint64 bound;
  guint per_word;
  guint64 outcomes; /* bound ^ per_word */
  guint64 surplus;  /* 2⁶⁴ mod outcomes */
  guint64 word;
  guint left;
} Tickets;

/* The dice of one term. */
typedef struct
{
  const PipsumTerm *term;
  guint index;
  guint kept;
  guint64 *starts; /* the first ticket of each face; NULL when a ticket is a face */
  Tickets tickets;
} Cup;

struct _PipsumThrower
{
  PipsumRoll *roll;
  GRand *source;
  gint64 modifier;
  Cup cups[PIPSUM_MAX_TERMS];
  guint n_cups;
  guint16 *ranks; /* scratch for the dice of one cup; the higher ranks are kept */
};

void
pipsum_throw_free (PipsumThrow *self)
{
  g_free (self->dice);
  g_free (self);
}

static Tickets
tickets_below (guint64 bound)
{
  Tickets self = { .bound = bound, .per_word = 1, .outcomes = bound };

  for (; self.per_word < MAX_TICKETS_PER_WORD && self.outcomes <= MAX_OUTCOMES_PER_WORD / bound;
       self.per_word++)
    self.outcomes *= bound;
  self.surplus = -self.outcomes % self.outcomes;
  return self;
}

static guint64
draw_word (GRand *source, guint64 outcomes, guint64 surplus)
{
  guint64 word;

  do
    {
      word = (guint64) g_rand_int (source) << 32;
      word |= g_rand_int (source);
    }
  while (word * outcomes < surplus);
  return word;
}

static inline guint64
draw_ticket (Tickets *self, GRand *source)
{
  Wide product;

  if (self->left == 0)
    {
      self->word = draw_word (source, self->outcomes, self->surplus);
      self->left = self->per_word;
    }
  product = (Wide) self->word * self->bound;
  self->word = (guint64) product;
  self->left--;
  return (guint64) (product >> 64);
}

/* The index of the face that holds @ticket. */
static inline guint
find_face (const Cup *self, guint64 ticket)
{
  guint face = 0;

  if (self->starts == NULL)
    return (guint) ticket;
  for (guint width = self->term->n_faces; width > 1; width -= width / 2)
    face += self->starts[face + width / 2] <= ticket ? width / 2 : 0;
  return face;
}

static gboolean
has_equal_weights (const PipsumTerm *term)
{
  for (guint i = 1; i < term->n_faces; i++)
    if (term->faces[i].weight != term->faces[0].weight)
      return FALSE;
  return TRUE;
}

static Cup
cup_for_term (const PipsumTerm *term, guint index)
{
  Cup self = { term, index, pipsum_term_get_kept (term) };

  if (!has_equal_weights (term))
    {
      self.starts = g_new0 (guint64, term->n_faces);
      for (guint i = 1; i < term->n_faces; i++)
        self.starts[i] = self.starts[i - 1] + term->faces[i - 1].weight;
    }
  self.tickets = tickets_below (self.starts != NULL ? term->weight : term->n_faces);
  return self;
}

static gint64
cup_add_all (Cup *self, GRand *source)
{
  const PipsumFace *faces = self->term->faces;
  Tickets tickets = self->tickets; /* a local copy stays in registers */
  gint64 sum = 0;

  for (guint i = self->term->count; i > 0; i--)
    sum += faces[find_face (self, draw_ticket (&tickets, source))].value;
  self->tickets = tickets;
  return sum;
}

static guint
count_from_rank (const guint16 *ranks, guint n_dice, guint rank)
{
  guint count = 0;

  for (guint i = 0; i < n_dice; i++)
    count += ranks[i] >= rank;
  return count;
}

/* By bisection, which needs neither a sort of many dice nor a table of many faces. */
static guint
cup_find_last_kept_rank (const Cup *self, const guint16 *ranks)
{
  guint rank = 0;

  for (guint width = self->term->n_faces; width > 1; width -= width / 2)
    rank +=
        count_from_rank (ranks, self->term->count, rank + width / 2) >= self->kept ? width / 2 : 0;
  return rank;
}

/* Among equal dice, the first thrown are kept. @shown, unless NULL, has room for each die. */
static gint64
cup_add_kept (Cup *self, GRand *source, guint16 *ranks, PipsumThrownDie *shown)
{
  const PipsumTerm *term = self->term;
  const gboolean lowest = pipsum_term_keeps_lowest (term);
  const guint top = term->n_faces - 1;
  guint last, ties;
  gint64 sum = 0;

  for (guint i = 0; i < term->count; i++)
    {
      const guint face = find_face (self, draw_ticket (&self->tickets, source));

      ranks[i] = lowest ? top - face : face;
    }

  last = cup_find_last_kept_rank (self, ranks);
  ties = self->kept - count_from_rank (ranks, term->count, last + 1);
  for (guint i = 0; i < term->count; i++)
    {
      const gint64 value = term->faces[lowest ? top - ranks[i] : ranks[i]].value;
      const gboolean wins_tie = (ranks[i] == last) & (ties > 0);
      const gboolean kept = (ranks[i] > last) | wins_tie;

      ties -= wins_tie;
      sum += value * kept;
      if (shown != NULL)
        shown[i] = (PipsumThrownDie){ value, self->index, kept };
    }
  return sum;
}

static PipsumThrower *
thrower_new_take (const PipsumRoll *roll, GRand *source)
{
  PipsumThrower *self = g_new0 (PipsumThrower, 1);

  self->roll = pipsum_roll_ref (roll);
  self->source = source;
  self->ranks = g_new (guint16, pipsum_roll_get_n_dice (roll));
  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = pipsum_roll_get_term (roll, i);

      if (term->count == 0)
        self->modifier += term->sign * term->modifier;
      else
        self->cups[self->n_cups++] = cup_for_term (term, i);
    }
  return self;
}

PipsumThrower *
pipsum_thrower_new (const PipsumRoll *roll, guint32 seed)
{
  return thrower_new_take (roll, g_rand_new_with_seed (seed));
}

PipsumThrower *
pipsum_thrower_copy (const PipsumThrower *self)
{
  PipsumThrower *copy = thrower_new_take (self->roll, g_rand_copy (self->source));

  for (guint i = 0; i < self->n_cups; i++)
    copy->cups[i].tickets = self->cups[i].tickets;
  return copy;
}

void
pipsum_thrower_free (PipsumThrower *self)
{
  for (guint i = 0; i < self->n_cups; i++)
    g_free (self->cups[i].starts);
  g_free (self->ranks);
  g_rand_free (self->source);
  pipsum_roll_unref (self->roll);
  g_free (self);
}

gint64
pipsum_thrower_next_sum (PipsumThrower *self)
{
  gint64 sum = self->modifier;

  for (Cup *cup = self->cups; cup < self->cups + self->n_cups; cup++)
    if (cup->kept == cup->term->count)
      sum += cup->term->sign * cup_add_all (cup, self->source);
    else
      sum += cup->term->sign * cup_add_kept (cup, self->source, self->ranks, NULL);
  return sum;
}

PipsumThrow *
pipsum_thrower_next_throw (PipsumThrower *self)
{
  PipsumThrow *result = g_new0 (PipsumThrow, 1);

  result->sum = self->modifier;
  result->dice = g_new (PipsumThrownDie, pipsum_roll_get_n_dice (self->roll));
  for (Cup *cup = self->cups; cup < self->cups + self->n_cups; cup++)
    {
      PipsumThrownDie *shown = result->dice + result->n_dice;

      result->sum += cup->term->sign * cup_add_kept (cup, self->source, self->ranks, shown);
      result->n_dice += cup->term->count;
    }
  return result;
}

static double
estimate_term (const PipsumTerm *term)
{
  const double steps = ceil (log2 (term->n_faces));
  double per_term = COST_OF_TERM;
  double per_die = COST_OF_DIE;

  if (has_equal_weights (term))
    per_die += COST_OF_BIT * steps;
  else
    per_die += COST_OF_BIT * log2 (term->weight) + COST_OF_WEIGHT_STEP * steps;

  if (pipsum_term_get_kept (term) < term->count)
    {
      per_die += COST_OF_KEEP_STEP * (steps + 3);
      per_term += COST_OF_KEEP_PASS * steps;
    }
  return per_term + per_die * term->count;
}

double
pipsum_thrower_estimate (const PipsumRoll *roll)
{
  double cost = COST_OF_THROW;

  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    if (pipsum_roll_get_term (roll, i)->count > 0)
      cost += estimate_term (pipsum_roll_get_term (roll, i));
  return cost * 1e-9;
}
