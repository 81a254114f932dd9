#include "core/count/group.h"

#include <math.h>
#include <string.h>

#include "core/dice/roll-private.h"

gint64
pipsum_step_join (gint64 a, gint64 b)
{
  while (b != 0)
    {
      const gint64 rest = a % b;

      a = b;
      b = rest;
    }
  return ABS (a);
}

static PipsumGroup
group_from_term (const PipsumTerm *term)
{
  PipsumFace room[2];
  const PipsumDice points = pipsum_dice_view_points (&term->dice, room);
  const PipsumDice *dice = &points;
  const guint last = dice->n_faces - 1;
  PipsumGroup group = {
    .count = dice->count,
    .kept = last == 0 ? dice->count : dice->kept,
    .faces = g_new (PipsumFace, dice->n_faces),
    .n_faces = dice->n_faces,
    .weight = dice->weight,
  };
  const gboolean drops = group.kept < group.count;
  const gboolean turned = drops ? dice->keeps_lowest : term->sign < 0;
  const gint64 origin = dice->faces[turned ? last : 0].value;

  group.mirrored = turned != (term->sign < 0);
  for (guint i = 1; i <= last && group.step != 1; i++)
    group.step = pipsum_step_join (group.step, dice->faces[i].value - dice->faces[0].value);
  for (guint i = 0; i <= last; i++)
    {
      const PipsumFace *face = &dice->faces[turned ? last - i : i];

      group.faces[i] =
          (PipsumFace){ ABS (face->value - origin) / MAX (group.step, 1), face->weight };
      group.reach = group.faces[i].value;
    }
  return group;
}

static void
group_clear (gpointer data)
{
  g_free (((PipsumGroup *) data)->faces);
}

static gboolean
merge (GArray *groups, const PipsumGroup *group)
{
  for (guint i = 0; i < groups->len && group->kept == group->count; i++)
    {
      PipsumGroup *other = &g_array_index (groups, PipsumGroup, i);

      if (other->kept == other->count && other->step == group->step
          && other->n_faces == group->n_faces
          && memcmp (other->faces, group->faces, group->n_faces * sizeof (PipsumFace)) == 0)
        {
          other->count += group->count;
          other->kept = other->count;
          return TRUE;
        }
    }
  return FALSE;
}

GArray *
pipsum_roll_dup_groups (const PipsumRoll *roll)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (PipsumGroup));

  g_array_set_clear_func (groups, group_clear);
  for (const PipsumTerm *term = roll->terms; term < roll->terms + roll->n_terms; term++)
    {
      PipsumGroup group;

      if (term->dice.count == 0 || term->dice.weight == 1 || !pipsum_term_is_additive (term))
        continue;
      group = group_from_term (term);
      if (merge (groups, &group))
        group_clear (&group);
      else
        g_array_append_val (groups, group);
    }
  return groups;
}

gboolean
pipsum_group_is_fair (const PipsumGroup *self)
{
  return self->kept == self->count && self->weight == self->n_faces
         && self->reach + 1 == self->n_faces;
}

gboolean
pipsum_group_is_symmetric (const PipsumGroup *self)
{
  for (guint i = 0; i < self->n_faces; i++)
    {
      const PipsumFace *opposite = &self->faces[self->n_faces - 1 - i];

      if (self->faces[i].weight != opposite->weight
          || (gsize) (self->faces[i].value + opposite->value) != self->reach)
        return FALSE;
    }
  return self->kept == self->count;
}

double
pipsum_group_get_bits (const PipsumGroup *self)
{
  return self->count * log2 ((double) self->weight);
}

GArray *
pipsum_group_dup_differences (const PipsumGroup *self)
{
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (PipsumMonomial));

  for (guint i = 0; i < self->n_faces; i++)
    {
      const PipsumFace *face = &self->faces[i];
      const gboolean joins_last = i > 0 && face[-1].value + 1 == face->value;
      const gboolean joins_next = i + 1 < self->n_faces && face[1].value == face->value + 1;
      const PipsumMonomial rise = {
        face->value, (gint64) face->weight - (joins_last ? (gint64) face[-1].weight : 0)
      };
      const PipsumMonomial fall = { face->value + 1, -(gint64) face->weight };

      if (rise.coefficient != 0)
        g_array_append_val (terms, rise);
      if (!joins_next)
        g_array_append_val (terms, fall);
    }
  return terms;
}
