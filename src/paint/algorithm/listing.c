#include "paint/algorithm/listing.h"

#include <math.h>

/* In the longest line of any listing, so that they all have one size. */
#define COLUMNS 34
#define MOST_SCALE 1.4

static void
paint_line (const PipsumCanvas *canvas, PipsumBox row, double scale, const PipsumCodeLine *line)
{
  const PipsumPalette *palette = canvas->palette;
  const PipsumTextStyle style = { line->faulty ? palette->error : palette->text, 0, 0.5, scale,
                                  line->faulty };
  const double thickness = 2 * pipsum_canvas_get_hairline (canvas);
  PipsumBox text;

  if (line->lit)
    {
      pipsum_canvas_fill_box (canvas, row, 0,
                              pipsum_palette_tint (palette, palette->series[0], 0.2));
      pipsum_canvas_fill_box (canvas, (PipsumBox){ 0, row.y, 1.5 * thickness, row.height }, 0,
                              palette->series[0]);
    }
  text = pipsum_canvas_write (canvas, 0.4 * canvas->em, row.y + row.height / 2, style, line->text);
  if (line->faulty)
    pipsum_canvas_fill_box (
        canvas, (PipsumBox){ text.x, row.y + row.height - thickness, text.width, thickness }, 0,
        palette->error);
}

double
pipsum_paint_listing (const PipsumCanvas *canvas, const PipsumExercise *exercise,
                      const PipsumStep *step)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Monospace");
  g_autofree char *longest = g_strnfill (COLUMNS, '0');
  PipsumCodeLine lines[PIPSUM_MAX_CODE_LINES];
  const guint n_lines = pipsum_pseudocode_list (exercise, step, lines);
  PipsumCanvas code = *canvas;
  PipsumTextStyle style = { .scale = MOST_SCALE };
  double pitch;

  code.font = font;
  while (style.scale > 0.6
         && pipsum_canvas_measure (&code, style, longest).width > canvas->width - 0.4 * canvas->em)
    style.scale -= 0.05;
  pitch = round (1.5 * style.scale * canvas->em);
  for (guint i = 0; i < n_lines; i++)
    paint_line (&code, (PipsumBox){ 0, i * pitch, canvas->width, pitch }, style.scale, &lines[i]);
  return n_lines * pitch;
}

char *
pipsum_listing_dup_text (const PipsumExercise *exercise)
{
  PipsumCodeLine lines[PIPSUM_MAX_CODE_LINES];
  const guint n_lines = pipsum_pseudocode_list (exercise, NULL, lines);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++)
    g_string_append_printf (text, "%s\n", lines[i].text);
  return g_string_free (text, FALSE);
}
