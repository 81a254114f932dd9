#include "algorithm/cost.h"
#include "algorithm/listing.h"
#include "algorithm/narration.h"
#include "algorithm/pace.h"
#include "support/fixtures.h"

static PipsumTraceState *
scene_at (PipsumExercise exercise, guint position)
{
  g_autoptr (PipsumTrace) trace = pipsum_trace_new (&exercise);

  return pipsum_trace_state_new (trace, (PipsumMoment){ position });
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
test_costs (void)
{
  assert_take_string (
      pipsum_exercise_dup_costs (&(PipsumExercise){ 3, 8, &pipsum_method_backtracking }, TRUE),
      "Brute force · time O(8ⁿ), 512 steps · memory O(n), 25 numbers");
  assert_take_string (
      pipsum_exercise_dup_costs (&(PipsumExercise){ 3, 6, &pipsum_method_table }, TRUE),
      "Dynamic programming · time O(n²), 33 steps · memory O(n²), 76 numbers");
  assert_take_string (
      pipsum_exercise_dup_costs (&(PipsumExercise){ 3, 6, &pipsum_method_two_rows }, FALSE),
      "Dynamic programming · time O(n²) · memory O(n)");
}

static void
assert_every_moment_lights_a_line (PipsumExercise exercise, const PipsumLanguage *language)
{
  g_autoptr (PipsumTrace) trace = pipsum_trace_new (&exercise);
  g_autoptr (GArray) listing = pipsum_listing_new (&exercise, language, NULL);
  PipsumMoment moment = { 0 };

  while (moment.position < pipsum_trace_get_length (trace))
    {
      g_autoptr (PipsumTraceState) state = NULL;
      guint lit = 0;

      moment = pipsum_pace_next ((PipsumPace){ .each_face = TRUE }, trace, moment);
      state = pipsum_trace_state_new (trace, moment);
      for (guint i = 0; i < listing->len; i++)
        lit += pipsum_code_line_is_lit (&g_array_index (listing, PipsumCodeLine, i), state);
      g_assert_cmpuint (lit, >, 0);
    }
}

static void
test_every_step_lights_a_line (void)
{
  for (const PipsumLanguage *language = pipsum_languages; language->name != NULL; language++)
    {
      for (guint m = 0; pipsum_methods[m] != NULL; m++)
        assert_every_moment_lights_a_line ((PipsumExercise){ 3, 4, pipsum_methods[m] }, language);
      for (const PipsumMistake *mistake = pipsum_mistakes; mistake->name != NULL; mistake++)
        if (mistake->flaws != PIPSUM_FLAW_WRAPS || !g_str_equal (language->name, "python"))
          assert_every_moment_lights_a_line ((PipsumExercise){ 3, 4, mistake->method, mistake },
                                             language);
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
    { "int32", 13, "6¹³ → 175,792,128", "(int) Math.pow stops at 2,147,483,647" },
    { "int32", 14, " → −", "too large for a signed 32-bit integer" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumTrace) trace = pipsum_trace_new (&(PipsumExercise){
          cases[i].dice, 6, &pipsum_method_one_array, pipsum_mistake_find (cases[i].mistake) });
      g_autoptr (PipsumTraceState) state =
          pipsum_trace_state_new (trace, (PipsumMoment){ pipsum_trace_get_fault (trace) });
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

      repeated += step->kind == PIPSUM_STEP_CALL && step->repeats > 0;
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
  g_test_add_func ("/trace/costs", test_costs);
  g_test_add_func ("/trace/every-step-lights-a-line", test_every_step_lights_a_line);
  g_test_add_func ("/trace/first-wrong-values", test_first_wrong_values);
  g_test_add_func ("/trace/repeats", test_repeats);
  return g_test_run ();
}
