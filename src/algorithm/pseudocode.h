/* Each method as a listing, with its mistake written in. Like any code, it is not translated. */

#pragma once

#include "algorithm/exercise.h"
#include "algorithm/step.h"

#define PIPSUM_MAX_CODE_LINES 12
#define PIPSUM_ON(kind) (1U << PIPSUM_STEP_##kind)

typedef struct
{
  const char *text;
  guint kinds; /* PIPSUM_ON() each kind of step that carries it out */
} PipsumListingLine;

typedef struct
{
  const char *text;
  gboolean lit;    /* carried out by the step */
  gboolean faulty; /* it differs from the right listing */
} PipsumCodeLine;

/* Returns the number of lines. @step may be NULL. */
guint pipsum_pseudocode_list (const PipsumExercise *exercise, const PipsumStep *step,
                              PipsumCodeLine lines[PIPSUM_MAX_CODE_LINES]);
