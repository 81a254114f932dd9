/* An event says which outcomes of a roll are meant. It is immutable, may be shared between threads,
 * and belongs to no one roll. Its text is described in docs/events.md. */

#pragma once

#include "core/base/error.h"
#include "core/dice/roll.h"

typedef enum
{
  /* These test a subject. */
  PIPSUM_EVENT_EQUAL,
  PIPSUM_EVENT_UNEQUAL,
  PIPSUM_EVENT_BELOW,
  PIPSUM_EVENT_AT_MOST,
  PIPSUM_EVENT_ABOVE,
  PIPSUM_EVENT_AT_LEAST,
  PIPSUM_EVENT_IN,
  PIPSUM_EVENT_EVEN,
  PIPSUM_EVENT_ODD,
  PIPSUM_EVENT_PRIME,
  PIPSUM_EVENT_SQUARE,
  PIPSUM_EVENT_MULTIPLE,
  /* These are about all of the faces. */
  PIPSUM_EVENT_SAME,
  PIPSUM_EVENT_DIFFERENT,
  PIPSUM_EVENT_OUTCOME,
  /* These have parts. */
  PIPSUM_EVENT_NOT,
  PIPSUM_EVENT_AND,
  PIPSUM_EVENT_OR,
} PipsumEventKind;

typedef enum
{
  PIPSUM_SUBJECT_SCORE,
  PIPSUM_SUBJECT_SUM,
  PIPSUM_SUBJECT_ANY,
  PIPSUM_SUBJECT_ALL,
  PIPSUM_SUBJECT_DIE,
} PipsumSubject;

/* How much of an outcome must be known to tell whether it is in an event. */
typedef enum
{
  PIPSUM_NEED_SCORE,
  PIPSUM_NEED_FACES,
  PIPSUM_NEED_ORDER, /* which die shows which face */
} PipsumNeed;

/* In lowest terms, with @bottom above 0. */
typedef struct
{
  gint64 top;
  gint64 bottom;
} PipsumValue;

typedef struct
{
  PipsumEventKind kind;
  PipsumSubject subject;
  guint die;       /* of PIPSUM_SUBJECT_DIE, counted from 1 */
  guint other_die; /* what the subject is compared with; 0 for the first value */
  /* One number; or the two ends of each run of a set; or the faces of an outcome. */
  const PipsumValue *values;
  guint n_values;
} PipsumCondition;

typedef struct _PipsumEvent PipsumEvent;
struct _PipsumEvent
{
  PipsumCondition is;
  GPtrArray *parts; /* none is of the event's own kind */
  PipsumNeed need;
  char *text; /* the one spelling, which has no spaces if it would be too long with them */
};

/* What is held for a score of 1 and for a sum of 1. They differ from 1 only for a mean. */
typedef struct
{
  gint64 score;
  gint64 sum;
} PipsumUnits;

typedef struct
{
  const gint64 *faces; /* in the order written */
  guint n_faces;
  gint64 score;
  PipsumUnits units;
} PipsumOutcome;

/* @text may be any bytes. Unless @roll is NULL, the event must suit it. On failure @place, unless
 * NULL, says where the fault is. */
PipsumEvent *pipsum_event_parse (const char *text, const PipsumRoll *roll, PipsumPlace *place,
                                 GError **error);

PipsumValue pipsum_value_new (gint64 top, gint64 bottom);
PipsumEvent *pipsum_event_new (const PipsumCondition *condition);
/* The scores in @n_runs rising @runs, in @unit to 1. Only a lone run may have an open end. */
PipsumEvent *pipsum_event_new_scores (const PipsumRange *runs, guint n_runs, gint64 unit);
PipsumEvent *pipsum_event_new_not (const PipsumEvent *event);
/* @kind is PIPSUM_EVENT_AND or PIPSUM_EVENT_OR. Either event, or both, may be NULL and is then left
 * out. */
PipsumEvent *pipsum_event_new_join (PipsumEventKind kind, const PipsumEvent *first,
                                    const PipsumEvent *second);
/* An "and" or an "or" with @part, or with nothing, in place of the one at @index. */
PipsumEvent *pipsum_event_with_part (const PipsumEvent *self, guint index, const PipsumEvent *part);
PipsumEvent *pipsum_event_ref (const PipsumEvent *self);
void pipsum_event_unref (PipsumEvent *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumEvent, pipsum_event_unref)

static inline const PipsumEvent *
pipsum_event_get_part (const PipsumEvent *self, guint index)
{
  return self->parts->pdata[index];
}

/* Whether the text of an event that was put together is within the limits, and so can be parsed. */
gboolean pipsum_event_check_text (const PipsumEvent *self, GError **error);
/* Whether @roll has the dice and the sum that it speaks of. */
gboolean pipsum_event_check_roll (const PipsumEvent *self, const PipsumRoll *roll, GError **error);

/* For an outcome of a roll that it suits. */
gboolean pipsum_event_holds (const PipsumEvent *self, const PipsumOutcome *outcome);
/* Whether it is one range of scores by its very words, whatever the roll. */
gboolean pipsum_event_get_range (const PipsumEvent *self, PipsumUnits units, PipsumRange *range);
/* The scores from @ends[0] to @ends[1], in @unit to 1. */
PipsumRange pipsum_values_place (const PipsumValue ends[2], gint64 unit);
/* The highest score, in @unit to 1, that is not above @value. */
gint64 pipsum_value_place (PipsumValue value, gint64 unit);
