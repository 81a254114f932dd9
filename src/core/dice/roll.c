#include "core/dice/roll-private.h"

#include <stdlib.h>

void
pipsum_term_print (const PipsumTerm *self, GString *text)
{
  static const char *const rules[] = {
    [PIPSUM_KEEP_HIGHEST] = "kh",
    [PIPSUM_KEEP_LOWEST] = "kl",
    [PIPSUM_DROP_HIGHEST] = "dh",
    [PIPSUM_DROP_LOWEST] = "dl",
  };

  if (self->sign < 0 || text->len > 0)
    g_string_append_c (text, self->sign < 0 ? '-' : '+');
  if (self->dice.count == 0)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, self->modifier);
  else
    g_string_append_printf (text, "%ud%s", self->dice.count, self->die);
  if (self->rule != PIPSUM_KEEP_ALL)
    g_string_append_printf (text, "%s%u", rules[self->rule], self->rule_count);
}

void
pipsum_term_clear (PipsumTerm *self)
{
  g_clear_pointer (&self->die, g_free);
  g_clear_pointer (&self->dice.sides, g_free);
  g_clear_pointer (&self->dice.faces, g_free);
}

static int
compare_faces (const void *a, const void *b)
{
  const PipsumFace *first = a;
  const PipsumFace *second = b;

  return (first->value > second->value) - (first->value < second->value);
}

static void
gather_faces (PipsumDice *dice, gboolean rising)
{
  dice->faces = g_memdup2 (dice->sides, dice->n_sides * sizeof (PipsumFace));
  if (!rising)
    qsort (dice->faces, dice->n_sides, sizeof (PipsumFace), compare_faces);

  for (guint i = 0; i < dice->n_sides; i++)
    {
      const PipsumFace face = dice->faces[i];

      dice->weight += face.weight;
      if (dice->n_faces > 0 && dice->faces[dice->n_faces - 1].value == face.value)
        dice->faces[dice->n_faces - 1].weight += face.weight;
      else if (face.weight > 0)
        dice->faces[dice->n_faces++] = face;
    }
}

static void
complete_dice (PipsumTerm *term)
{
  PipsumDice *dice = &term->dice;

  gather_faces (dice, term->kind != PIPSUM_DIE_LISTED);
  dice->kept = term->rule == PIPSUM_KEEP_ALL || pipsum_term_drops (term)
                   ? dice->count - term->rule_count
                   : term->rule_count;
  dice->keeps_lowest = term->rule == PIPSUM_KEEP_LOWEST || term->rule == PIPSUM_DROP_HIGHEST;
  dice->factor = dice->kept == dice->count ? term->sign : 0;
}

PipsumRoll *
pipsum_roll_new_take (GArray *terms)
{
  PipsumRoll *self = g_atomic_rc_box_new0 (PipsumRoll);
  GString *name = g_string_new (NULL);
  const PipsumDice **link = &self->first_dice;

  self->n_terms = terms->len;
  self->terms = (PipsumTerm *) g_array_free (terms, FALSE);
  for (PipsumTerm *term = self->terms; term < self->terms + self->n_terms; term++)
    {
      PipsumDice *dice = &term->dice;
      gint64 low = term->modifier;
      gint64 high = term->modifier;

      if (dice->count > 0)
        {
          complete_dice (term);
          low = dice->kept * dice->faces[0].value;
          high = dice->kept * dice->faces[dice->n_faces - 1].value;
          *link = dice;
          link = &dice->next;
        }
      self->span.from += term->sign > 0 ? low : -high;
      self->span.to += term->sign > 0 ? high : -low;
      self->n_dice += dice->count;
      pipsum_term_print (term, name);
    }
  self->name = g_string_free (name, FALSE);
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
  return self->span;
}

gboolean
pipsum_roll_is_plain (const PipsumRoll *self)
{
  const PipsumTerm *term = self->terms;

  return self->n_terms == 1 && term->sign > 0 && term->kind == PIPSUM_DIE_NUMBERED
         && term->rule == PIPSUM_KEEP_ALL;
}
