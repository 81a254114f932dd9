/* What a painter draws on: a Cairo context with a size, a palette and a font. The screen, image
 * files and the printer all hand one to the same painters, which measure everything in ems. */

#pragma once

#include <pango/pangocairo.h>

#include "paint/palette.h"

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} PipsumBox;

typedef struct PipsumCanvas PipsumCanvas;

struct PipsumCanvas
{
  cairo_t *cr;
  const PipsumPalette *palette;
  double width;
  double height;
  double em;   /* the size of the font */
  double line; /* the height of a line of text */

  PangoLayout *layout;
  PangoFontDescription *font;
  /* Optional. Told where each text is written, while @layout still holds it. */
  void (*on_written) (const PipsumCanvas *self, PipsumBox box);
};

/* Text is set through @context, in its font at the size @em. Sharing a widget's context shares the
 * fonts that it has loaded, and the desktop's way of drawing them. */
void pipsum_canvas_init (PipsumCanvas *self, cairo_t *cr, double width, double height,
                         PangoContext *context, double em, const PipsumPalette *palette);
/* For a file or a printer: dark on white, in the system's plain sans-serif. */
void pipsum_canvas_init_paper (PipsumCanvas *self, cairo_t *cr, double width, double height,
                               double em);
void pipsum_canvas_clear (PipsumCanvas *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumCanvas, pipsum_canvas_clear)

/* How text is set. Zero everywhere means: top left corner at the point, one em, in black. */
typedef struct
{
  PipsumColour colour;
  double xalign; /* 0 puts the left edge at the point, and 1 the right */
  double yalign;
  double scale;
  gboolean bold;
  double wrap; /* the width at which lines break */
} PipsumTextStyle;

/* Text is never markup. Both give the box that it takes, the first as if drawn at (0, 0). */
PipsumBox pipsum_canvas_measure (const PipsumCanvas *self, PipsumTextStyle style, const char *text);
PipsumBox pipsum_canvas_write (const PipsumCanvas *self, double x, double y, PipsumTextStyle style,
                               const char *text);
/* Centres @text in @box, made smaller to fit. FALSE, with nothing drawn, if it would be illegible.
 */
gboolean pipsum_canvas_write_inside (const PipsumCanvas *self, PipsumBox box, PipsumTextStyle style,
                                     const char *text);

void pipsum_canvas_set_colour (const PipsumCanvas *self, PipsumColour colour);
/* Adds to the path. */
void pipsum_canvas_trace_box (const PipsumCanvas *self, PipsumBox box, double radius);
void pipsum_canvas_fill_box (const PipsumCanvas *self, PipsumBox box, double radius,
                             PipsumColour colour);
/* The outline lies inside the box. */
void pipsum_canvas_outline_box (const PipsumCanvas *self, PipsumBox box, double radius,
                                double thickness, PipsumColour colour);
/* The thinnest line that suits the font: one pixel at an ordinary size. */
double pipsum_canvas_get_hairline (const PipsumCanvas *self);
