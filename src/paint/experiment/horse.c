#include "paint/experiment/horse.h"

/* The figures below lie on a grid of this height, with the tail at the left. */
#define HEIGHT 66
#define WIDTH (PIPSUM_HORSE_ASPECT * HEIGHT)

typedef struct
{
  double x;
  double y;
} Point;

/* Each is a point and then Bézier curves. The body goes clockwise from the withers. */
static const Point body[] = {
  { 52, 23 },                         /* withers */
  { 61, 19 }, { 66, 8 },  { 77, 6 },  /* crest */
  { 77, 3 },  { 78, 1 },  { 79, 0 },  /* ear */
  { 81, 2 },  { 82, 4 },  { 82, 7 },  /* poll */
  { 88, 10 }, { 93, 17 }, { 98, 22 }, /* face */
  { 99, 26 }, { 95, 29 }, { 92, 27 }, /* muzzle */
  { 88, 24 }, { 82, 25 }, { 79, 20 }, /* jaw */
  { 75, 26 }, { 75, 37 }, { 67, 42 }, /* chest */
  { 58, 46 }, { 47, 45 }, { 37, 41 }, /* belly */
  { 28, 45 }, { 19, 39 }, { 20, 30 }, /* haunch */
  { 21, 23 }, { 28, 20 }, { 35, 21 }, /* croup */
  { 42, 23 }, { 47, 25 }, { 52, 23 }, /* back */
};

static const Point mane[] = {
  { 78, 6 },  { 70, 1 },  { 64, 5 },  { 59, 6 },  { 62, 8 },  { 58, 11 }, { 53, 13 },
  { 57, 15 }, { 53, 18 }, { 49, 20 }, { 60, 24 }, { 70, 14 }, { 78, 6 },
};

/* From here on, standing and then galloping. */
static const Point tail[2][7] = {
  { { 24, 24 }, { 10, 20 }, { 12, 38 }, { 8, 51 }, { 19, 47 }, { 16, 33 }, { 23, 29 } },
  { { 24, 24 }, { 14, 14 }, { 9, 24 }, { 0, 21 }, { 5, 35 }, { 15, 28 }, { 23, 29 } },
};

/* The top, the knee or hock, and the hoof. */
static const Point legs[][2][3] = {
  { { { 27, 35 }, { 22, 50 }, { 22, 64 } }, { { 27, 35 }, { 16, 47 }, { 4, 55 } } },
  { { { 31, 35 }, { 30, 50 }, { 32, 64 } }, { { 31, 35 }, { 28, 51 }, { 17, 62 } } },
  { { { 62, 37 }, { 61, 52 }, { 60, 64 } }, { { 62, 37 }, { 74, 50 }, { 68, 61 } } },
  { { { 66, 36 }, { 68, 52 }, { 69, 64 } }, { { 66, 36 }, { 82, 42 }, { 93, 51 } } },
};

static void
blend (const Point *from, const Point *to, gsize n_points, double share, Point *result)
{
  for (gsize i = 0; i < n_points; i++)
    result[i] = (Point){ from[i].x + share * (to[i].x - from[i].x),
                         from[i].y + share * (to[i].y - from[i].y) };
}

static void
fill_outline (cairo_t *cr, const Point *points, gsize n_points)
{
  cairo_move_to (cr, points->x, points->y);
  for (const Point *p = points + 1; p < points + n_points; p += 3)
    cairo_curve_to (cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
  cairo_fill (cr);
}

static void
stroke_bone (cairo_t *cr, Point from, Point to, double thickness)
{
  cairo_set_line_width (cr, thickness);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
}

static void
paint_leg (cairo_t *cr, const Point *joints)
{
  Point thigh;

  blend (&joints[0], &joints[1], 1, 0.4, &thigh);
  stroke_bone (cr, joints[0], thigh, 9);
  stroke_bone (cr, thigh, joints[1], 6);
  stroke_bone (cr, joints[1], joints[2], 4.2);
}

void
pipsum_paint_horse (const PipsumCanvas *canvas, double x, double y, double height, double stride,
                    PipsumColour colour)
{
  cairo_t *cr = canvas->cr;
  Point points[G_N_ELEMENTS (tail[0])];

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, height / HEIGHT, height / HEIGHT);
  cairo_translate (cr, -WIDTH, -HEIGHT);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  pipsum_canvas_set_colour (canvas, canvas->palette->text);
  fill_outline (cr, mane, G_N_ELEMENTS (mane));
  blend (tail[0], tail[1], G_N_ELEMENTS (tail[0]), stride, points);
  fill_outline (cr, points, G_N_ELEMENTS (tail[0]));

  pipsum_canvas_set_colour (canvas, colour);
  for (gsize i = 0; i < G_N_ELEMENTS (legs); i++)
    {
      blend (legs[i][0], legs[i][1], G_N_ELEMENTS (legs[i][0]), stride, points);
      paint_leg (cr, points);
    }
  fill_outline (cr, body, G_N_ELEMENTS (body));

  /* The saddle cloth and the eye. */
  pipsum_canvas_fill_box (canvas, (PipsumBox){ 39, 25.5, 14, 11 }, 3, canvas->palette->background);
  cairo_arc (cr, 85, 14, 1.5, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_restore (cr);
}
