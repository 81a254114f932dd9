#include "algorithm/mistake.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
conclude (const PipsumExercise *exercise, const char *wrong_total)
{
  if (wrong_total == NULL)
    return g_strdup (_ ("Right, by luck: this roll is too small to show the mistake."));
  return g_strdup_printf (_ ("The counts add up to %s, so the probabilities cannot add up to 1."),
                          wrong_total);
}

/* Each cell is up to twice the one before. */
static double
estimate_forward_bits (const PipsumExercise *exercise)
{
  return pipsum_exercise_count_sums (exercise);
}

static char *
explain_forward (const PipsumStep *step, const char *right)
{
  return g_strdup_printf (_ ("It should be %1$s: going upward, cell %2$d was overwritten in "
                             "this round and then read as the last round’s."),
                          right, (int) step->read.to);
}

/* As if each die had one more side. */
static double
estimate_no_reset_bits (const PipsumExercise *exercise)
{
  return exercise->dice * log2 (exercise->sides + 1);
}

static char *
explain_no_reset (const PipsumStep *step, const char *right)
{
  return g_strdup_printf (_ ("It should be %1$s: cell %2$d was not set to 0, so the last "
                             "round’s count is still in it."),
                          right, (int) step->sum);
}

static char *
explain_stale (const PipsumStep *step, const char *right)
{
  return g_strdup_printf (_ ("It should be %1$s: cell %2$d is left from an earlier round, "
                             "which cannot happen before the third die."),
                          right, (int) step->read.from);
}

static char *
conclude_stale (const PipsumExercise *exercise, const char *wrong_total)
{
  if (wrong_total != NULL)
    return g_strdup_printf (_ ("The counts add up to %s. With two dice this code is right, so a "
                               "test with two dice misses the mistake."),
                            wrong_total);
  if (exercise->dice <= 2)
    return g_strdup (_ ("Right, by luck: no cell is stale until the third die, so a test with two "
                        "dice misses the mistake."));
  return conclude (exercise, NULL);
}

static double
estimate_int32_bits (const PipsumExercise *exercise)
{
  return 0; /* beyond the one limb that every count is given */
}

static char *
explain_int32 (const PipsumStep *step, const char *right)
{
  return g_strdup_printf (
      step->kind == PIPSUM_STEP_DIVIDE
          ? _ ("It should be %s, too large for a 32-bit integer. Multiplying wraps round, in C++ "
               "and "
               "Java; Java’s (int) Math.pow stops at 2,147,483,647.")
          : _ ("It should be %s, which is too large for a signed 32-bit integer and wraps round."),
      right);
}

static char *
conclude_int32 (const PipsumExercise *exercise, const char *wrong_total)
{
  if (wrong_total == NULL)
    return g_strdup (_ ("Right so far: every number still fits in 32 bits."));
  return conclude (exercise, wrong_total);
}

const PipsumMistake pipsum_mistakes[] = {
  {
      .name = "forward",
      .title = N_ ("Loop Forward"),
      .method = &pipsum_method_one_array,
      .flaws = PIPSUM_FLAW_UPWARD,
      .estimate_bits = estimate_forward_bits,
      .samples = { 1, 4 },
      .explain = explain_forward,
      .conclude = conclude,
  },
  {
      .name = "no-reset",
      .title = N_ ("Forget to Reset the Cell"),
      .method = &pipsum_method_one_array,
      .flaws = PIPSUM_FLAW_NO_RESET,
      .estimate_bits = estimate_no_reset_bits,
      .samples = { 1, 4 },
      .explain = explain_no_reset,
      .conclude = conclude,
  },
  {
      .name = "stale",
      .title = N_ ("Read Stale Cells"),
      .method = &pipsum_method_one_array,
      .flaws = PIPSUM_FLAW_STALE,
      .samples = { 1, 4 },
      .explain = explain_stale,
      .conclude = conclude_stale,
  },
  {
      .name = "int32",
      .title = N_ ("Use 32-Bit Integers"),
      .method = &pipsum_method_one_array,
      .flaws = PIPSUM_FLAW_WRAPS,
      .estimate_bits = estimate_int32_bits,
      .samples = { 11, 14 },
      .late = TRUE,
      .explain = explain_int32,
      .conclude = conclude_int32,
  },
  { NULL },
};

const PipsumMistake *
pipsum_mistake_find (const char *name)
{
  for (const PipsumMistake *mistake = pipsum_mistakes; mistake->name != NULL; mistake++)
    if (g_strcmp0 (mistake->name, name) == 0)
      return mistake;
  return NULL;
}
