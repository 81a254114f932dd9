#include "algorithm/narration.h"
#include "core/query/readable-chance.h"

/* A line may break here, and not within a pair. */
#define GAP "   "
#define EQUALS "\u00a0=\u00a0"
#define WORD_JOINER "\u2060"

char *
pipsum_trace_state_dup_cell_name (const PipsumTraceState *self, int dice, gint64 sum)
{
  const PipsumStep *step = pipsum_trace_state_get_step (self);
  const gboolean newest = dice == step->dice && step->kind != PIPSUM_STEP_SEED;

  switch (pipsum_trace_state_get_exercise (self)->method->diagram)
    {
    case PIPSUM_DIAGRAM_CHOICES:
      return g_strdup_printf ("ways[%d]", (int) sum);
    case PIPSUM_DIAGRAM_CALLS:
      return g_strdup (step->kind == PIPSUM_STEP_RECALL ? "memo[dice][s]" : "total");
    case PIPSUM_DIAGRAM_ROWS:
      return g_strdup_printf ("dp[%d][%d]", dice, (int) sum);
    case PIPSUM_DIAGRAM_ARRAY:
      return g_strdup_printf ("dp[%d]", (int) sum);
    default:
      return g_strdup_printf ("%s[%d]", newest ? "dp" : "last", (int) sum);
    }
}

static void
append_variable (GString *text, const char *name, gint64 value)
{
  g_autofree char *number = pipsum_readable_sum (value);

  g_string_append_printf (text, "%s%s" EQUALS "%s", text->len > 0 ? GAP : "", name, number);
}

static void
append_cell (GString *text, const PipsumTraceState *state, const PipsumStep *step)
{
  g_autofree char *name = pipsum_trace_state_dup_cell_name (state, step->dice, step->sum);
  g_autofree char *value =
      step->value != NULL ? pipsum_readable_count (step->value, PIPSUM_LESSON_DIGITS) : NULL;

  g_string_append_printf (text, GAP "%s" EQUALS "%s", name, value != NULL ? value : "?");
  g_string_replace (text, "][", "]" WORD_JOINER "[", 0);
  if (step->kind == PIPSUM_STEP_SHARE)
    {
      g_auto (PipsumInteger) whole = PIPSUM_INTEGER_INIT;
      g_autofree char *parts = NULL;

      mpz_ui_pow_ui (&whole, pipsum_trace_state_get_exercise (state)->sides, step->dice);
      parts = pipsum_readable_count (&whole, PIPSUM_LESSON_DIGITS);
      g_string_append_printf (text, "/%s", parts);
    }
}

char *
pipsum_trace_state_dup_variables (const PipsumTraceState *self)
{
  const PipsumStep *step = pipsum_trace_state_get_step (self);
  GString *text = g_string_new (NULL);
  gboolean choosing;
  gboolean pushing; /* s is the sum that the face is added to */

  append_variable (text, "n", pipsum_trace_state_get_exercise (self)->dice);
  if (step == NULL || step->kind == PIPSUM_STEP_DIVIDE)
    return g_string_free (text, FALSE);

  choosing = step->kind == PIPSUM_STEP_CHOOSE || step->kind == PIPSUM_STEP_TALLY;
  pushing = choosing || step->kind == PIPSUM_STEP_SHARE;
  if (step->kind != PIPSUM_STEP_SEED)
    append_variable (text, choosing ? "die" : "dice", step->dice);
  if (step->dice > 0)
    append_variable (text, "s", step->sum - (pushing ? step->face : 0));
  if (pushing || pipsum_step_is_partial (step))
    append_variable (text, "face", step->face);
  if (step->kind != PIPSUM_STEP_CHOOSE && step->kind != PIPSUM_STEP_CALL
      && step->kind != PIPSUM_STEP_UNREACHABLE && step->kind != PIPSUM_STEP_BASE)
    append_cell (text, self, step);
  return g_string_free (text, FALSE);
}
