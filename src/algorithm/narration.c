#include "algorithm/narration.h"

#include <glib/gi18n.h>

#include "algorithm/question.h"
#include "core/query/readable-chance.h"

char *
pipsum_dice_dup_label (int dice)
{
  return g_strdup_printf (ngettext ("%d die", "%d dice", dice), dice);
}

static char *
describe_call (const PipsumStep *step)
{
  const guint repeats = step->repeats;

  if (repeats > 0)
    return g_strdup_printf (
        ngettext ("This was worked out %u time before and forgotten, so all of it is done again.",
                  "This was worked out %u times before and forgotten, so all of it is done again.",
                  repeats),
        repeats);
  /* Translators: %1$d is at least 2. */
  return g_strdup_printf (_ ("To make %2$d with %1$d dice, try each face of the last die."),
                          step->dice, (int) step->sum);
}

static char *
describe_result (const PipsumTrace *trace)
{
  const PipsumExercise *exercise = pipsum_trace_get_exercise (trace);
  const int entries = (int) pipsum_exercise_count_sums (exercise);
  g_autofree char *total = pipsum_readable_count (
      pipsum_solution_get_total (pipsum_trace_get_solution (trace)), PIPSUM_LESSON_DIGITS);

  if (exercise->mistake != NULL)
    return exercise->mistake->conclude (exercise,
                                        pipsum_trace_get_fault (trace) != 0 ? total : NULL);
  /* Translators: as in "from n to 6n, so it has 5n + 1 = 16 entries". */
  return g_strdup_printf (
      ngettext ("This is the array that the exercise asks for. Its sums run from n to %1$dn, which "
                "makes %2$dn + 1 = %3$d entry. Entry 0 is sum n, so sum s is entry s − n.",
                "This is the array that the exercise asks for. Its sums run from n to %1$dn, which "
                "makes %2$dn + 1 = %3$d entries. Entry 0 is sum n, so sum s is entry s − n.",
                entries),
      exercise->sides, exercise->sides - 1, entries);
}

static char *
describe_face (const PipsumTraceState *state, const PipsumStep *step)
{
  g_autofree char *source = pipsum_readable_sum (step->sum - step->face);
  g_autofree char *term = NULL;

  if (step->sum < step->face)
    return g_strdup_printf (
        _ ("Face %1$d would read index %2$s, which is outside the array, so the "
           "bound skips it."),
        step->face, source);
  if (pipsum_range_is_empty (step->read))
    return g_strdup_printf (_ ("Face %1$d would read cell %2$s, which is below the last round’s "
                               "lowest sum, so the bound skips it."),
                            step->face, source);
  term = pipsum_readable_count (pipsum_trace_state_get_read_value (state, step->read.from),
                                PIPSUM_LESSON_DIGITS);
  return g_strdup_printf (
      _ ("If die %1$d shows %2$d, the rest must make %3$s. That cell adds %4$s."), step->dice,
      step->face, source, term);
}

static char *
describe_step (const PipsumTraceState *state, const PipsumStep *step)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (state);
  const int sum = (int) step->sum;

  switch (step->kind)
    {
    case PIPSUM_STEP_CHOOSE:
      return g_strdup_printf (
          _ ("Die %1$d shows %2$d, which makes %3$d so far; go on to the next die."), step->dice,
          step->face, sum);
    case PIPSUM_STEP_TALLY:
      return g_strdup_printf (
          _ ("The roll is complete, so the tally of sum %1$d goes up to %2$lu."), sum,
          mpz_get_ui (step->value));
    case PIPSUM_STEP_CALL:
      return describe_call (step);
    case PIPSUM_STEP_RETURN:
      return g_strdup (
          _ ("Every face of the last die has been tried, and the answers are added up."));
    case PIPSUM_STEP_UNREACHABLE:
      return g_strdup_printf (
          ngettext ("%d die cannot make this sum, so the call returns 0 at once.",
                    "%d dice cannot make this sum, so the call returns 0 at once.", step->dice),
          step->dice);
    case PIPSUM_STEP_RECALL:
      return g_strdup (_ ("The answer is in the memo, so the whole branch below is skipped."));
    case PIPSUM_STEP_ADD:
      return pipsum_step_is_partial (step) ? describe_face (state, step)
                                           : exercise->method->describe_addition (exercise, step);
    case PIPSUM_STEP_SHARE:
      return g_strdup_printf (_ ("Die %1$d shows %2$d, so sum %3$d hands one share to sum %4$d."),
                              step->dice, step->face, (int) step->read.from, sum);
    case PIPSUM_STEP_DIVIDE:
      return describe_result (pipsum_trace_state_get_trace (state));
    default:
      return step->dice == 0
                 ? g_strdup (_ ("Before any die is rolled, the sum is certain to be 0."))
                 : g_strdup_printf (_ ("One die makes %d in exactly one way."), sum);
    }
}

static char *
describe (const PipsumTraceState *self)
{
  const PipsumTrace *trace = pipsum_trace_state_get_trace (self);
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (self);
  const PipsumStep *step = pipsum_trace_state_get_step (self);
  mpz_srcptr correction = step != NULL ? pipsum_trace_get_correction (trace, step) : NULL;
  g_autofree char *right = NULL;

  if (step == NULL && exercise->mistake != NULL)
    return g_strdup (_ ("This code has a mistake in it. Play stops at the first wrong value."));
  if (step == NULL)
    return g_strdup (_ (exercise->method->introduction));
  if (pipsum_trace_state_is_asking (self))
    return pipsum_trace_state_dup_hint (self);
  if (correction == NULL)
    return describe_step (self, step);

  right = pipsum_readable_count (correction, PIPSUM_LESSON_DIGITS);
  if (step->kind == PIPSUM_STEP_DIVIDE
      || pipsum_trace_state_get_position (self) == pipsum_trace_get_fault (trace))
    return exercise->mistake->explain (step, right);
  return g_strdup_printf (_ ("Cell %1$d is wrong too: it should be %2$s."), (int) step->sum, right);
}

char *
pipsum_trace_state_dup_sentence (const PipsumTraceState *self)
{
  const PipsumMoment moment = pipsum_trace_state_get_moment (self);
  g_autofree char *sentence = describe (self);

  if (moment.veil != PIPSUM_VEIL_GUESSED || moment.face != 0)
    return g_steal_pointer (&sentence);
  /* Translators: %s is a sentence about the value that was predicted. */
  return g_strdup_printf (_ ("Well predicted! %s"), sentence);
}

char *
pipsum_trace_state_dup_counter (const PipsumTraceState *self)
{
  const guint position = pipsum_trace_state_get_position (self);
  const guint length = pipsum_trace_get_length (pipsum_trace_state_get_trace (self));
  g_autofree char *taken = pipsum_readable_integer (position);
  g_autofree char *all = pipsum_readable_integer (length - 1);

  if (position == 0)
    return g_strdup (C_ ("position", "Start"));
  if (position == length)
    return g_strdup (C_ ("position", "Result"));
  return g_strdup_printf (_ ("Step %1$s of %2$s"), taken, all);
}
