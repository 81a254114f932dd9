/* The table of mistakes that Break It puts into a method. */

#pragma once

#include "algorithm/method.h"

/* What the code does wrong. Its method, its equations and its diagram all read these. */
typedef enum
{
  PIPSUM_FLAW_UPWARD = 1 << 0,   /* the sums run upward, so new values are read as old */
  PIPSUM_FLAW_NO_RESET = 1 << 1, /* a cell is not set to 0 before adding */
  PIPSUM_FLAW_STALE = 1 << 2,    /* cells left from earlier rounds are read */
  PIPSUM_FLAW_WRAPS = 1 << 3,    /* every number wraps like a signed 32-bit integer */
} PipsumFlaws;

struct _PipsumMistake
{
  const char *name;  /* in pipsum-cli solve, and in the window's actions */
  const char *title; /* untranslated */
  const PipsumMethod *method;
  PipsumFlaws flaws;
  gboolean late; /* it shows only after hundreds of right steps, so the player opens there */
  /* The length of the largest count, at most; NULL if it is that of the right one. */
  double (*estimate_bits) (const PipsumExercise *exercise);

  PipsumRange samples; /* the numbers of dice whose totals are set beside the right ones */
  /* Why the first wrong value is not @right. */
  char *(*explain) (const PipsumStep *step, const char *right);
  /* The last sentence. @wrong_total is NULL if every value came out right. */
  char *(*conclude) (const PipsumExercise *exercise, const char *wrong_total);
};

/* In the order in which they are shown. It ends with a row that has no name. */
extern const PipsumMistake pipsum_mistakes[];

/* NULL for an unknown name. */
const PipsumMistake *pipsum_mistake_find (const char *name);

static inline gboolean
pipsum_exercise_has_flaw (const PipsumExercise *self, PipsumFlaws flaw)
{
  return self->mistake != NULL && (self->mistake->flaws & flaw) != 0;
}

/* The lowest s − face that the listing reads when it fills the cells for @dice. */
static inline int
pipsum_exercise_get_bound (const PipsumExercise *self, int dice)
{
  if (self->method->diagram != PIPSUM_DIAGRAM_ARRAY)
    return 0;
  return pipsum_exercise_has_flaw (self, PIPSUM_FLAW_STALE) ? 1 : dice - 1;
}
