#include "experiment/thrower.h"

#include <math.h>

#include "experiment/cup.h"

#define DICE_DRAWN_AHEAD 256
#define MAX_DICE_WITH_FALLS 256
/* A die so loaded that it is rerolled this often is then drawn from the faces that stand, which
 * has the same chances and is sure to end. */
#define MAX_REROLLS 100

/* Nanoseconds, as measured with `pipsum-cli simulate`. */
#define COST_OF_THROW 4.0
#define COST_OF_TERM 3.0
#define COST_OF_POINTS 1.0
#define COST_OF_KEEP_STEP 0.6
#define COST_OF_KEEP_PASS 3.0
#define COST_OF_FALL 8.0
#define COST_OF_OPERATION 8.0

typedef struct _Hand Hand;

/* Some equal dice. Those that fall once come from the cup together. Others fall one at a time,
 * from @single or by a throw of @inner. */
typedef struct
{
  const PipsumDice *dice;
  PipsumCup cup;
  PipsumCup single;
  Hand *inner;
} Set;

/* The dice of a roll. */
struct _Hand
{
  Set *sets;
  guint n_sets;
  gboolean has_one_cup;
  gint64 *faces; /* where those from several cups are put together */
};

struct _PipsumThrower
{
  PipsumRoll *roll;
  GRand *source;
  Hand *hand;
};

void
pipsum_throw_free (PipsumThrow *self)
{
  g_free (self->faces);
  g_free (self->kept);
  g_array_unref (self->falls);
  g_free (self);
}

static gboolean
falls_once (const PipsumDice *dice)
{
  return dice->inner == NULL && dice->again == PIPSUM_AGAIN_NEVER;
}

static Hand *
hand_new (const PipsumRoll *roll)
{
  const PipsumDice *first = pipsum_roll_get_first_dice (roll);
  Hand *self = g_new0 (Hand, 1);
  Set *set;

  for (const PipsumDice *dice = first; dice != NULL; dice = dice->next)
    self->n_sets++;
  self->has_one_cup = self->n_sets == 1 && falls_once (first);
  self->faces = g_new (gint64, pipsum_roll_get_n_dice (roll));
  set = self->sets = g_new0 (Set, self->n_sets);

  for (const PipsumDice *dice = first; dice != NULL; dice = dice->next, set++)
    {
      set->dice = dice;
      /* Several cups take turns at the random words, so drawing ahead would change what a seed
       * gives. */
      if (falls_once (dice))
        set->cup = pipsum_cup_new (dice->faces, dice->n_faces, dice->count,
                                   self->has_one_cup ? DICE_DRAWN_AHEAD : 0);
      else if (dice->inner != NULL)
        set->inner = hand_new (dice->inner);
      else
        set->single = pipsum_cup_new (dice->sides, dice->n_sides, 1, DICE_DRAWN_AHEAD);
      if (dice->again == PIPSUM_AGAIN_UNTIL)
        set->cup = pipsum_cup_new (dice->faces, dice->n_faces, 1, 0);
    }
  return self;
}

static void
hand_copy_drawn (Hand *self, const Hand *other)
{
  for (guint i = 0; i < self->n_sets; i++)
    {
      pipsum_cup_copy_drawn (&self->sets[i].cup, &other->sets[i].cup);
      pipsum_cup_copy_drawn (&self->sets[i].single, &other->sets[i].single);
      if (self->sets[i].inner != NULL)
        hand_copy_drawn (self->sets[i].inner, other->sets[i].inner);
    }
}

static void
hand_free (Hand *self)
{
  for (Set *set = self->sets; set < self->sets + self->n_sets; set++)
    {
      pipsum_cup_clear (&set->cup);
      pipsum_cup_clear (&set->single);
      g_clear_pointer (&set->inner, hand_free);
    }
  g_free (self->sets);
  g_free (self->faces);
  g_free (self);
}

static PipsumThrower *
thrower_new_take (const PipsumRoll *roll, GRand *source)
{
  const PipsumThrower self = { pipsum_roll_ref (roll), source, hand_new (roll) };

  return g_memdup2 (&self, sizeof self);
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

  hand_copy_drawn (copy->hand, self->hand);
  return copy;
}

void
pipsum_thrower_free (PipsumThrower *self)
{
  hand_free (self->hand);
  g_rand_free (self->source);
  pipsum_roll_unref (self->roll);
  g_free (self);
}

static const gint64 *throw_sets (Hand *self, GRand *source, GArray *falls);

/* Borrowed until the next throw. @falls may be NULL. */
static inline const gint64 *
hand_throw (Hand *self, GRand *source, GArray *falls)
{
  return self->has_one_cup ? pipsum_cup_throw (&self->sets->cup, source)
                           : throw_sets (self, source, falls);
}

static gint64
fall_once (Set *self, guint n_before, GRand *source)
{
  if (n_before == MAX_REROLLS)
    return *pipsum_cup_throw (&self->cup, source);
  if (self->inner != NULL)
    return pipsum_roll_score (self->dice->inner, hand_throw (self->inner, source, NULL), NULL);
  return *pipsum_cup_throw (&self->single, source);
}

static guint
get_most_repeats (const PipsumDice *dice)
{
  if (pipsum_dice_explode (dice))
    return dice->depth;
  return dice->again == PIPSUM_AGAIN_UNTIL ? MAX_REROLLS : dice->again == PIPSUM_AGAIN_ONCE;
}

/* Returns the face of @die, once it has stopped being thrown again. Inlined, it would slow the
 * dice that fall once. */
G_GNUC_NO_INLINE static gint64
throw_die (Set *self, guint die, GRand *source, GArray *falls)
{
  const PipsumDice *dice = self->dice;
  gboolean again = TRUE;
  gint64 face = 0;

  for (guint n_before = 0; again; n_before++)
    {
      PipsumFall fall = { fall_once (self, n_before, source), die };

      again =
          n_before < get_most_repeats (dice) && pipsum_range_contains (dice->trigger, fall.side);
      fall.stands = !again || pipsum_dice_explode (dice);
      face += fall.stands ? pipsum_dice_read_throw (dice, fall.side) : 0;
      if (falls != NULL && die < MAX_DICE_WITH_FALLS)
        g_array_append_val (falls, fall);
    }
  return face;
}

static const gint64 *
throw_sets (Hand *self, GRand *source, GArray *falls)
{
  gint64 *face = self->faces;

  for (Set *set = self->sets, *end = set + self->n_sets; set < end; face += set++->dice->count)
    if (G_LIKELY (falls_once (set->dice)))
      {
        const gint64 *thrown = pipsum_cup_throw (&set->cup, source);

        for (guint i = 0; i < set->cup.count; i++)
          face[i] = thrown[i];
      }
    else
      for (guint i = 0; i < set->dice->count; i++)
        face[i] = throw_die (set, face - self->faces + i, source, falls);
  return self->faces;
}

void
pipsum_thrower_next_sums (PipsumThrower *self, gint64 *sums, gsize n_sums)
{
  for (gsize i = 0; i < n_sums; i++)
    sums[i] = pipsum_roll_score (self->roll, hand_throw (self->hand, self->source, NULL), NULL);
}

const gint64 *
pipsum_thrower_next_faces (PipsumThrower *self)
{
  return hand_throw (self->hand, self->source, NULL);
}

PipsumThrow *
pipsum_thrower_next_throw (PipsumThrower *self)
{
  PipsumThrow *result = g_new (PipsumThrow, 1);

  result->n_dice = pipsum_roll_get_n_dice (self->roll);
  result->falls = g_array_new (FALSE, FALSE, sizeof (PipsumFall));
  result->faces = g_memdup2 (hand_throw (self->hand, self->source, result->falls),
                             result->n_dice * sizeof (gint64));
  result->kept = g_new (gboolean, result->n_dice);
  result->sum = pipsum_roll_score (self->roll, result->faces, result->kept);
  return result;
}

static double
estimate_falls (const PipsumDice *dice)
{
  double weight = 0;
  double triggered = 0;
  double falls = 1;

  for (const PipsumFace *side = dice->sides; side < dice->sides + dice->n_sides; side++)
    {
      weight += (double) side->weight;
      triggered += pipsum_range_contains (dice->trigger, side->value) ? (double) side->weight : 0;
    }
  for (guint i = 0; i < get_most_repeats (dice); i++)
    falls = 1 + falls * triggered / weight;
  return falls
         * (COST_OF_FALL
            + (dice->inner != NULL ? pipsum_thrower_estimate (dice->inner) * 1e9
                                   : pipsum_cup_estimate (dice->sides, dice->n_sides, weight)));
}

static double
estimate_dice (const PipsumDice *dice)
{
  const double steps = ceil (log2 (dice->n_faces));
  double per_term = COST_OF_TERM;
  double per_die = falls_once (dice)
                       ? pipsum_cup_estimate (dice->faces, dice->n_faces, (double) dice->weight)
                       : estimate_falls (dice);

  if (dice->kept < dice->count || dice->pool == PIPSUM_POOL_RANGE)
    {
      per_die += COST_OF_KEEP_STEP * (steps + 3);
      per_term += COST_OF_KEEP_PASS * steps;
    }
  if (dice->pool != PIPSUM_POOL_SUM)
    per_die += COST_OF_POINTS;
  return per_term + per_die * dice->count;
}

double
pipsum_thrower_estimate (const PipsumRoll *roll)
{
  double cost = COST_OF_THROW + COST_OF_OPERATION * pipsum_roll_get_n_operations (roll);

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    cost += estimate_dice (dice);
  return cost * 1e-9;
}
