#include "algorithm/question.h"

#include <glib/gi18n.h>

#include "algorithm/narration.h"
#include "core/number/whole-number.h"
#include "core/query/readable-chance.h"

/* The most that can be typed. */
#define MAX_GUESS 1000000000000000000

gboolean
pipsum_step_has_question (const PipsumStep *step)
{
  return step->kind == PIPSUM_STEP_ADD || step->kind == PIPSUM_STEP_RETURN
         || step->kind == PIPSUM_STEP_TALLY || step->kind == PIPSUM_STEP_SHARE
         || step->kind == PIPSUM_STEP_DIVIDE;
}

/* What the value of the step is out of: 1 for a count. */
static void
count_parts (const PipsumTraceState *state, mpz_ptr whole)
{
  const PipsumStep *step = pipsum_trace_state_get_step (state);

  mpz_ui_pow_ui (whole, pipsum_trace_state_get_exercise (state)->sides,
                 step->kind == PIPSUM_STEP_SHARE ? step->dice : 0);
}

static char *
ask_for_share (const PipsumTraceState *state, int sum)
{
  g_auto (PipsumInteger) whole = PIPSUM_INTEGER_INIT;
  g_autofree char *parts = NULL;

  count_parts (state, &whole);
  parts = pipsum_readable_count (&whole, PIPSUM_LESSON_DIGITS);
  return g_strdup_printf (_ ("What does sum %1$d hold now, out of %2$s?"), sum, parts);
}

char *
pipsum_trace_state_dup_question (const PipsumTraceState *self)
{
  const PipsumStep *step = pipsum_trace_state_get_step (self);
  const int sum = (int) step->sum;

  switch (step->kind)
    {
    case PIPSUM_STEP_TALLY:
      return g_strdup_printf (_ ("How many rolls so far make %d?"), sum);
    case PIPSUM_STEP_RETURN:
      return g_strdup_printf (_ ("What does ways(%1$d, %2$d) return?"), step->dice, sum);
    case PIPSUM_STEP_SHARE:
      return ask_for_share (self, sum);
    case PIPSUM_STEP_DIVIDE:
      return g_strdup (_ ("How many outcomes are there in all?"));
    default:
      return g_strdup_printf (_ ("What goes in the cell for %d?"), sum);
    }
}

char *
pipsum_trace_state_dup_hint (const PipsumTraceState *self)
{
  const PipsumStepKind kind = pipsum_trace_state_get_step (self)->kind;
  g_autofree char *old = NULL;

  if (pipsum_trace_state_get_moment (self).veil == PIPSUM_VEIL_ASKED)
    return g_strdup (_ ("Type your answer, or step forward to see it."));
  if (kind == PIPSUM_STEP_DIVIDE)
    return g_strdup (_ ("Not quite. Each die multiplies the outcomes by its number of sides."));

  old = pipsum_readable_count (pipsum_trace_state_get_old_value (self), PIPSUM_LESSON_DIGITS);
  if (kind == PIPSUM_STEP_TALLY)
    return g_strdup_printf (_ ("Not quite. Before this roll the tally was %s."), old);
  if (kind == PIPSUM_STEP_SHARE
      || pipsum_exercise_has_flaw (pipsum_trace_state_get_exercise (self), PIPSUM_FLAW_NO_RESET))
    return g_strdup_printf (_ ("Not quite. It held %s, and what is lit is added to that."), old);
  return g_strdup (_ ("Not quite. It is the sum of the lit cells."));
}

/* Whether @top / @bottom is @value / @whole. */
static gboolean
is_ratio (gint64 top, gint64 bottom, mpz_srcptr value, mpz_srcptr whole)
{
  g_auto (PipsumInteger) left = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) right = PIPSUM_INTEGER_INIT;

  mpz_mul_si (&left, whole, top);
  mpz_mul_si (&right, value, bottom);
  return mpz_cmp (&left, &right) == 0;
}

gboolean
pipsum_trace_state_judge (const PipsumTraceState *self, const char *guess, gboolean *right,
                          GError **error)
{
  const PipsumTrace *trace = pipsum_trace_state_get_trace (self);
  const PipsumStep *step = pipsum_trace_get_step (trace, pipsum_trace_state_get_position (self));
  mpz_srcptr correction = pipsum_trace_get_correction (trace, step);
  g_auto (GStrv) parts = g_strsplit (guess, "/", step->kind == PIPSUM_STEP_SHARE ? 2 : 1);
  const gboolean fraction = g_strv_length (parts) == 2;
  g_auto (PipsumInteger) whole = PIPSUM_INTEGER_INIT;
  gint64 top = 0;
  gint64 bottom = 1;

  if (!pipsum_whole_number_parse (fraction ? parts[0] : guess, -MAX_GUESS, MAX_GUESS, &top, error)
      || (fraction && !pipsum_whole_number_parse (parts[1], 1, MAX_GUESS, &bottom, error)))
    return FALSE;
  mpz_set_ui (&whole, 1);
  if (fraction)
    count_parts (self, &whole);
  *right = is_ratio (top, bottom, step->value, &whole)
           || (correction != NULL && mpz_cmp_si (correction, top) == 0);
  return TRUE;
}
