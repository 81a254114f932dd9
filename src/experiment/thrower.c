#include "experiment/thrower.h"

#include <math.h>
#include <string.h>

#include "core/base/limits.h"

/* A random word is drawn again less than once in 16 times when it serves no more than this. */
#define MAX_OUTCOMES_PER_WORD (G_GUINT64_CONSTANT (1) << 60)
#define MAX_TICKETS_PER_WORD 60
#define DICE_DRAWN_AHEAD 256

/* Nanoseconds, as measured with `pipsum-cli simulate`. */
#define COST_OF_THROW 4.0
#define COST_OF_TERM 3.0
#define COST_OF_DIE 1.0
#define COST_OF_BIT 0.15
#define COST_OF_WEIGHT_STEP 1.2
#define COST_OF_KEEP_STEP 0.6
#define COST_OF_KEEP_PASS 3.0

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
  guint64 to_half;  /* bound ^ (per_word / 2) */
} Tickets;

typedef struct
{
  const PipsumDice *dice;
  guint64 *starts; /* the first ticket of each face; NULL when a ticket is a face */
  Tickets tickets;
  gint64 *drawn; /* faces, of which those from @next up to @end are yet to be thrown */
  guint next;
  guint end;
  guint stock; /* how many make the cup full; the last word may give more */
} Cup;

struct _PipsumThrower
{
  PipsumRoll *roll;
  GRand *source;
  Cup cups[PIPSUM_MAX_TERMS];
  guint n_cups;
  gint64 *faces; /* where those from several cups are put together */
};

void
pipsum_throw_free (PipsumThrow *self)
{
  g_free (self->faces);
  g_free (self->kept);
  g_free (self);
}

static Tickets
tickets_below (guint64 bound)
{
  Tickets self = { .bound = bound, .per_word = 1, .outcomes = bound, .to_half = 1 };

  for (; self.per_word < MAX_TICKETS_PER_WORD && self.outcomes <= MAX_OUTCOMES_PER_WORD / bound;
       self.per_word++)
    self.outcomes *= bound;
  for (guint i = 0; i < self.per_word / 2; i++)
    self.to_half *= bound;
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
take_ticket (guint64 *word, guint64 bound)
{
  const Wide product = (Wide) *word * bound;

  *word = (guint64) product;
  return (guint64) (product >> 64);
}

/* The index of the face that holds @ticket. */
static inline guint
find_face (const Cup *self, guint64 ticket)
{
  guint face = 0;

  if (self->starts == NULL)
    return (guint) ticket;
  for (guint width = self->dice->n_faces; width > 1; width -= width / 2)
    face += self->starts[face + width / 2] <= ticket ? width / 2 : 0;
  return face;
}

static gboolean
has_equal_weights (const PipsumDice *dice)
{
  for (guint i = 1; i < dice->n_faces; i++)
    if (dice->faces[i].weight != dice->faces[0].weight)
      return FALSE;
  return TRUE;
}

static Cup
cup_for_dice (const PipsumDice *dice, guint ahead)
{
  Cup self = { dice, .stock = dice->count + ahead };

  if (!has_equal_weights (dice))
    {
      self.starts = g_new0 (guint64, dice->n_faces);
      for (guint i = 1; i < dice->n_faces; i++)
        self.starts[i] = self.starts[i - 1] + dice->faces[i - 1].weight;
    }
  self.tickets = tickets_below (self.starts != NULL ? dice->weight : dice->n_faces);
  self.drawn = g_new (gint64, self.stock + self.tickets.per_word);
  return self;
}

G_GNUC_NO_INLINE static void
cup_fill (Cup *self, GRand *source)
{
  const Cup cup = *self; /* a local copy stays in registers */
  const PipsumFace *faces = cup.dice->faces;
  const guint half = cup.starts == NULL ? cup.tickets.per_word / 2 : 0;
  gint64 *end = cup.drawn + (cup.end - cup.next);

  memmove (cup.drawn, cup.drawn + cup.next, (cup.end - cup.next) * sizeof (gint64));
  while (end < cup.drawn + cup.stock)
    {
      guint64 word = draw_word (source, cup.tickets.outcomes, cup.tickets.surplus);
      guint64 later = half > 0 ? word * cup.tickets.to_half : word;

      /* Each ticket waits for the one before, so fair dice read both halves of a word at once. */
      for (guint i = 0; i < half; i++)
        {
          end[i] = faces[take_ticket (&word, cup.tickets.bound)].value;
          end[half + i] = faces[take_ticket (&later, cup.tickets.bound)].value;
        }
      for (guint i = 2 * half; i < cup.tickets.per_word; i++)
        end[i] = faces[find_face (&cup, take_ticket (&later, cup.tickets.bound))].value;
      end += cup.tickets.per_word;
    }
  self->next = 0;
  self->end = (guint) (end - cup.drawn);
}

static inline const gint64 *
cup_throw (Cup *self, GRand *source)
{
  if (self->end - self->next < self->dice->count)
    cup_fill (self, source);
  self->next += self->dice->count;
  return self->drawn + self->next - self->dice->count;
}

static PipsumThrower *
thrower_new_take (const PipsumRoll *roll, GRand *source)
{
  PipsumThrower *self = g_new0 (PipsumThrower, 1);
  /* Several cups take turns at the random words, so drawing ahead would change what a seed gives.
   */
  const guint ahead = pipsum_roll_get_first_dice (roll)->next == NULL ? DICE_DRAWN_AHEAD : 0;

  self->roll = pipsum_roll_ref (roll);
  self->source = source;
  self->faces = g_new (gint64, pipsum_roll_get_n_dice (roll));
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    self->cups[self->n_cups++] = cup_for_dice (dice, ahead);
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
    {
      const Cup *cup = &self->cups[i];

      copy->cups[i].end = cup->end - cup->next;
      memcpy (copy->cups[i].drawn, cup->drawn + cup->next, copy->cups[i].end * sizeof (gint64));
    }
  return copy;
}

void
pipsum_thrower_free (PipsumThrower *self)
{
  for (guint i = 0; i < self->n_cups; i++)
    {
      g_free (self->cups[i].starts);
      g_free (self->cups[i].drawn);
    }
  g_free (self->faces);
  g_rand_free (self->source);
  pipsum_roll_unref (self->roll);
  g_free (self);
}

/* Borrowed until the next throw. */
static inline const gint64 *
throw_dice (PipsumThrower *self)
{
  gint64 *face = self->faces;

  if (self->n_cups == 1)
    return cup_throw (self->cups, self->source);
  for (Cup *cup = self->cups; cup < self->cups + self->n_cups; cup++)
    {
      const gint64 *thrown = cup_throw (cup, self->source);

      for (guint i = 0; i < cup->dice->count; i++)
        *face++ = thrown[i];
    }
  return self->faces;
}

void
pipsum_thrower_next_sums (PipsumThrower *self, gint64 *sums, gsize n_sums)
{
  for (gsize i = 0; i < n_sums; i++)
    sums[i] = pipsum_roll_score (self->roll, throw_dice (self), NULL);
}

PipsumThrow *
pipsum_thrower_next_throw (PipsumThrower *self)
{
  PipsumThrow *result = g_new (PipsumThrow, 1);

  result->n_dice = pipsum_roll_get_n_dice (self->roll);
  result->faces = g_memdup2 (throw_dice (self), result->n_dice * sizeof (gint64));
  result->kept = g_new (gboolean, result->n_dice);
  result->sum = pipsum_roll_score (self->roll, result->faces, result->kept);
  return result;
}

static double
estimate_dice (const PipsumDice *dice)
{
  const double steps = ceil (log2 (dice->n_faces));
  double per_term = COST_OF_TERM;
  double per_die = COST_OF_DIE;

  if (has_equal_weights (dice))
    per_die += COST_OF_BIT * steps;
  else
    per_die += COST_OF_BIT * log2 (dice->weight) + COST_OF_WEIGHT_STEP * steps;

  if (dice->kept < dice->count)
    {
      per_die += COST_OF_KEEP_STEP * (steps + 3);
      per_term += COST_OF_KEEP_PASS * steps;
    }
  return per_term + per_die * dice->count;
}

double
pipsum_thrower_estimate (const PipsumRoll *roll)
{
  double cost = COST_OF_THROW;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    cost += estimate_dice (dice);
  return cost * 1e-9;
}
