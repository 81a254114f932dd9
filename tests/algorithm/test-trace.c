#include "algorithm/narration.h"
#include "algorithm/pseudocode.h"
#include "support/fixtures.h"

static PipsumTraceState *
scene_at (PipsumExercise exercise, guint position)
{
  g_autoptr (PipsumTrace) trace = pipsum_trace_new (&exercise);

  return pipsum_trace_state_new (trace, position);
}

static void
test_words (void)
{
  g_autoptr (PipsumTraceState) table =
      scene_at ((PipsumExercise){ 3, 6, &pipsum_method_table }, 25);
  g_autoptr (PipsumTraceState) map = scene_at ((PipsumExercise){ 2, 6, &pipsum_method_map }, 14);
  g_autoptr (PipsumTraceState) tree =
      scene_at ((PipsumExercise){ 2, 6, &pipsum_method_backtracking }, 11);

  assert_take_string (pipsum_trace_state_dup_counter (table), "Step 25 of 33");
  assert_take_string (pipsum_trace_state_dup_equation (table), "3 + 4 + 5 + 6 + 5 + 4 = 27");
  assert_take_string (pipsum_trace_state_dup_sentence (table),
                      "To reach 10, die 3 shows 1 to 6, so the rest must make 9 down to 4.");
  assert_take_string (pipsum_trace_state_dup_equation (map), "1/36 + 1/36 = 2/36");
  assert_take_string (pipsum_trace_state_dup_equation (tree), "2 + 3 = 5");
}

static void
test_every_step_lights_a_line (void)
{
  for (guint m = 0; pipsum_methods[m] != NULL; m++)
    {
      const PipsumExercise exercise = { 3, 4, pipsum_methods[m] };
      g_autoptr (PipsumTrace) trace = pipsum_trace_new (&exercise);

      for (guint position = 1; position <= pipsum_trace_get_length (trace); position++)
        {
          PipsumCodeLine lines[PIPSUM_MAX_CODE_LINES];
          const guint n_lines =
              pipsum_pseudocode_list (&exercise, pipsum_trace_get_step (trace, position), lines);
          guint lit = 0;

          for (guint i = 0; i < n_lines; i++)
            lit += lines[i].lit;
          g_assert_cmpuint (lit, >, 0);
        }
    }
}

static void
test_first_wrong_values (void)
{
  static const struct
  {
    const char *mistake;
    int dice;
    const char *equation; /* NULL when nothing goes wrong */
    const char *explanation;
  } cases[] = {
    { "forward", 2, "1 + 1 + 2 = 4", "should be 3: going upward, cell 3" },
    { "no-reset", 2, "1 + 1 + 1 + 1 + 1 + 1 = 6", "should be 5: cell 6" },
    { "stale", 2 },
    { "stale", 3, "1 + 1 + 2 + 3 + 4 + 5 = 16", "should be 15: cell 1" },
    { "int32", 11 },
    { "int32", 12, "6¹² → −2,118,184,960", "should be 2,176,782,336" },
    { "int32", 14, " → −", "too large for a signed 32-bit integer" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumTrace) trace = pipsum_trace_new (&(PipsumExercise){
          cases[i].dice, 6, &pipsum_method_one_array, pipsum_mistake_find (cases[i].mistake) });
      g_autoptr (PipsumTraceState) state =
          pipsum_trace_state_new (trace, pipsum_trace_get_fault (trace));
      g_autofree char *equation = pipsum_trace_state_dup_equation (state);
      g_autofree char *sentence = pipsum_trace_state_dup_sentence (state);

      g_assert_cmpint (pipsum_trace_get_fault (trace) != 0, ==, cases[i].equation != NULL);
      if (cases[i].equation == NULL)
        continue;
      assert_contains (equation, cases[i].equation);
      assert_contains (sentence, cases[i].explanation);
    }
}

static guint
count_repeated_calls (const PipsumMethod *method)
{
  g_autoptr (PipsumTrace) trace = pipsum_trace_new (&(PipsumExercise){ 3, 6, method });
  guint repeated = 0;

  for (guint position = 1; position <= pipsum_trace_get_length (trace); position++)
    {
      const PipsumStep *step = pipsum_trace_get_step (trace, position);

      repeated += step->kind == PIPSUM_STEP_CALL && pipsum_trace_count_repeats (trace, step) > 0;
    }
  return repeated;
}

static void
test_repeats (void)
{
  /* Each of the 11 sums of two dice is asked for by 6 faces of the third. */
  g_assert_cmpuint (count_repeated_calls (&pipsum_method_recursion), ==, 11 * 5);
  g_assert_cmpuint (count_repeated_calls (&pipsum_method_memo), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/words", test_words);
  g_test_add_func ("/trace/every-step-lights-a-line", test_every_step_lights_a_line);
  g_test_add_func ("/trace/first-wrong-values", test_first_wrong_values);
  g_test_add_func ("/trace/repeats", test_repeats);
  return g_test_run ();
}
