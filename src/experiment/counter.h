/* Counts sums that arrive in any order, in constant time for each, on their way into a tally. */

#pragma once

#include "experiment/tally.h"

#define PIPSUM_COUNTER_PAGE 512

typedef struct
{
  PipsumRange span;
  gsize n_pages;
  guint64 **pages; /* each made when first touched, since most of a wide span never comes up */
} PipsumCounter;

/* @span is within PIPSUM_MAX_SPAN. */
PipsumCounter *pipsum_counter_new (PipsumRange span);
void pipsum_counter_free (PipsumCounter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumCounter, pipsum_counter_free)

/* The count for a @sum within the span. The caller keeps the total within PIPSUM_MAX_TALLY. */
static inline guint64 *
pipsum_counter_at (PipsumCounter *self, gint64 sum)
{
  const gsize place = sum - self->span.from;
  guint64 **page = &self->pages[place / PIPSUM_COUNTER_PAGE];

  if (G_UNLIKELY (*page == NULL))
    *page = g_new0 (guint64, PIPSUM_COUNTER_PAGE);
  return *page + place % PIPSUM_COUNTER_PAGE;
}

PipsumTally *pipsum_counter_dup_tally (const PipsumCounter *self);
