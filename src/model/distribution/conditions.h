/* An event as the menus show it and change it: a line of conditions. */

#pragma once

#include "core/query/subset.h"

#define PIPSUM_MAX_CONDITIONS 4

/* One condition, or a part that the menus cannot say, with the words and brackets around it. */
typedef struct
{
  const PipsumEvent *event;
  GString *before;
  GString *after;
} PipsumClause;

/* At most PIPSUM_MAX_CONDITIONS PipsumClause, which borrow the parts of @event. */
GArray *pipsum_event_list_clauses (const PipsumEvent *event);
gboolean pipsum_event_suits_menus (const PipsumEvent *event);

/* @whole with @other, or with nothing, in place of its @part. NULL if nothing is left. */
PipsumEvent *pipsum_event_replace (const PipsumEvent *whole, const PipsumEvent *part,
                                   const PipsumEvent *other);
/* A condition to start from, which is quick to count: a top face if it can be. */
PipsumEvent *pipsum_event_suggest (const PipsumDistribution *distribution);
