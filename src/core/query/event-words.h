/* Events for people to read, translated. */

#pragma once

#include "core/event/event.h"
#include "core/query/scale.h"

/* A clause with no capital and no full stop: "the sum is even and at least one die is 5". A long
 * one, as after many clicks, gives way to words that only point at the selection. */
char *pipsum_event_dup_words (const PipsumEvent *self, PipsumScale scale);
/* The same however long it is, for paper. */
char *pipsum_event_dup_all_words (const PipsumEvent *self, PipsumScale scale);
