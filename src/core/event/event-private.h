/* The words of an event's text. Private to core/event. */

#pragma once

#include "core/event/event.h"

/* By PipsumEventKind and by PipsumSubject. */
extern const char *const pipsum_event_words[];
extern const char *const pipsum_subject_words[];

/* The text of an event whose parts have theirs. */
char *pipsum_event_spell (const PipsumEvent *self);
