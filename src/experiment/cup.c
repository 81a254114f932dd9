#include "experiment/cup.h"

#include <math.h>
#include <string.h>

/* A random word is drawn again less than once in 16 times when it serves no more than this. */
#define MAX_OUTCOMES_PER_WORD (G_GUINT64_CONSTANT (1) << 60)
#define MAX_TICKETS_PER_WORD 60

/* Nanoseconds, as measured with `pipsum-cli simulate`. */
#define COST_OF_DIE 1.0
#define COST_OF_BIT 0.15
#define COST_OF_WEIGHT_STEP 1.2

typedef unsigned __int128 Wide;

static PipsumTickets
tickets_below (guint64 bound)
{
  PipsumTickets self = { .bound = bound, .per_word = 1, .outcomes = bound, .to_half = 1 };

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
find_face (const PipsumCup *self, guint64 ticket)
{
  guint face = 0;

  if (self->starts == NULL)
    return (guint) ticket;
  for (guint width = self->n_faces; width > 1; width -= width / 2)
    face += self->starts[face + width / 2] <= ticket ? width / 2 : 0;
  return face;
}

static gboolean
has_equal_weights (const PipsumFace *faces, guint n_faces)
{
  for (guint i = 1; i < n_faces; i++)
    if (faces[i].weight != faces[0].weight)
      return FALSE;
  return TRUE;
}

PipsumCup
pipsum_cup_new (const PipsumFace *faces, guint n_faces, guint count, guint ahead)
{
  PipsumCup self = { faces, n_faces, count, .stock = count + ahead };
  guint64 bound = n_faces;

  if (!has_equal_weights (faces, n_faces))
    {
      self.starts = g_new (guint64, n_faces);
      bound = 0;
      for (guint i = 0; i < n_faces; bound += faces[i++].weight)
        self.starts[i] = bound;
    }
  self.tickets = tickets_below (bound);
  self.drawn = g_new (gint64, self.stock + self.tickets.per_word);
  return self;
}

void
pipsum_cup_clear (PipsumCup *self)
{
  g_free (self->starts);
  g_free (self->drawn);
}

void
pipsum_cup_copy_drawn (PipsumCup *self, const PipsumCup *other)
{
  for (guint i = other->next; i < other->end; i++)
    self->drawn[self->end++] = other->drawn[i];
}

void
pipsum_cup_fill (PipsumCup *self, GRand *source)
{
  const PipsumCup cup = *self; /* a local copy stays in registers */
  const PipsumFace *faces = cup.faces;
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

double
pipsum_cup_estimate (const PipsumFace *faces, guint n_faces, double weight)
{
  const double steps = ceil (log2 (n_faces));

  if (has_equal_weights (faces, n_faces))
    return COST_OF_DIE + COST_OF_BIT * steps;
  return COST_OF_DIE + COST_OF_BIT * log2 (weight) + COST_OF_WEIGHT_STEP * steps;
}
