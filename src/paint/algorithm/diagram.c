#include "paint/algorithm/diagram.h"

#include <glib/gi18n.h>

#include "algorithm/narration.h"
#include "paint/algorithm/diagrams.h"

PipsumStep
pipsum_diagram_get_step (const PipsumTraceState *state)
{
  const PipsumStep *step = pipsum_trace_state_get_step (state);

  return step != NULL ? *step : (PipsumStep){ PIPSUM_STEP_SEED };
}

PipsumStripPlan
pipsum_diagram_plan_sums (const PipsumTraceState *state)
{
  const PipsumTrace *trace = pipsum_trace_state_get_trace (state);
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (state);
  const PipsumStep now = pipsum_diagram_get_step (state);
  PipsumStripPlan plan = {
    .all = PIPSUM_RANGE (1, (gint64) exercise->dice * exercise->sides),
    .lit = PIPSUM_RANGE (now.sum - exercise->sides, now.sum),
    .focus = now.sum,
    .margin = PIPSUM_STRIP_MARGIN,
  };

  for (guint position = 1; position < pipsum_trace_get_length (trace); position++)
    {
      const PipsumStep *step = pipsum_trace_get_step (trace, position);

      if (step->dice <= MAX (1, now.dice))
        {
          const double pitch = pipsum_tile_measure (step->value);

          plan.pitch = MAX (plan.pitch, pitch);
        }
    }
  return plan;
}

void
pipsum_paint_diagram (const PipsumCanvas *canvas, const PipsumTraceState *state)
{
  static void (*const painters[]) (const PipsumCanvas *, const PipsumTraceState *) = {
    [PIPSUM_DIAGRAM_CHOICES] = pipsum_paint_backtracking,
    [PIPSUM_DIAGRAM_CALLS] = pipsum_paint_recursion,
    [PIPSUM_DIAGRAM_ROWS] = pipsum_paint_table,
    [PIPSUM_DIAGRAM_TWO_ROWS] = pipsum_paint_table,
    [PIPSUM_DIAGRAM_ARRAY] = pipsum_paint_one_array,
    [PIPSUM_DIAGRAM_MAP] = pipsum_paint_map,
  };
  g_autoptr (PipsumTraceState) before = NULL;

  if (pipsum_trace_state_is_result (state))
    {
      pipsum_paint_result (canvas, state);
      return;
    }
  /* While the division is asked about, the counts stay on show. */
  if (pipsum_diagram_get_step (state).kind == PIPSUM_STEP_DIVIDE)
    before = pipsum_trace_state_new (pipsum_trace_state_get_trace (state),
                                     (PipsumMoment){ pipsum_trace_state_get_position (state) - 1 });
  painters[pipsum_trace_state_get_exercise (state)->method->diagram](
      canvas, before != NULL ? before : state);
}

static void
paint_with_words (gconstpointer state, const PipsumCanvas *canvas)
{
  g_autofree char *equation = pipsum_trace_state_dup_equation (state);
  g_autofree char *sentence = pipsum_trace_state_dup_sentence (state);
  PipsumTextStyle style = { canvas->palette->text, 0.5, 1, .wrap = canvas->width };
  PipsumCanvas above = *canvas;

  above.height = pipsum_canvas_write (canvas, canvas->width / 2, above.height, style, sentence).y;
  style.scale = 1.25;
  style.bold = TRUE;
  above.height = pipsum_canvas_write (canvas, canvas->width / 2, above.height, style, equation).y;
  above.height -= canvas->em;
  pipsum_paint_diagram (&above, state);
}

PipsumPicture *
pipsum_trace_state_dup_picture (const PipsumTraceState *state)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (state);
  g_autofree char *roll = g_strdup_printf ("%dd%d", exercise->dice, exercise->sides);
  g_autofree char *counter = pipsum_trace_state_dup_counter (state);
  /* Translators: as in "Table for 3d6: Step 25 of 33". */
  char *title = g_strdup_printf (_ ("%1$s for %2$s: %3$s"),
                                 pipsum_method_get_title (exercise->method), roll, counter);

  return pipsum_picture_new_take ((PipsumPicture){
      .title = title,
      .subject = g_strconcat (exercise->method->name, "-", roll, NULL),
      .paint = paint_with_words,
      .content = pipsum_trace_state_new (pipsum_trace_state_get_trace (state),
                                         pipsum_trace_state_get_moment (state)),
      .free_content = (GDestroyNotify) pipsum_trace_state_free,
  });
}
