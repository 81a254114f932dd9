/* The handout of a lesson, which asks its questions. */

#pragma once

#include "files/lesson/lesson.h"
#include "handout/handout.h"

/* What a step puts on the screen. */
typedef struct
{
  GVariant *setup;
  PipsumTally *counts; /* published ones, or NULL */
} PipsumStepSetting;

/* @settings has one for each step. */
PipsumHandout *pipsum_handout_new_for_lesson (const PipsumLesson *lesson, const char *title,
                                              const PipsumStepSetting *settings,
                                              PipsumHandoutChoices choices,
                                              PipsumProgress *progress, GError **error);
