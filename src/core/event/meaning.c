/* Which outcomes and which scores an event means. */

#include "core/base/integer.h"
#include "core/event/event.h"

/* Beyond every score, and short of the values that stand for an open end. */
#define FURTHEST (G_MAXINT64 / 2)

/* The sign of @held ÷ @unit − @value. */
static inline int
compare (gint64 held, gint64 unit, PipsumValue value)
{
  const __int128 left = (__int128) held * value.bottom;
  const __int128 right = (__int128) value.top * unit;

  return (left > right) - (left < right);
}

static gboolean
sign_passes (PipsumEventKind kind, int sign)
{
  static const gboolean passes[][3] = {
    [PIPSUM_EVENT_EQUAL] = { 0, 1, 0 }, [PIPSUM_EVENT_UNEQUAL] = { 1, 0, 1 },
    [PIPSUM_EVENT_BELOW] = { 1, 0, 0 }, [PIPSUM_EVENT_AT_MOST] = { 1, 1, 0 },
    [PIPSUM_EVENT_ABOVE] = { 0, 0, 1 }, [PIPSUM_EVENT_AT_LEAST] = { 0, 1, 1 },
  };

  return passes[kind][sign + 1];
}

static gboolean
whole_passes (const PipsumCondition *is, gint64 number)
{
  const mp_limb_t limb = number;
  mpz_t view;

  if (is->kind == PIPSUM_EVENT_MULTIPLE)
    return number % is->values[0].top == 0;
  if (is->kind == PIPSUM_EVENT_EVEN || is->kind == PIPSUM_EVENT_ODD)
    return (number % 2 != 0) == (is->kind == PIPSUM_EVENT_ODD);
  if (number < 0)
    return FALSE;
  mpz_roinit_n (view, &limb, 1);
  /* GMP starts with the Baillie–PSW test, which is never wrong below 2⁶⁴. */
  return (is->kind == PIPSUM_EVENT_PRIME ? mpz_probab_prime_p (view, 1)
                                         : mpz_perfect_square_p (view))
         != 0;
}

static gboolean
passes (const PipsumCondition *is, const PipsumOutcome *outcome, gint64 held, gint64 unit)
{
  if (is->kind < PIPSUM_EVENT_IN)
    return sign_passes (
        is->kind, compare (held, unit,
                           is->other_die > 0 ? (PipsumValue){ outcome->faces[is->other_die - 1], 1 }
                                             : is->values[0]));
  if (is->kind > PIPSUM_EVENT_IN)
    return held % unit == 0 && whole_passes (is, held / unit);
  for (guint i = 0; i < is->n_values; i += 2)
    if (compare (held, unit, is->values[i]) >= 0 && compare (held, unit, is->values[i + 1]) <= 0)
      return TRUE;
  return FALSE;
}

static gint64
get_unit (const PipsumCondition *is, PipsumUnits units)
{
  return is->subject == PIPSUM_SUBJECT_SUM ? units.sum : units.score;
}

static gboolean
subject_passes (const PipsumCondition *is, const PipsumOutcome *outcome)
{
  const gboolean any = is->subject == PIPSUM_SUBJECT_ANY;

  if (is->subject == PIPSUM_SUBJECT_DIE)
    return passes (is, outcome, outcome->faces[is->die - 1], 1);
  if (is->subject < PIPSUM_SUBJECT_ANY)
    return passes (is, outcome, outcome->score, get_unit (is, outcome->units));
  for (guint i = 0; i < outcome->n_faces; i++)
    if (passes (is, outcome, outcome->faces[i], 1) == any)
      return any;
  return !any;
}

/* Whether the die at @index agrees, given that those before it do. */
static gboolean
die_agrees (const PipsumCondition *is, const gint64 *faces, guint index)
{
  if (is->kind == PIPSUM_EVENT_OUTCOME)
    return faces[index] == is->values[index].top;
  if (is->kind == PIPSUM_EVENT_SAME)
    return faces[index] == faces[0];
  for (guint i = 0; i < index; i++)
    if (faces[i] == faces[index])
      return FALSE;
  return TRUE;
}

gboolean
pipsum_event_holds (const PipsumEvent *self, const PipsumOutcome *outcome)
{
  const PipsumEventKind kind = self->is.kind;

  if (kind < PIPSUM_EVENT_SAME)
    return subject_passes (&self->is, outcome);
  if (kind < PIPSUM_EVENT_NOT)
    {
      for (guint i = 0; i < outcome->n_faces; i++)
        if (!die_agrees (&self->is, outcome->faces, i))
          return FALSE;
      return TRUE;
    }
  for (guint i = 0; i < self->parts->len; i++)
    if (pipsum_event_holds (pipsum_event_get_part (self, i), outcome) != (kind == PIPSUM_EVENT_AND))
      return kind == PIPSUM_EVENT_OR;
  return kind != PIPSUM_EVENT_OR;
}

gint64
pipsum_value_place (PipsumValue value, gint64 unit)
{
  const __int128 scaled = (__int128) value.top * unit;
  const __int128 place = scaled / value.bottom - (scaled % value.bottom < 0);

  return (gint64) CLAMP (place, -FURTHEST, FURTHEST);
}

PipsumRange
pipsum_values_place (const PipsumValue ends[2], gint64 unit)
{
  return PIPSUM_RANGE (-pipsum_value_place ((PipsumValue){ -ends[0].top, ends[0].bottom }, unit),
                       pipsum_value_place (ends[1], unit));
}

/* These two are FALSE if the result is not one range. */
static gboolean
unite (PipsumRange *range, PipsumRange other)
{
  const PipsumRange common = pipsum_range_intersect (*range, other);

  if (pipsum_range_is_empty (other))
    return TRUE;
  if (pipsum_range_is_empty (*range))
    *range = other;
  else if (pipsum_range_is_empty (common) && common.from - 1 != common.to)
    return FALSE;
  *range = pipsum_range_join (*range, other);
  return TRUE;
}

static gboolean
invert (PipsumRange *range)
{
  if (pipsum_range_is_empty (*range))
    *range = PIPSUM_RANGE_ALL;
  else if (pipsum_range_equal (*range, PIPSUM_RANGE_ALL))
    *range = PIPSUM_RANGE_NONE;
  else if (range->from == PIPSUM_OPEN_BELOW)
    *range = PIPSUM_RANGE (range->to + 1, PIPSUM_OPEN_ABOVE);
  else if (range->to == PIPSUM_OPEN_ABOVE)
    *range = PIPSUM_RANGE (PIPSUM_OPEN_BELOW, range->from - 1);
  else
    return FALSE;
  return TRUE;
}

static gboolean
get_compared_range (const PipsumCondition *is, gint64 unit, PipsumRange *range)
{
  *range = pipsum_values_place ((PipsumValue[]){ is->values[0], is->values[0] }, unit);
  if (is->kind == PIPSUM_EVENT_AT_LEAST || is->kind == PIPSUM_EVENT_BELOW)
    range->to = PIPSUM_OPEN_ABOVE;
  if (is->kind == PIPSUM_EVENT_AT_MOST || is->kind == PIPSUM_EVENT_ABOVE)
    range->from = PIPSUM_OPEN_BELOW;
  return sign_passes (is->kind, 0) || invert (range);
}

static gboolean
get_joined_range (const PipsumEvent *self, PipsumUnits units, PipsumRange *range)
{
  *range = self->is.kind == PIPSUM_EVENT_OR ? PIPSUM_RANGE_NONE : PIPSUM_RANGE_ALL;
  for (guint i = 0; i < self->parts->len; i++)
    {
      PipsumRange part;

      if (!pipsum_event_get_range (pipsum_event_get_part (self, i), units, &part))
        return FALSE;
      if (self->is.kind != PIPSUM_EVENT_OR)
        *range = pipsum_range_intersect (*range, part);
      else if (!unite (range, part))
        return FALSE;
    }
  return self->is.kind != PIPSUM_EVENT_NOT || invert (range);
}

gboolean
pipsum_event_get_range (const PipsumEvent *self, PipsumUnits units, PipsumRange *range)
{
  const PipsumCondition *is = &self->is;

  if (self->need != PIPSUM_NEED_SCORE)
    return FALSE;
  if (self->parts != NULL)
    return get_joined_range (self, units, range);
  if (is->kind != PIPSUM_EVENT_IN)
    return is->kind < PIPSUM_EVENT_IN && get_compared_range (is, get_unit (is, units), range);

  *range = PIPSUM_RANGE_NONE;
  for (guint i = 0; i < is->n_values; i += 2)
    if (!unite (range, pipsum_values_place (&is->values[i], get_unit (is, units))))
      return FALSE;
  return TRUE;
}
