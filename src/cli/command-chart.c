#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "core/query/frame.h"
#include "paint/chart.h"
#include "paint/render.h"

static const PipsumOption option_output = { "--output", "-o", "FILE",
                                            N_ ("Save to FILE, which ends in .svg, .pdf or .png") };
/* In the order of PipsumView. */
static const PipsumOption option_view = { "--view", NULL, "exactly|at-least|at-most",
                                          N_ ("Which chance the bars show (exactly by default)") };
static const PipsumOption option_normal = { "--normal", NULL, NULL,
                                            N_ ("Draw the normal curve too") };
static const PipsumOption option_log = { "--log", NULL, NULL, N_ ("Use a logarithmic scale") };

static gboolean
read_format (const char *path, PipsumImageFormat *format, GError **error)
{
  g_autofree char *name = NULL;

  if (path == NULL)
    return pipsum_arguments_fail (
        error, _ ("A chart needs a file: add -o FILE.svg, FILE.pdf or FILE.png."));
  *format = PIPSUM_IMAGE_SVG;
  if (g_str_equal (path, PIPSUM_STANDARD_OUTPUT) || pipsum_image_format_from_path (path, format))
    return TRUE;
  name = pipsum_word_dup_text (path);
  return pipsum_arguments_fail (error, _ ("“%s” does not end in .svg, .pdf or .png."), name);
}

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  const char *path = pipsum_arguments_get_value (arguments, &option_output);
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;
  PipsumImageFormat format = PIPSUM_IMAGE_SVG;
  guint view = PIPSUM_VIEW_EXACTLY;
  g_autoptr (PipsumLineup) lineup = NULL;
  g_autoptr (PipsumPicture) picture = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!read_format (path, &format, error)
      || !pipsum_read_choice (arguments, &option_view, &view, error))
    return FALSE;
  lineup = pipsum_read_lineup (arguments, error);
  if (lineup == NULL)
    return FALSE;

  picture = pipsum_chart_dup_picture (&(PipsumChart){
      .lineup = lineup,
      .view = view,
      .log_scale = pipsum_arguments_has (arguments, &option_log),
      .normal_curve = pipsum_arguments_has (arguments, &option_normal),
      .frame = pipsum_frame_fit (lineup),
      .selection = PIPSUM_RANGE_NONE,
  });
  bytes = pipsum_render_picture (picture, format, error);
  return bytes != NULL && pipsum_report_save (path, pipsum_write_bytes, bytes, &progress, error);
}

static const PipsumOption *const options[] = { &option_output, &option_view, &option_normal,
                                               &option_log, NULL };

const PipsumCommand pipsum_command_chart = {
  .name = "chart",
  .operands = "ROLL...",
  .description = N_ ("The chart, as an SVG, PDF or PNG file"),
  .min_operands = 1,
  .max_operands = G_MAXUINT, /* the lineup names its own limit */
  .options = options,
  .run = run,
};
