#include "core/dice/roll-private.h"

#include <stdlib.h>

#include "core/base/limits.h"

#define USUAL_DEPTH 9

void
pipsum_term_clear (PipsumTerm *self)
{
  g_clear_pointer (&self->die, g_free);
  g_clear_pointer (&self->dice.sides, g_free);
  g_clear_pointer (&self->dice.faces, g_free);
  g_clear_pointer (&self->dice.inner, pipsum_roll_unref);
  g_clear_pointer (&self->left, pipsum_roll_unref);
  g_clear_pointer (&self->right, pipsum_roll_unref);
}

static int
compare_faces (const void *a, const void *b)
{
  const PipsumFace *first = a;
  const PipsumFace *second = b;

  return (first->value > second->value) - (first->value < second->value);
}

void
pipsum_dice_gather_faces (PipsumDice *self)
{
  gboolean rising = TRUE;

  self->faces = g_memdup2 (self->sides, self->n_sides * sizeof (PipsumFace));
  for (guint i = 1; i < self->n_sides; i++)
    rising = rising && self->sides[i - 1].value <= self->sides[i].value;
  if (!rising)
    qsort (self->faces, self->n_sides, sizeof (PipsumFace), compare_faces);

  for (guint i = 0; i < self->n_sides; i++)
    {
      const PipsumFace face = self->faces[i];

      self->weight += face.weight;
      if (self->n_faces > 0 && self->faces[self->n_faces - 1].value == face.value)
        self->faces[self->n_faces - 1].weight += face.weight;
      else if (face.weight > 0)
        self->faces[self->n_faces++] = face;
    }
}

PipsumDice
pipsum_dice_view_points (const PipsumDice *self, PipsumFace room[2])
{
  PipsumDice view = *self;

  if (self->pool != PIPSUM_POOL_COUNT || self->again == PIPSUM_AGAIN_EXPLODE)
    return view;

  room[0] = (PipsumFace){ 0, 0 };
  room[1] = (PipsumFace){ 1, 0 };
  for (guint i = 0; i < self->n_faces; i++)
    room[pipsum_dice_get_points (self, self->faces[i].value)].weight += self->faces[i].weight;
  view.faces = room[0].weight > 0 ? room : room + 1;
  view.n_faces = (room[0].weight > 0) + (room[1].weight > 0);
  return view;
}

gint64
pipsum_dice_get_top_side (const PipsumDice *self)
{
  gint64 top = G_MININT64;

  for (guint i = 0; i < self->n_sides; i++)
    top = MAX (top, self->sides[i].value);
  return top;
}

guint
pipsum_dice_get_most_depth (const PipsumDice *self)
{
  guint64 weight = 0;
  guint depth = 0;

  for (guint i = 0; i < self->n_sides; i++)
    weight += self->sides[i].weight;
  /* A die with one outcome is held to the depth of a coin. */
  weight = MAX (weight, 2);
  for (guint64 outcomes = weight; outcomes <= PIPSUM_MAX_DIE_OUTCOMES / weight; outcomes *= weight)
    depth++;
  return depth;
}

guint
pipsum_dice_get_usual_depth (const PipsumDice *self)
{
  return MIN (USUAL_DEPTH, pipsum_dice_get_most_depth (self));
}

static void
complete_dice (PipsumTerm *term)
{
  PipsumDice *dice = &term->dice;

  if (dice->faces == NULL)
    pipsum_dice_gather_faces (dice);
  dice->kept = term->rule == PIPSUM_KEEP_ALL || pipsum_term_drops (term)
                   ? dice->count - term->rule_count
                   : term->rule_count;
  dice->keeps_lowest = term->rule == PIPSUM_KEEP_LOWEST || term->rule == PIPSUM_DROP_HIGHEST;
  dice->factor = dice->kept == dice->count && pipsum_term_is_additive (term) ? term->sign : 0;
}

static void
link_dice (PipsumRoll *self, PipsumDice *first, PipsumDice *last)
{
  if (first == NULL)
    return;
  if (self->first_dice == NULL)
    self->first_dice = first;
  else
    self->last_dice->next = first;
  self->last_dice = last;
  last->next = NULL;
}

static void
link_operand (PipsumRoll *self, PipsumRoll *operand)
{
  for (guint i = 0; i < operand->n_terms; i++)
    operand->terms[i].dice.factor = 0;
  link_dice (self, operand->first_dice, operand->last_dice);
}

/* Returns its size. */
static PipsumSize
link_term (PipsumRoll *self, PipsumTerm *term)
{
  if (term->left != NULL)
    {
      link_operand (self, term->left);
      link_operand (self, term->right);
      return pipsum_size_combine (term->operation, term->left->size, term->right->size);
    }
  if (term->dice.count == 0)
    return pipsum_size_of_number (term->modifier);

  complete_dice (term);
  link_dice (self, &term->dice, &term->dice);
  return pipsum_size_of_dice (&term->dice);
}

PipsumRoll *
pipsum_roll_new_take (GArray *terms)
{
  PipsumRoll *self = g_atomic_rc_box_new0 (PipsumRoll);

  self->n_terms = terms->len;
  self->terms = (PipsumTerm *) g_array_free (terms, FALSE);
  self->size = pipsum_size_of_number (0);
  for (PipsumTerm *term = self->terms; term < self->terms + self->n_terms; term++)
    {
      term->size = link_term (self, term);
      self->size =
          pipsum_size_combine (term->sign > 0 ? PIPSUM_OPERATION_ADD : PIPSUM_OPERATION_SUBTRACT,
                               self->size, term->size);
      term->n_dice =
          term->left != NULL ? term->left->n_dice + term->right->n_dice : term->dice.count;
      self->n_dice += term->n_dice;
    }
  self->name = pipsum_roll_spell (self, NULL, NULL);
  return self;
}

PipsumRoll *
pipsum_roll_ref (const PipsumRoll *self)
{
  return g_atomic_rc_box_acquire ((PipsumRoll *) self);
}

static void
roll_clear (gpointer data)
{
  PipsumRoll *self = data;

  for (guint i = 0; i < self->n_terms; i++)
    pipsum_term_clear (&self->terms[i]);
  g_free (self->terms);
  g_free (self->name);
}

void
pipsum_roll_unref (PipsumRoll *self)
{
  g_atomic_rc_box_release_full (self, roll_clear);
}

const char *
pipsum_roll_get_name (const PipsumRoll *self)
{
  return self->name;
}

gboolean
pipsum_roll_equal (const PipsumRoll *a, const PipsumRoll *b)
{
  return g_str_equal (a->name, b->name);
}

guint
pipsum_roll_get_n_terms (const PipsumRoll *self)
{
  return self->n_terms;
}

guint
pipsum_roll_get_n_operations (const PipsumRoll *self)
{
  guint n = 0;

  for (const PipsumTerm *term = self->terms; term < self->terms + self->n_terms; term++)
    if (term->left != NULL)
      n += 1 + pipsum_roll_get_n_operations (term->left)
           + pipsum_roll_get_n_operations (term->right);
  return n;
}

const PipsumDice *
pipsum_roll_get_first_dice (const PipsumRoll *self)
{
  return self->first_dice;
}

guint
pipsum_roll_get_n_dice (const PipsumRoll *self)
{
  return self->n_dice;
}

PipsumRange
pipsum_roll_get_span (const PipsumRoll *self)
{
  return self->size.span;
}

gboolean
pipsum_roll_is_plain (const PipsumRoll *self)
{
  const PipsumTerm *term = pipsum_roll_get_only_term (self);

  return term != NULL && term->dice.count > 0 && term->kind == PIPSUM_DIE_NUMBERED
         && term->dice.again == PIPSUM_AGAIN_NEVER && term->rule == PIPSUM_KEEP_ALL
         && term->dice.pool == PIPSUM_POOL_SUM;
}

gboolean
pipsum_roll_is_sum (const PipsumRoll *self)
{
  for (const PipsumTerm *term = self->terms; term < self->terms + self->n_terms; term++)
    if (term->left != NULL
            ? term->operation != PIPSUM_OPERATION_BRACKET || !pipsum_roll_is_sum (term->left)
            : term->dice.pool != PIPSUM_POOL_SUM)
      return FALSE;
  return TRUE;
}

gboolean
pipsum_roll_is_small_pair (const PipsumRoll *self, guint most_rows)
{
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (self); dice != NULL; dice = dice->next)
    if (pipsum_dice_get_n_rows (dice) > most_rows)
      return FALSE;
  return pipsum_roll_get_n_dice (self) == 2;
}
