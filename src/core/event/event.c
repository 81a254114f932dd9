#include <glib/gi18n.h>

#include "core/base/integer.h"
#include "core/event/event-private.h"

PipsumValue
pipsum_value_new (gint64 top, gint64 bottom)
{
  const mp_limb_t size = ABS (top);
  const gint64 common = top == 0 ? bottom : (gint64) mpn_gcd_1 (&size, 1, bottom);

  return (PipsumValue){ top / common, bottom / common };
}

static PipsumNeed
find_need (const PipsumCondition *is)
{
  if (is->kind == PIPSUM_EVENT_OUTCOME || is->subject == PIPSUM_SUBJECT_DIE || is->other_die > 0)
    return PIPSUM_NEED_ORDER;
  return is->kind >= PIPSUM_EVENT_SAME || is->subject >= PIPSUM_SUBJECT_ANY ? PIPSUM_NEED_FACES
                                                                            : PIPSUM_NEED_SCORE;
}

PipsumEvent *
pipsum_event_new (const PipsumCondition *condition)
{
  PipsumEvent *self = g_atomic_rc_box_new0 (PipsumEvent);

  self->is = *condition;
  self->is.values = g_memdup2 (condition->values, condition->n_values * sizeof (PipsumValue));
  self->need = find_need (condition);
  self->text = pipsum_event_spell (self);
  return self;
}

static PipsumEvent *
compare_score (PipsumEventKind kind, gint64 score, gint64 unit)
{
  const PipsumValue value = pipsum_value_new (score, unit);

  return pipsum_event_new (&(PipsumCondition){ kind, .values = &value, .n_values = 1 });
}

static PipsumEvent *
new_set (const PipsumRange *runs, guint n_runs, gint64 unit)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (PipsumValue));

  for (guint i = 0; i < n_runs; i++)
    {
      const PipsumValue run[] = { pipsum_value_new (runs[i].from, unit),
                                  pipsum_value_new (runs[i].to, unit) };

      g_array_append_vals (ends, run, 2);
    }
  return pipsum_event_new (&(PipsumCondition){
      PIPSUM_EVENT_IN, .values = (PipsumValue *) ends->data, .n_values = ends->len });
}

PipsumEvent *
pipsum_event_new_scores (const PipsumRange *runs, guint n_runs, gint64 unit)
{
  g_autoptr (PipsumEvent) none = NULL;

  if (n_runs != 1)
    return new_set (runs, n_runs, unit);
  if (pipsum_range_is_empty (*runs))
    return new_set (NULL, 0, unit);
  if (runs->from == runs->to)
    return compare_score (PIPSUM_EVENT_EQUAL, runs->from, unit);
  if (runs->from != PIPSUM_OPEN_BELOW)
    return runs->to != PIPSUM_OPEN_ABOVE ? new_set (runs, 1, unit)
                                         : compare_score (PIPSUM_EVENT_AT_LEAST, runs->from, unit);
  if (runs->to != PIPSUM_OPEN_ABOVE)
    return compare_score (PIPSUM_EVENT_AT_MOST, runs->to, unit);
  none = new_set (NULL, 0, unit);
  return pipsum_event_new_not (none);
}

static void
add_part (PipsumEvent *self, const PipsumEvent *part)
{
  if (part == NULL)
    return;
  self->need = MAX (self->need, part->need);
  if (part->is.kind != self->is.kind)
    g_ptr_array_add (self->parts, pipsum_event_ref (part));
  for (guint i = 0; part->is.kind == self->is.kind && i < part->parts->len; i++)
    g_ptr_array_add (self->parts, pipsum_event_ref (pipsum_event_get_part (part, i)));
}

static PipsumEvent *
new_compound (PipsumEventKind kind, const PipsumEvent *const *parts, guint n_parts)
{
  g_autoptr (PipsumEvent) self = g_atomic_rc_box_new0 (PipsumEvent);

  self->is.kind = kind;
  self->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_event_unref);
  for (guint i = 0; i < n_parts; i++)
    add_part (self, parts[i]);
  if (kind != PIPSUM_EVENT_NOT && self->parts->len < 2)
    return self->parts->len > 0 ? g_ptr_array_steal_index (self->parts, 0) : NULL;
  self->text = pipsum_event_spell (self);
  return g_steal_pointer (&self);
}

PipsumEvent *
pipsum_event_new_not (const PipsumEvent *event)
{
  if (event->is.kind == PIPSUM_EVENT_NOT)
    return pipsum_event_ref (pipsum_event_get_part (event, 0));
  return new_compound (PIPSUM_EVENT_NOT, &event, 1);
}

PipsumEvent *
pipsum_event_new_join (PipsumEventKind kind, const PipsumEvent *first, const PipsumEvent *second)
{
  return new_compound (kind, (const PipsumEvent *[]){ first, second }, 2);
}

PipsumEvent *
pipsum_event_with_part (const PipsumEvent *self, guint index, const PipsumEvent *part)
{
  g_autofree const PipsumEvent **parts =
      g_memdup2 (self->parts->pdata, self->parts->len * sizeof (gpointer));

  parts[index] = part;
  return new_compound (self->is.kind, parts, self->parts->len);
}

PipsumEvent *
pipsum_event_ref (const PipsumEvent *self)
{
  return g_atomic_rc_box_acquire ((PipsumEvent *) self);
}

static void
event_clear (gpointer data)
{
  PipsumEvent *self = data;

  g_clear_pointer (&self->parts, g_ptr_array_unref);
  g_free ((PipsumValue *) self->is.values);
  g_free (self->text);
}

void
pipsum_event_unref (PipsumEvent *self)
{
  g_atomic_rc_box_release_full (self, event_clear);
}

gboolean
pipsum_event_check_roll (const PipsumEvent *self, const PipsumRoll *roll, GError **error)
{
  const guint n_dice = pipsum_roll_get_n_dice (roll);
  const guint last = MAX (self->is.die, self->is.other_die);

  for (guint i = 0; self->parts != NULL && i < self->parts->len; i++)
    if (!pipsum_event_check_roll (pipsum_event_get_part (self, i), roll, error))
      return FALSE;

  if (last > n_dice)
    g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                 ngettext ("There is no die %1$u: the roll has %2$u die.",
                           "There is no die %1$u: the roll has %2$u dice.", n_dice),
                 last, n_dice);
  else if (self->is.kind == PIPSUM_EVENT_OUTCOME && self->is.n_values != n_dice)
    g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                 ngettext ("An outcome of this roll has %u face.",
                           "An outcome of this roll has %u faces.", n_dice),
                 n_dice);
  else if (self->is.subject == PIPSUM_SUBJECT_SUM && !pipsum_roll_is_sum (roll))
    g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                         _ ("This roll is not a sum. Ask about its score instead."));
  else
    return TRUE;
  return FALSE;
}
