#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "core/query/frame.h"
#include "paint/chart.h"
#include "paint/render.h"

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Save to FILE, which ends in .svg, .pdf or .png"), "FILE" },
  /* In the order of PipsumView. */
  { "view", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Which chance the bars show (exactly by default)"),
    "exactly|at-least|at-most" },
  PIPSUM_OPTION_MEAN,
  { "normal", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Draw the normal curve too") },
  { "log", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Use a logarithmic scale") },
  G_OPTION_ENTRY_NULL,
};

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
  const char *path = pipsum_arguments_get_value (arguments, "--output");
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;
  PipsumImageFormat format = PIPSUM_IMAGE_SVG;
  guint view = PIPSUM_VIEW_EXACTLY;
  g_autoptr (PipsumLineup) lineup = NULL;
  g_autoptr (PipsumPicture) picture = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!read_format (path, &format, error)
      || !pipsum_read_choice (arguments, "--view", &view, error))
    return FALSE;
  lineup = pipsum_read_lineup (arguments, pipsum_arguments_has (arguments, "--mean"), error);
  if (lineup == NULL)
    return FALSE;

  picture = pipsum_chart_dup_picture (&(PipsumChart){
      .lineup = lineup,
      .view = view,
      .log_scale = pipsum_arguments_has (arguments, "--log"),
      .normal_curve = pipsum_arguments_has (arguments, "--normal"),
      .frame = pipsum_frame_fit (lineup),
  });
  bytes = pipsum_render_picture (picture, format, error);
  return bytes != NULL && pipsum_report_save (path, pipsum_write_bytes, bytes, &progress, error);
}

const PipsumCommand pipsum_command_chart = {
  .name = "chart",
  .operands = "ROLL...",
  .description = N_ ("The chart, as an SVG, PDF or PNG file"),
  .options = options,
  .run = run,
};
