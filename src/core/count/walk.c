#include "core/count/walk.h"

#include <math.h>

/* In dice looked at. */
#define WORK_PER_REPORT 65536

typedef struct
{
  const PipsumRoll *roll;
  gboolean apart;
  PipsumWalkFunc func;
  gpointer data;
  PipsumProgress *progress;
  GError **error;

  gint64 *faces;
  gint64 *brief;
  GPtrArray *ways; /* a number to work in for each depth */
  double n_steps;
  guint n_done;
  guint steps_per_report;
} Walk;

/* How far the dice have been set. */
typedef struct
{
  const PipsumDice *dice;
  guint n_unset; /* of @dice */
  guint lowest;  /* the first of their faces that is still free */
  guint n_set;
  guint n_brief;
  guint depth;
} Position;

double
pipsum_walk_count_steps (const PipsumRoll *roll, gboolean apart)
{
  double n_steps = 1;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    if (apart)
      n_steps *= pow (dice->n_faces, dice->count);
    else
      for (guint i = 1; i <= MIN (dice->count, dice->n_faces - 1); i++)
        n_steps = n_steps * (MAX (dice->count, dice->n_faces - 1) + i) / i;
  return n_steps;
}

static gboolean
take_step (Walk *self, Position at, mpz_srcptr ways)
{
  const PipsumWalkStep step = { self->apart ? self->faces : self->brief,
                                self->apart ? at.n_set : at.n_brief,
                                pipsum_roll_score (self->roll, self->faces, NULL), ways };

  self->func (&step, self->data);
  return ++self->n_done % self->steps_per_report != 0
         || pipsum_progress_report (self->progress, self->n_done / self->n_steps, self->error);
}

static void
integer_free (gpointer integer)
{
  mpz_clear (integer);
  g_free (integer);
}

static mpz_ptr
get_scratch (const Walk *self, guint depth)
{
  if (depth == self->ways->len)
    {
      g_ptr_array_add (self->ways, g_new (PipsumInteger, 1));
      mpz_init (self->ways->pdata[depth]);
    }
  return self->ways->pdata[depth];
}

static gboolean set_rest (Walk *self, Position at, mpz_srcptr ways);

/* Goes on after @count more dice have been given @face. */
static gboolean
go_on (Walk *self, Position at, guint face, guint count, mpz_srcptr ways)
{
  for (guint i = 0; i < MIN (count, 2); i++)
    self->brief[at.n_brief++] = at.dice->faces[face].value;
  at.n_set += count;
  at.n_unset -= count;
  at.lowest = self->apart ? 0 : face + 1;
  at.depth++;
  if (at.n_unset > 0)
    return set_rest (self, at, ways);
  if (at.dice->next == NULL)
    return take_step (self, at, ways);
  return set_rest (
      self, (Position){ at.dice->next, at.dice->next->count, 0, at.n_set, at.n_brief, at.depth },
      ways);
}

static gboolean
set_all (Walk *self, Position at, guint face, mpz_srcptr ways)
{
  const PipsumFace shown = at.dice->faces[face];
  mpz_ptr more = get_scratch (self, at.depth);

  for (gint64 *die = self->faces + at.n_set, *end = die + at.n_unset; die < end; die++)
    *die = shown.value;
  if (shown.weight == 1)
    return go_on (self, at, face, at.n_unset, ways);
  mpz_ui_pow_ui (more, shown.weight, at.n_unset);
  mpz_mul (more, more, ways);
  return go_on (self, at, face, at.n_unset, more);
}

/* One die if they are told apart. If not, any k of the n that are unset, in C(n, k) ways. */
static gboolean
set_some (Walk *self, Position at, guint face, mpz_srcptr ways)
{
  mpz_ptr more = get_scratch (self, at.depth);

  for (guint count = 1; count <= (self->apart ? 1 : at.n_unset); count++)
    {
      self->faces[at.n_set + count - 1] = at.dice->faces[face].value;
      mpz_mul_ui (more, count == 1 ? ways : more, at.dice->faces[face].weight);
      if (!self->apart)
        {
          mpz_mul_ui (more, more, at.n_unset - count + 1);
          mpz_divexact_ui (more, more, count);
        }
      if (!go_on (self, at, face, count, more))
        return FALSE;
    }
  return TRUE;
}

static gboolean
set_rest (Walk *self, Position at, mpz_srcptr ways)
{
  for (guint face = at.lowest; face < at.dice->n_faces; face++)
    {
      const gboolean no_other =
          at.dice->n_faces == 1 || (!self->apart && face + 1 == at.dice->n_faces);

      if (!(no_other || at.n_unset == 1 ? set_all : set_some) (self, at, face, ways))
        return FALSE;
    }
  return TRUE;
}

gboolean
pipsum_walk (const PipsumRoll *roll, gboolean apart, PipsumWalkFunc func, gpointer data,
             PipsumProgress *progress, GError **error)
{
  const guint n_dice = pipsum_roll_get_n_dice (roll);
  const PipsumDice *first = pipsum_roll_get_first_dice (roll);
  g_autofree gint64 *faces = g_new (gint64, n_dice);
  g_autofree gint64 *brief = g_new (gint64, n_dice);
  g_autoptr (GPtrArray) ways = g_ptr_array_new_with_free_func (integer_free);
  g_auto (PipsumInteger) one = PIPSUM_INTEGER_INIT;
  Walk self = { roll, apart, func, data, progress, error, faces, brief, ways };

  self.n_steps = pipsum_walk_count_steps (roll, apart);
  self.steps_per_report = WORK_PER_REPORT / n_dice + 1;
  mpz_set_ui (&one, 1);
  return set_rest (&self, (Position){ first, first->count }, &one);
}
