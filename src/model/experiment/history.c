#include "model/experiment/history.h"

#include "model/experiment/merge.h"

#define MAX_STEPS 1000

PipsumUndoStep *
pipsum_undo_step_new (PipsumChange change, const PipsumRoll *roll, const PipsumLogbook *logbook)
{
  const PipsumUndoStep step = { change, pipsum_roll_ref (roll),
                                logbook != NULL ? pipsum_logbook_copy (logbook) : NULL };

  return g_memdup2 (&step, sizeof step);
}

void
pipsum_undo_step_free (PipsumUndoStep *self)
{
  pipsum_roll_unref (self->roll);
  g_clear_pointer (&self->logbook, pipsum_logbook_free);
  g_free (self);
}

static void
forget (PipsumHistory *self, PipsumDirection direction)
{
  g_queue_clear_full (&self->steps[direction], (GDestroyNotify) pipsum_undo_step_free);
}

void
pipsum_history_clear (PipsumHistory *self)
{
  forget (self, PIPSUM_UNDO);
  forget (self, PIPSUM_REDO);
}

const PipsumUndoStep *
pipsum_history_peek (const PipsumHistory *self, PipsumDirection direction)
{
  return self->steps[direction].head != NULL ? self->steps[direction].head->data : NULL;
}

static gboolean
follows (const PipsumHistory *self, PipsumChange change)
{
  const PipsumUndoStep *last = pipsum_history_peek (self, PIPSUM_UNDO);

  return last != NULL && last->change == change;
}

static void
push (PipsumHistory *self, PipsumUndoStep *step)
{
  GQueue *steps = &self->steps[PIPSUM_UNDO];

  g_queue_push_head (steps, step);
  if (steps->length > MAX_STEPS)
    pipsum_undo_step_free (g_queue_pop_tail (steps));
}

void
pipsum_history_record (PipsumHistory *self, PipsumChange change, const PipsumLogbook *before)
{
  forget (self, PIPSUM_REDO);
  if (change != PIPSUM_CHANGE_ROLLING || !follows (self, change))
    push (self, pipsum_undo_step_new (change, before->entries->roll, before));
}

void
pipsum_history_record_roll (PipsumHistory *self, const PipsumRoll *before, gboolean used,
                            const PipsumRoll *after)
{
  forget (self, PIPSUM_REDO);
  if (used || !follows (self, PIPSUM_CHANGE_ROLL))
    push (self, pipsum_undo_step_new (PIPSUM_CHANGE_ROLL, before, NULL));
  else if (pipsum_roll_equal (pipsum_history_peek (self, PIPSUM_UNDO)->roll, after))
    pipsum_undo_step_free (g_queue_pop_head (&self->steps[PIPSUM_UNDO]));
}

void
pipsum_history_continue (PipsumHistory *self, PipsumHistory *later)
{
  if (later->steps[PIPSUM_UNDO].length + later->steps[PIPSUM_REDO].length == 0)
    return;
  forget (self, PIPSUM_REDO);
  self->steps[PIPSUM_REDO] = later->steps[PIPSUM_REDO];
  g_queue_init (&later->steps[PIPSUM_REDO]);
  while (!g_queue_is_empty (&later->steps[PIPSUM_UNDO]))
    push (self, g_queue_pop_tail (&later->steps[PIPSUM_UNDO]));
}

void
pipsum_history_rebase (PipsumHistory *self, const PipsumEntries *from, const PipsumEntries *to)
{
  for (guint direction = 0; direction < G_N_ELEMENTS (self->steps); direction++)
    for (const GList *link = self->steps[direction].head; link != NULL; link = link->next)
      {
        const PipsumUndoStep *step = link->data;

        if (step->logbook != NULL && pipsum_roll_equal (step->logbook->entries->roll, to->roll))
          pipsum_logbook_rebase (step->logbook, from, to);
      }
}

PipsumUndoStep *
pipsum_history_travel (PipsumHistory *self, PipsumDirection direction, PipsumUndoStep *present)
{
  g_queue_push_head (&self->steps[direction == PIPSUM_UNDO ? PIPSUM_REDO : PIPSUM_UNDO], present);
  return g_queue_pop_head (&self->steps[direction]);
}
