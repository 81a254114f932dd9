#include "algorithm/narration.h"
#include "algorithm/question.h"
#include "core/query/readable-chance.h"

/* A longer sum shows only its first two terms and its last. */
#define MAX_TERMS 8

static void
append_count (GString *text, mpz_srcptr count, const char *after)
{
  g_autofree char *number = pipsum_readable_count (count, PIPSUM_LESSON_DIGITS);

  g_string_append (text, number);
  g_string_append (text, after);
}

static void
append_call (GString *text, const PipsumStep *step, const char *after)
{
  g_autofree char *sum = pipsum_readable_sum (step->sum);

  g_string_append_printf (text, "ways(%d, %s)%s", step->dice, sum, after);
}

static void
append_cell (GString *text, const PipsumTraceState *state, int dice, gint64 sum, const char *after)
{
  g_autofree char *name = pipsum_trace_state_dup_cell_name (state, dice, sum);

  g_string_append (text, name);
  g_string_append (text, after);
}

static void
append_face (GString *text, const PipsumTraceState *state, const PipsumStep *step)
{
  g_autofree char *source = pipsum_readable_sum (step->sum - step->face);

  if (pipsum_range_is_empty (step->read))
    {
      g_string_printf (
          text, "%d − %d = %s < %d", (int) step->sum, step->face, source,
          pipsum_exercise_get_bound (pipsum_trace_state_get_exercise (state), step->dice));
      return;
    }
  append_cell (text, state, step->dice, step->sum, " += ");
  append_cell (text, state, step->dice - 1, step->read.from, "");
}

static void
append_terms (GString *text, const PipsumTraceState *state, const PipsumStep *step)
{
  const PipsumRange read = step->read;
  const PipsumStep *old = pipsum_trace_state_find_in_place (state, step->dice - 1, step->sum);
  /* In the order of the picture, where the calls go down through the sums. */
  const gboolean falling = step->kind == PIPSUM_STEP_RETURN;
  const gint64 last = read.to - read.from;

  for (gint64 i = 0; i <= last; i++)
    if (last < MAX_TERMS || i < 2 || i == last)
      append_count (
          text, pipsum_trace_state_get_read_value (state, falling ? read.to - i : read.from + i),
          i < last ? " + " : "");
    else if (i == 2)
      g_string_append (text, "… + ");

  if (pipsum_exercise_has_flaw (pipsum_trace_state_get_exercise (state), PIPSUM_FLAW_NO_RESET)
      && old != NULL)
    {
      g_string_append (text, " + ");
      append_count (text, old->value, "");
    }
}

static void
append_addition (GString *text, const PipsumTraceState *state, const PipsumStep *step)
{
  const gboolean wrapped =
      pipsum_exercise_has_flaw (pipsum_trace_state_get_exercise (state), PIPSUM_FLAW_WRAPS)
      && pipsum_trace_get_correction (pipsum_trace_state_get_trace (state), step) != NULL;

  append_terms (text, state, step);
  if (strchr (text->str, '+') == NULL)
    append_cell (g_string_truncate (text, 0), state, step->dice, step->sum, "");
  g_string_append (text, wrapped ? " → " : " = ");
  append_count (text, step->value, "");
}

static void
append_roll (GString *text, const PipsumTraceState *state, const PipsumStep *step)
{
  for (int die = 1; die < step->dice; die++)
    g_string_append_printf (text, "%d + ", pipsum_trace_state_get_fork (state, die)->face);
  g_string_append_printf (text, "%d", step->face);
  if (step->kind == PIPSUM_STEP_CHOOSE)
    g_string_append (text, " + …");
  else if (step->dice > 1)
    g_string_append_printf (text, " = %" G_GINT64_FORMAT, step->sum);
}

static void
append_share (GString *text, const PipsumTraceState *state, const PipsumStep *step)
{
  mpz_srcptr share = pipsum_trace_state_get_read_value (state, step->read.from);
  g_auto (PipsumInteger) before = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) whole = PIPSUM_INTEGER_INIT;

  mpz_sub (&before, step->value, share);
  mpz_ui_pow_ui (&whole, pipsum_trace_state_get_exercise (state)->sides, step->dice);
  append_count (text, &before, "");
  if (mpz_sgn (&before) != 0)
    {
      g_string_append_c (text, '/');
      append_count (text, &whole, "");
    }
  g_string_append (text, " + ");
  append_count (text, share, "/");
  append_count (text, &whole, " = ");
  append_count (text, step->value, "/");
  append_count (text, &whole, "");
}

static void
append_division (GString *text, const PipsumTraceState *state, const PipsumStep *step)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (state);
  g_autofree char *power = pipsum_readable_power (exercise->dice);
  const gboolean wrapped =
      pipsum_trace_get_correction (pipsum_trace_state_get_trace (state), step) != NULL;

  g_string_append_printf (text, "%d%s %s ", exercise->sides, power + strlen ("10"),
                          wrapped ? "→" : "=");
  append_count (text, step->value, "");
}

char *
pipsum_trace_state_dup_equation (const PipsumTraceState *self)
{
  const PipsumStep *step = pipsum_trace_state_get_step (self);
  GString *text;

  if (step == NULL)
    return g_strdup (pipsum_method_get_title (pipsum_trace_state_get_exercise (self)->method));
  if (pipsum_trace_state_is_asking (self))
    return pipsum_trace_state_dup_question (self);

  text = g_string_new (NULL);
  switch (step->kind)
    {
    case PIPSUM_STEP_CHOOSE:
    case PIPSUM_STEP_TALLY:
      append_roll (text, self, step);
      break;
    case PIPSUM_STEP_CALL:
      append_call (text, step, " = ?");
      break;
    case PIPSUM_STEP_RETURN:
      append_call (text, step, " = ");
      append_terms (text, self, step);
      g_string_append (text, " = ");
      append_count (text, step->value, "");
      break;
    case PIPSUM_STEP_SEED:
      append_cell (text, self, step->dice, step->sum, " = 1");
      break;
    case PIPSUM_STEP_ADD:
      (pipsum_step_is_partial (step) ? append_face : append_addition) (text, self, step);
      break;
    case PIPSUM_STEP_SHARE:
      append_share (text, self, step);
      break;
    case PIPSUM_STEP_DIVIDE:
      append_division (text, self, step);
      break;
    default:
      append_call (text, step, " = ");
      append_count (text, step->value, "");
    }
  return g_string_free (text, FALSE);
}
