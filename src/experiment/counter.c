#include "experiment/counter.h"

PipsumCounter *
pipsum_counter_new (PipsumRange span)
{
  PipsumCounter *self = g_new (PipsumCounter, 1);

  self->span = span;
  self->n_pages = (span.to - span.from) / PIPSUM_COUNTER_PAGE + 1;
  self->pages = g_new0 (guint64 *, self->n_pages);
  return self;
}

void
pipsum_counter_free (PipsumCounter *self)
{
  for (gsize page = 0; page < self->n_pages; page++)
    g_free (self->pages[page]);
  g_free (self->pages);
  g_free (self);
}

PipsumTally *
pipsum_counter_dup_tally (const PipsumCounter *self)
{
  PipsumTally *tally = pipsum_tally_new ();

  for (gsize page = 0; page < self->n_pages; page++)
    {
      const guint64 *counts = self->pages[page];
      const gint64 first = self->span.from + (gint64) page * PIPSUM_COUNTER_PAGE;

      for (int i = 0; counts != NULL && i < PIPSUM_COUNTER_PAGE; i++)
        if (counts[i] > 0)
          pipsum_tally_set (tally, first + i, counts[i], NULL);
    }
  return tally;
}
