#include <glib/gi18n.h>

#include "experiment/horses.h"
#include "handout/figure.h"

/* In ems. */
#define LANE_HEIGHT 1.6
#define SQUARE_WIDTH 2.6
#define NAME_WIDTH 4

typedef struct
{
  PipsumFigure figure;
  PipsumLanes lanes;
  PipsumScale scale;
  guint length;
} Track;

static PipsumBox
measure (const PipsumFigure *figure, PipsumBox room)
{
  const Track *self = (const Track *) figure;

  return (PipsumBox){ .width = MIN (NAME_WIDTH + self->length * SQUARE_WIDTH, room.width),
                      .height = MIN ((self->lanes.count + 1) * LANE_HEIGHT, room.height) };
}

static void
paint (const PipsumFigure *figure, const PipsumCanvas *canvas, PipsumBox box)
{
  const Track *self = (const Track *) figure;
  const PipsumColour ink = canvas->palette->text;
  const double height = box.height / (self->lanes.count + 1);
  const double names = NAME_WIDTH * canvas->em;
  const PipsumBox lanes = { box.x + names, box.y + height, box.width - names, box.height - height };
  const double square = lanes.width / self->length;
  const PipsumTextStyle style = { ink, 1, 1, MIN (1, height / (1.4 * canvas->em)), TRUE };

  pipsum_canvas_write (canvas, box.x + box.width, lanes.y, style, _ ("Finish"));
  pipsum_canvas_fill_box (
      canvas, (PipsumBox){ lanes.x + lanes.width - square, lanes.y, square, lanes.height }, 0,
      canvas->palette->cell);
  for (guint i = 0; i < self->lanes.count; i++)
    {
      g_autofree char *name = pipsum_scale_dup_score (self->scale, self->lanes.scores[i]);

      pipsum_canvas_write_inside (canvas, (PipsumBox){ box.x, lanes.y + i * height, names, height },
                                  style, name);
    }
  for (guint i = 0; i <= self->lanes.count; i++)
    pipsum_paint_rule (canvas, (PipsumBox){ box.x, lanes.y + i * height, box.width, 0 }, ink);
  for (guint i = 0; i <= self->length; i++)
    pipsum_paint_rule (canvas, (PipsumBox){ lanes.x + i * square, lanes.y, 0, lanes.height }, ink);
}

PipsumFigure *
pipsum_blank_track_new (const PipsumExhibit *exhibit)
{
  static const PipsumFigureType type = { measure, paint };
  Track *self = g_new (Track, 1);

  *self = (Track){ { &type },
                   .scale = pipsum_lineup_get_scale (exhibit->lineup),
                   .length = exhibit->race_length };
  pipsum_lanes_init (&self->lanes, pipsum_exhibit_get_first (exhibit), NULL);
  return &self->figure;
}
