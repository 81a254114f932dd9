#include "model/distribution/conditions.h"

#include <glib/gi18n.h>

static void
clause_clear (gpointer data)
{
  g_string_free (((PipsumClause *) data)->before, TRUE);
  g_string_free (((PipsumClause *) data)->after, TRUE);
}

static PipsumClause *
get_clause (GArray *clauses, guint index)
{
  return &g_array_index (clauses, PipsumClause, index);
}

static void
add_whole (GArray *clauses, const PipsumEvent *event)
{
  const PipsumClause clause = { event, g_string_new (NULL), g_string_new (NULL) };

  g_array_append_val (clauses, clause);
}

static void
add_clauses (GArray *clauses, const PipsumEvent *event)
{
  const char *const words[] = { C_ ("event", "not"), C_ ("event", "and"), C_ ("event", "or") };

  if (event->parts == NULL)
    add_whole (clauses, event);
  for (guint i = 0; event->parts != NULL && i < event->parts->len; i++)
    {
      const PipsumEvent *part = pipsum_event_get_part (event, i);
      const guint first = clauses->len;

      add_clauses (clauses, part);
      if (part->is.kind > PIPSUM_EVENT_NOT)
        {
          g_string_prepend_c (get_clause (clauses, first)->before, '(');
          g_string_append_c (get_clause (clauses, clauses->len - 1)->after, ')');
        }
      if (i > 0 || event->is.kind == PIPSUM_EVENT_NOT)
        g_string_prepend (g_string_prepend_c (get_clause (clauses, first)->before, ' '),
                          words[event->is.kind - PIPSUM_EVENT_NOT]);
    }
}

GArray *
pipsum_event_list_clauses (const PipsumEvent *event)
{
  GArray *clauses = g_array_new (FALSE, FALSE, sizeof (PipsumClause));
  gboolean any_menus = FALSE;

  g_array_set_clear_func (clauses, clause_clear);
  add_clauses (clauses, event);
  for (guint i = 0; i < clauses->len; i++)
    any_menus = any_menus || pipsum_event_suits_menus (get_clause (clauses, i)->event);
  if (clauses->len > PIPSUM_MAX_CONDITIONS || !any_menus)
    {
      g_array_set_size (clauses, 0);
      add_whole (clauses, event);
    }
  return clauses;
}

gboolean
pipsum_event_suits_menus (const PipsumEvent *event)
{
  return event->is.kind < PIPSUM_EVENT_OUTCOME
         && (event->is.kind != PIPSUM_EVENT_IN || event->is.n_values == 2);
}

PipsumEvent *
pipsum_event_replace (const PipsumEvent *whole, const PipsumEvent *part, const PipsumEvent *other)
{
  if (whole == part)
    return other != NULL ? pipsum_event_ref (other) : NULL;
  for (guint i = 0; whole->parts != NULL && i < whole->parts->len; i++)
    {
      g_autoptr (PipsumEvent) changed =
          pipsum_event_replace (pipsum_event_get_part (whole, i), part, other);

      if (changed == pipsum_event_get_part (whole, i))
        continue;
      if (whole->is.kind != PIPSUM_EVENT_NOT)
        return pipsum_event_with_part (whole, i, changed);
      return changed != NULL ? pipsum_event_new_not (changed) : NULL;
    }
  return pipsum_event_ref (whole);
}

PipsumEvent *
pipsum_event_suggest (const PipsumDistribution *distribution)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);
  const PipsumValue top = { dice->faces[dice->n_faces - 1].value, 1 };
  const PipsumRange upper = { pipsum_distribution_get_mode (distribution, NULL),
                              PIPSUM_OPEN_ABOVE };
  g_autoptr (PipsumEvent) face = pipsum_event_new (
      &(PipsumCondition){ PIPSUM_EVENT_EQUAL, PIPSUM_SUBJECT_ANY, .values = &top, .n_values = 1 });

  if (pipsum_subset_check (face, roll, FALSE, NULL) && pipsum_subset_is_quick (face, distribution))
    return g_steal_pointer (&face);
  return pipsum_event_new_scores (&upper, 1, pipsum_distribution_get_scale (distribution).divisor);
}
