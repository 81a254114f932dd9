#include "core/base/progress.h"

#include <glib/gi18n.h>

#include "core/base/error.h"

void
pipsum_progress_cancel (PipsumProgress *self)
{
  g_atomic_int_set (&self->cancelled, TRUE);
}

double
pipsum_progress_get_fraction (const PipsumProgress *self)
{
  return g_atomic_int_get (&self->millionths) / 1e6;
}

gboolean
pipsum_progress_check (const PipsumProgress *self, GError **error)
{
  if (self == NULL || !g_atomic_int_get (&self->cancelled))
    return TRUE;

  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED, _ ("Cancelled."));
  return FALSE;
}

static double
get_share (PipsumStage stage, double fraction)
{
  return (1 - stage.before - stage.after) * CLAMP (fraction, 0, 1);
}

gboolean
pipsum_progress_report (PipsumProgress *self, double fraction, GError **error)
{
  if (self != NULL)
    g_atomic_int_set (&self->millionths,
                      (gint) ((self->stage.before + get_share (self->stage, fraction)) * 1e6));
  return pipsum_progress_check (self, error);
}

PipsumStage
pipsum_progress_get_stage (const PipsumProgress *self)
{
  return self != NULL ? self->stage : (PipsumStage){ 0, 0 };
}

void
pipsum_progress_set_stage (PipsumProgress *self, PipsumStage whole, double from, double to)
{
  if (self != NULL)
    self->stage = (PipsumStage){ whole.before + get_share (whole, from),
                                 whole.after + get_share (whole, 1 - to) };
}
