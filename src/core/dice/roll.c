#include "core/dice/roll.h"

#include <stdlib.h>

struct _PipsumRoll
{
  GArray *terms;
  char *name;
  PipsumRange span;
  guint n_dice;
};

guint
pipsum_term_get_kept (const PipsumTerm *self)
{
  if (self->rule == PIPSUM_KEEP_ALL)
    return self->count;
  if (self->rule == PIPSUM_KEEP_HIGHEST || self->rule == PIPSUM_KEEP_LOWEST)
    return self->rule_count;
  return self->count - self->rule_count;
}

gboolean
pipsum_term_keeps_lowest (const PipsumTerm *self)
{
  return self->rule == PIPSUM_KEEP_LOWEST || self->rule == PIPSUM_DROP_HIGHEST;
}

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
  if (self->count == 0)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, self->modifier);
  else
    g_string_append_printf (text, "%ud%s", self->count, self->die);
  if (self->rule != PIPSUM_KEEP_ALL)
    g_string_append_printf (text, "%s%u", rules[self->rule], self->rule_count);
}

void
pipsum_term_clear (PipsumTerm *self)
{
  g_clear_pointer (&self->die, g_free);
  g_clear_pointer (&self->sides, g_free);
  g_clear_pointer (&self->faces, g_free);
}

static int
compare_faces (const void *a, const void *b)
{
  const PipsumFace *first = a;
  const PipsumFace *second = b;

  return (first->value > second->value) - (first->value < second->value);
}

static void
gather_faces (PipsumTerm *term)
{
  term->faces = g_memdup2 (term->sides, term->n_sides * sizeof (PipsumFace));
  if (term->kind == PIPSUM_DIE_LISTED)
    qsort (term->faces, term->n_sides, sizeof (PipsumFace), compare_faces);

  for (guint i = 0; i < term->n_sides; i++)
    {
      const PipsumFace face = term->faces[i];

      term->weight += face.weight;
      if (term->n_faces > 0 && term->faces[term->n_faces - 1].value == face.value)
        term->faces[term->n_faces - 1].weight += face.weight;
      else if (face.weight > 0)
        term->faces[term->n_faces++] = face;
    }
}

PipsumRoll *
pipsum_roll_new_take (GArray *terms)
{
  PipsumRoll *self = g_atomic_rc_box_new0 (PipsumRoll);
  GString *name = g_string_new (NULL);

  self->terms = terms;
  for (guint i = 0; i < terms->len; i++)
    {
      PipsumTerm *term = &g_array_index (terms, PipsumTerm, i);
      gint64 low = term->modifier;
      gint64 high = term->modifier;

      if (term->count > 0)
        {
          gather_faces (term);
          low = pipsum_term_get_kept (term) * term->faces[0].value;
          high = pipsum_term_get_kept (term) * term->faces[term->n_faces - 1].value;
        }
      self->span.from += term->sign > 0 ? low : -high;
      self->span.to += term->sign > 0 ? high : -low;
      self->n_dice += term->count;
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

  g_array_unref (self->terms);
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
  return self->terms->len;
}

const PipsumTerm *
pipsum_roll_get_term (const PipsumRoll *self, guint index)
{
  g_assert (index < self->terms->len);

  return &g_array_index (self->terms, PipsumTerm, index);
}

const PipsumTerm *
pipsum_roll_get_first_dice (const PipsumRoll *self)
{
  const PipsumTerm *term = pipsum_roll_get_term (self, 0);

  while (term->count == 0)
    term++;
  return term;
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
  const PipsumTerm *term = pipsum_roll_get_term (self, 0);

  return self->terms->len == 1 && term->sign > 0 && term->kind == PIPSUM_DIE_NUMBERED
         && term->rule == PIPSUM_KEEP_ALL;
}
