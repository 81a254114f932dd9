#include "algorithm/narration.h"

#include <glib/gi18n.h>

#include "core/query/readable-chance.h"

const char *
pipsum_method_get_title (PipsumMethod method)
{
  switch (method)
    {
    case PIPSUM_METHOD_BACKTRACKING:
      return _ ("Backtracking");
    case PIPSUM_METHOD_RECURSION:
      return _ ("Recursion");
    case PIPSUM_METHOD_MEMO:
      /* Translators: recursion that remembers its answers (memoisation). */
      return _ ("Recursion with Memo");
    case PIPSUM_METHOD_TABLE:
      return C_ ("method", "Table");
    case PIPSUM_METHOD_ONE_ARRAY:
      return _ ("One Array");
    default:
      /* Translators: the data structure, a dictionary. */
      return _ ("Map");
    }
}

char *
pipsum_dice_dup_label (int dice)
{
  return g_strdup_printf (ngettext ("%d die", "%d dice", dice), dice);
}

static const char *
introduce (PipsumMethod method)
{
  switch (method)
    {
    case PIPSUM_METHOD_BACKTRACKING:
      return _ ("Try every roll: choose each die’s face in turn, and count the sum at every leaf.");
    case PIPSUM_METHOD_RECURSION:
      return _ ("The ways to make a sum are the ways for one die fewer, added over the last face.");
    case PIPSUM_METHOD_MEMO:
      return _ ("The same recursion, but each answer is remembered, so none is worked out twice.");
    case PIPSUM_METHOD_TABLE:
      return _ ("Fill a row for each number of dice, each from the row above.");
    case PIPSUM_METHOD_ONE_ARRAY:
      return _ ("Keep one row and overwrite it for each new die, from the highest sum down.");
    default:
      return _ ("Each sum hands an equal share of its probability to the sums that one more die "
                "can reach.");
    }
}

static char *
describe_call (const PipsumTraceState *state, const PipsumStep *step)
{
  const guint repeats = pipsum_trace_count_repeats (pipsum_trace_state_get_trace (state), step);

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
describe_addition (const PipsumExercise *exercise, const PipsumStep *step)
{
  const int sum = (int) step->sum;
  const int from = (int) step->read.from;
  const int to = (int) step->read.to;

  if (exercise->method == PIPSUM_METHOD_TABLE && from == to)
    return g_strdup_printf (
        _ ("To reach %1$d, die %2$d must show %3$d and the rest must make %4$d."), sum, step->dice,
        sum - to, to);
  if (exercise->method == PIPSUM_METHOD_TABLE)
    return g_strdup_printf (
        _ ("To reach %1$d, die %2$d shows %3$d to %4$d, so the rest must make %5$d down to %6$d."),
        sum, step->dice, sum - to, sum - from, to, from);
  if (exercise->mistake != PIPSUM_MISTAKE_NONE)
    return g_strdup_printf (_ ("Cell %d is overwritten from the lit cells to its left."), sum);
  return g_strdup_printf (_ ("Cell %d reads only to its left, where the last round is intact "
                             "because the loop runs backward."),
                          sum);
}

static char *
explain_fault (const PipsumTraceState *state, const PipsumStep *step, const char *right)
{
  switch (pipsum_trace_state_get_exercise (state)->mistake)
    {
    case PIPSUM_MISTAKE_FORWARD:
      return g_strdup_printf (_ ("It should be %1$s: going upward, cell %2$d was overwritten in "
                                 "this round and then read as the last round’s."),
                              right, (int) step->read.to);
    case PIPSUM_MISTAKE_NO_RESET:
      return g_strdup_printf (_ ("It should be %1$s: cell %2$d was not set to 0, so the last "
                                 "round’s count is still in it."),
                              right, (int) step->sum);
    case PIPSUM_MISTAKE_STALE:
      return g_strdup_printf (_ ("It should be %1$s: cell %2$d is left from an earlier round, "
                                 "which cannot happen before the third die."),
                              right, (int) step->read.from);
    default:
      return g_strdup_printf (
          _ ("It should be %s, which is too large for a signed 32-bit integer and wraps round."),
          right);
    }
}

static char *
describe_result (const PipsumTrace *trace)
{
  const PipsumExercise *exercise = pipsum_trace_get_exercise (trace);
  g_autofree char *total = pipsum_readable_count (
      pipsum_solution_get_total (pipsum_trace_get_solution (trace)), PIPSUM_LESSON_DIGITS);

  if (pipsum_trace_get_fault (trace) != 0)
    return g_strdup_printf (
        exercise->mistake == PIPSUM_MISTAKE_STALE
            ? _ ("The counts add up to %s. With two dice this code is right, so a test with two "
                 "dice misses the mistake.")
            : _ ("The counts add up to %s, so the probabilities cannot add up to 1."),
        total);
  if (exercise->mistake == PIPSUM_MISTAKE_STALE && exercise->dice <= 2)
    return g_strdup (_ ("Right, by luck: no cell is stale until the third die, so a test with two "
                        "dice misses the mistake."));
  if (exercise->mistake == PIPSUM_MISTAKE_INT32)
    return g_strdup (_ ("Right so far: every number still fits in 32 bits."));
  if (exercise->mistake != PIPSUM_MISTAKE_NONE)
    return g_strdup (_ ("Right, by luck: this roll is too small to show the mistake."));
  if (exercise->method == PIPSUM_METHOD_MAP)
    return g_strdup (
        _ ("The values of the last map are the probabilities, as on the Distribution page."));
  return g_strdup (_ (
      "Dividing each count by the number of outcomes gives the array of the Distribution page."));
}

static char *
describe_step (const PipsumTraceState *state, const PipsumStep *step)
{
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
      return describe_call (state, step);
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
      return describe_addition (pipsum_trace_state_get_exercise (state), step);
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

char *
pipsum_trace_state_dup_sentence (const PipsumTraceState *self)
{
  const PipsumTrace *trace = pipsum_trace_state_get_trace (self);
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (self);
  const PipsumStep *step = pipsum_trace_state_get_step (self);
  mpz_srcptr correction = step != NULL ? pipsum_trace_get_correction (trace, step) : NULL;
  g_autofree char *right = NULL;

  if (step == NULL && exercise->mistake != PIPSUM_MISTAKE_NONE)
    return g_strdup (_ ("This code has a mistake in it. Play stops at the first wrong value."));
  if (step == NULL)
    return g_strdup (introduce (exercise->method));
  if (correction == NULL)
    return describe_step (self, step);

  right = pipsum_readable_count (correction, PIPSUM_LESSON_DIGITS);
  if (step->kind == PIPSUM_STEP_DIVIDE
      || pipsum_trace_state_get_position (self) == pipsum_trace_get_fault (trace))
    return explain_fault (self, step, right);
  return g_strdup_printf (_ ("Cell %1$d is wrong too: it should be %2$s."), (int) step->sum, right);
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
