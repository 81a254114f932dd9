/* Gives each piece of work in turn a share of the progress by its cost. */

#pragma once

#include "core/base/progress.h"

typedef struct
{
  PipsumProgress *progress;
  PipsumStage whole;
  double cost;
  double spent;
} PipsumMeter;

static inline PipsumMeter
pipsum_meter_start (PipsumProgress *progress, double cost)
{
  return (PipsumMeter){ progress, pipsum_progress_get_stage (progress), MAX (cost, 1), 0 };
}

static inline PipsumProgress *
pipsum_meter_allot (PipsumMeter *self, double cost)
{
  pipsum_progress_set_stage (self->progress, self->whole, self->spent / self->cost,
                             (self->spent + cost) / self->cost);
  self->spent += cost;
  return self->progress;
}

static inline void
pipsum_meter_clear (PipsumMeter *self)
{
  pipsum_progress_set_stage (self->progress, self->whole, 0, 1);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumMeter, pipsum_meter_clear)
