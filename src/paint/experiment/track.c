#include "paint/experiment/track.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "core/query/label.h"
#include "paint/experiment/commentary.h"
#include "paint/experiment/horse.h"
#include "paint/experiment/throw.h"

/* In ems. */
#define TALLEST_LANE 7
#define FINISH_LINE 0.7
#define GAP 0.5
/* Shares of the canvas. */
#define DICE_WIDTH 0.45
#define BARS_WIDTH 0.16
#define HORSE_WIDTH 0.1
#define HEADER_HEIGHT 0.1

/* From left to right: names, stalls, squares, the finish line, home; and then bars,
 * wins and chances, which have no width until there are wins. */
typedef struct
{
  const PipsumTrack *track;
  const PipsumHorses *horses;
  const PipsumCanvas *canvas;
  double top;   /* of the first lane */
  double lane;  /* its height */
  double horse; /* likewise */
  double scale; /* of text in a lane */
  double stalls;
  double start;
  double square; /* its width */
  double finish;
  double home;
  double end;
  double bars;
  double bars_width;
  double wins_end;
} Layout;

static PipsumColour
get_colour (const Layout *self, guint lane)
{
  return self->canvas->palette->series[lane % PIPSUM_MAX_ROLLS];
}

static PipsumBox
get_box (const Layout *self, guint lane, double from, double to)
{
  const double top = round (self->top + lane * self->lane);

  return (PipsumBox){ round (from), top, round (to) - round (from),
                      round (self->top + (lane + 1) * self->lane) - top };
}

static PipsumBox
shrink (PipsumBox box, double x, double y)
{
  return (PipsumBox){ box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y };
}

static PipsumTextStyle
get_figure_style (const Layout *self)
{
  return (PipsumTextStyle){ self->canvas->palette->text, 1, 0.5, MIN (self->scale, 1.1), TRUE };
}

static PipsumTextStyle
get_heading_style (const Layout *self, double xalign)
{
  return (PipsumTextStyle){ self->canvas->palette->caption, xalign, 1, 0.9 };
}

static char *
dup_wins_heading (void)
{
  g_autofree char *number = pipsum_readable_integer (PIPSUM_N_RACES);

  return g_strdup_printf (ngettext ("Wins in %s race", "Wins in %s races", PIPSUM_N_RACES), number);
}

/* A hidden chance takes no more room for being long. */
static void
lay_out_wins (Layout *self)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumTextStyle heading = get_heading_style (self, 1);
  const double gap = GAP * canvas->em;
  g_autofree char *wins_heading = dup_wins_heading ();
  g_autofree char *most = pipsum_readable_integer (PIPSUM_N_RACES);
  double chances = pipsum_canvas_measure (canvas, heading, _ ("Exact chance")).width;

  for (guint lane = 0; lane < self->horses->lanes.count; lane++)
    {
      const char *text = pipsum_horses_get_chance (self->horses, lane, self->track->secrets);

      chances = fmax (chances, pipsum_canvas_measure (canvas, get_figure_style (self), text).width);
    }
  self->wins_end = canvas->width - chances - 2 * gap;
  self->bars = self->wins_end
               - fmax (BARS_WIDTH * canvas->width,
                       pipsum_canvas_measure (canvas, heading, wins_heading).width);
  self->bars_width = self->wins_end - self->bars - gap
                     - pipsum_canvas_measure (canvas, get_figure_style (self), most).width;
  self->end = self->bars - 2 * gap;
}

static Layout
lay_out (const PipsumTrack *track, const PipsumCanvas *canvas, double top)
{
  const PipsumHorses *horses = track->horses;
  Layout self = { track, horses, canvas, top, .end = canvas->width, .wins_end = canvas->width };
  PipsumTextStyle style = { .bold = TRUE };
  double stall;

  self.lane = CLAMP ((canvas->height - top) / horses->lanes.count, 1, TALLEST_LANE * canvas->em);
  self.horse = fmin (0.94 * self.lane, HORSE_WIDTH * canvas->width / PIPSUM_HORSE_ASPECT);
  self.scale = style.scale = CLAMP (floor (16 * self.lane / canvas->line) / 16, 0.25, 1.375);
  for (guint lane = 0; lane < horses->lanes.count; lane++)
    {
      g_autofree char *name = pipsum_horses_dup_name (horses, lane);

      self.stalls = fmax (self.stalls, pipsum_canvas_measure (canvas, style, name).width);
    }
  if (horses->wins != NULL)
    lay_out_wins (&self);

  stall = PIPSUM_HORSE_ASPECT * self.horse + GAP * canvas->em;
  self.stalls += canvas->em;
  self.start = self.stalls + stall;
  self.home = self.end - fmax (stall, (self.end - self.start) / (horses->length + 1));
  self.finish = self.home - FINISH_LINE * canvas->em;
  self.square = (self.finish - self.start) / MAX (1, horses->length - 1);
  return self;
}

/* Where the nose of a horse is after @steps. The last of them takes it over the line. */
static double
get_nose (const Layout *self, guint steps)
{
  const double gap = GAP * self->canvas->em;
  const double width = PIPSUM_HORSE_ASPECT * self->horse;

  if (steps == 0)
    return self->start - gap / 2;
  if (steps == self->horses->length)
    return (self->home + self->end + width) / 2;
  return self->start + steps * self->square - fmax (0, self->square - width) / 2;
}

static void
paint_squares (const Layout *self, guint lane)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumPalette *palette = canvas->palette;
  const guint steps = self->horses->standings->steps[lane];
  const guint length = self->horses->length;
  const double inset = pipsum_canvas_get_hairline (canvas);
  const PipsumColour trodden = pipsum_palette_tint (palette, get_colour (self, lane), 0.25);
  const PipsumBox home = get_box (self, lane, self->home, self->end);

  for (guint i = 0; i + 1 < length; i++)
    {
      const double left = self->start + i * self->square;

      pipsum_canvas_fill_box (
          canvas, shrink (get_box (self, lane, left, left + self->square), inset, inset),
          0.15 * canvas->em, i < steps ? trodden : palette->cell);
    }
  pipsum_canvas_fill_box (
      canvas, shrink (home, inset, inset), 0.15 * canvas->em,
      pipsum_palette_tint (palette, palette->highlight, steps == length ? 0.75 : 0.15));
  if (steps == length)
    pipsum_canvas_outline_box (canvas, get_box (self, lane, 0, self->end), 0.3 * canvas->em,
                               2 * inset, get_colour (self, lane));
}

static void
paint_name (const Layout *self, guint lane)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumBox box = get_box (self, lane, 0, self->stalls);
  const PipsumTextStyle style = { canvas->palette->background, 0.5, 0.5, self->scale, TRUE };
  g_autofree char *name = pipsum_horses_dup_name (self->horses, lane);

  pipsum_canvas_fill_box (canvas, shrink (box, 0, pipsum_canvas_get_hairline (canvas)),
                          0.3 * canvas->em, get_colour (self, lane));
  pipsum_canvas_write (canvas, box.width / 2, box.y + box.height / 2, style, name);
}

/* One that is on its way leaps, and gathers its legs in the air. */
static void
paint_runner (const Layout *self, guint lane)
{
  const PipsumStandings *standings = self->horses->standings;
  const guint steps = standings->steps[lane];
  const double behind = steps > 0 && lane == standings->mover ? self->track->behind : 0;
  const double leap = sin (G_PI * behind);
  const double nose = get_nose (self, steps);
  const double back = behind > 0 ? behind * (nose - get_nose (self, steps - 1)) : 0;
  const double ground = self->top + (lane + 0.5) * self->lane + self->horse / 2;

  pipsum_paint_horse (self->canvas, nose - back, ground - 0.2 * leap * self->horse, self->horse,
                      steps > 0 ? 1 - leap : 0, get_colour (self, lane));
}

static void
paint_finish_line (const Layout *self)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumBox line = { round (self->finish), self->top, round (FINISH_LINE * canvas->em),
                           round (self->horses->lanes.count * self->lane) };
  const guint n_rows = (guint) ceil (2 * line.height / line.width);
  const double side = line.height / n_rows;

  pipsum_canvas_outline_box (canvas, line, 0, pipsum_canvas_get_hairline (canvas),
                             canvas->palette->text);
  for (guint row = 0; row < n_rows; row++)
    cairo_rectangle (canvas->cr, line.x + row % 2 * line.width / 2, line.y + row * side,
                     line.width / 2, side);
  cairo_fill (canvas->cr);
}

/* Every square has its number where there is room, and otherwise every fifth. */
static void
paint_square_numbers (const Layout *self)
{
  const PipsumTextStyle style = get_heading_style (self, 0.5);
  const guint length = self->horses->length;
  const guint every = self->square > 1.6 * self->canvas->em ? 1 : 5;

  for (guint i = 1; i <= length; i++)
    if (i % every == 0 || i == length)
      {
        g_autofree char *number = pipsum_readable_integer (i);
        const double x =
            i < length ? self->start + (i - 0.5) * self->square : (self->home + self->end) / 2;

        pipsum_canvas_write (self->canvas, x, self->top, style, number);
      }
}

static gboolean
hides_chance (const Layout *self, guint lane)
{
  return pipsum_secrets_hide (self->track->secrets, pipsum_horses_get_secret (self->horses, lane));
}

/* The share of the races that fills the width of the bars. A hidden chance has no say in it. */
static double
get_longest_bar (const Layout *self)
{
  const PipsumWins *wins = self->horses->wins;
  double longest = 0;

  for (guint lane = 0; lane < self->horses->lanes.count; lane++)
    longest = fmax (longest, fmax ((double) wins->counts[lane] / PIPSUM_N_RACES,
                                   hides_chance (self, lane) ? 0 : wins->chances[lane]));
  return longest;
}

/* A bar for the wins, with a stroke where the exact chance would end it. */
static void
paint_lane_wins (const Layout *self, guint lane, double whole)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumWins *wins = self->horses->wins;
  const double hairline = pipsum_canvas_get_hairline (canvas);
  const PipsumBox bar =
      get_box (self, lane, self->bars, self->bars + whole * wins->counts[lane] / PIPSUM_N_RACES);
  const double middle = bar.y + bar.height / 2;
  const double exact = self->bars + whole * wins->chances[lane];
  const char *chance = pipsum_horses_get_chance (self->horses, lane, self->track->secrets);
  g_autofree char *count = pipsum_readable_integer (wins->counts[lane]);
  PipsumTextStyle style = get_figure_style (self);
  double x = canvas->width;

  pipsum_canvas_fill_box (canvas, shrink (bar, 0, round (0.2 * self->lane)), 0,
                          get_colour (self, lane));
  pipsum_canvas_write (canvas, self->wins_end, middle, style, count);
  if (hides_chance (self, lane))
    {
      const PipsumBox cover = get_box (self, lane, x - 2.5 * canvas->em, x);

      pipsum_canvas_fill_box (
          canvas, shrink (cover, 0, hairline), 0.3 * canvas->em,
          pipsum_palette_tint (canvas->palette, canvas->palette->series[0], 0.15));
      style.xalign = 0.5;
      x -= cover.width / 2;
    }
  else
    pipsum_canvas_fill_box (
        canvas, shrink (get_box (self, lane, exact - hairline, exact + hairline), 0, 2 * hairline),
        0, canvas->palette->text);
  pipsum_canvas_write (canvas, x, middle, style, chance);
}

static void
paint_wins (const Layout *self)
{
  const PipsumTextStyle style = get_heading_style (self, 1);
  const double whole = self->bars_width / get_longest_bar (self);
  g_autofree char *heading = dup_wins_heading ();

  pipsum_canvas_write (self->canvas, self->wins_end, self->top, style, heading);
  pipsum_canvas_write (self->canvas, self->canvas->width, self->top, style, _ ("Exact chance"));
  for (guint lane = 0; lane < self->horses->lanes.count; lane++)
    paint_lane_wins (self, lane, whole);
}

/* On one line, made smaller to fit @box, and at its left or its right. */
static void
write_to_fit (const PipsumCanvas *canvas, PipsumBox box, PipsumTextStyle style, const char *text)
{
  const PipsumBox natural = pipsum_canvas_measure (canvas, style, text);
  const double room = fmin (0.97 * box.width / natural.width, box.height / natural.height);

  style.scale = fmax (1, floor (16 * style.scale * fmin (1, room))) / 16;
  style.yalign = 0.5;
  pipsum_canvas_write (canvas, box.x + style.xalign * box.width, box.y + box.height / 2, style,
                       text);
}

static void
paint_header (const PipsumTrack *self, const PipsumCanvas *canvas, double height)
{
  const PipsumHorses *horses = self->horses;
  const PipsumColour colour = canvas->palette->text;
  const PipsumBox left = { 0, 0, round (DICE_WIDTH * canvas->width), height };
  const PipsumBox right = { left.width, 0, canvas->width - left.width, height };
  g_autofree char *headline = pipsum_horses_dup_headline (horses);
  g_autofree char *throw = pipsum_horses_describe_throw (horses);
  PipsumCanvas tray = *canvas;

  tray.width = left.width;
  tray.height = height;
  if (self->hint != NULL)
    write_to_fit (canvas, left, (PipsumTextStyle){ colour, .scale = 1 }, self->hint);
  else if (horses->standings->throw != NULL)
    pipsum_paint_throw (&tray, pipsum_distribution_get_roll (horses->distribution),
                        horses->standings->throw,
                        pipsum_distribution_get_scale (horses->distribution));
  else if (throw != NULL)
    write_to_fit (canvas, left, (PipsumTextStyle){ colour, .scale = 1.3, .bold = TRUE }, throw);
  write_to_fit (canvas, right, (PipsumTextStyle){ colour, 1, .scale = 1.6, .bold = TRUE },
                headline);
}

PipsumTrackMap
pipsum_paint_track (const PipsumTrack *self, const PipsumCanvas *canvas)
{
  const guint n_lanes = self->horses->lanes.count;
  const double header =
      round (CLAMP (HEADER_HEIGHT * canvas->height, 1.8 * canvas->em, 3.2 * canvas->em));
  const Layout layout = lay_out (self, canvas, round (header + 1.1 * canvas->line));
  const double height = n_lanes * layout.lane;

  paint_header (self, canvas, header);
  paint_square_numbers (&layout);
  paint_finish_line (&layout);
  for (guint lane = 0; lane < n_lanes; lane++)
    {
      paint_squares (&layout, lane);
      paint_name (&layout, lane);
      paint_runner (&layout, lane);
    }
  if (self->horses->wins != NULL)
    paint_wins (&layout);
  if (self->marked != PIPSUM_NO_LANE)
    pipsum_canvas_outline_box (canvas, get_box (&layout, self->marked, 0, layout.end),
                               0.3 * canvas->em, 2 * pipsum_canvas_get_hairline (canvas),
                               canvas->palette->text);
  return (PipsumTrackMap){
    { 0, layout.top, layout.end, height },
    { layout.wins_end, layout.top, canvas->width - layout.wins_end, height },
  };
}

static void
paint_picture (gconstpointer track, const PipsumCanvas *canvas)
{
  pipsum_paint_track (track, canvas);
}

static void
free_picture (gpointer data)
{
  PipsumTrack *track = data;

  pipsum_horses_free ((PipsumHorses *) track->horses);
  pipsum_secrets_unref ((PipsumSecrets *) track->secrets);
  g_free (track);
}

PipsumPicture *
pipsum_track_dup_picture (const PipsumHorses *horses, const PipsumSecrets *secrets)
{
  const PipsumTrack track = { pipsum_horses_copy (horses), pipsum_secrets_ref (secrets),
                              .marked = PIPSUM_NO_LANE };
  const PipsumRoll *roll = pipsum_distribution_get_roll (horses->distribution);
  g_autofree char *title = pipsum_distribution_dup_title (horses->distribution);

  return pipsum_picture_new_take ((PipsumPicture){
      /* Translators: %s is a title such as "Sum of 2 dice". */
      .title = g_strdup_printf (_ ("%s: a horse race"), title),
      .subject = g_strconcat ("race-", pipsum_roll_get_name (roll), NULL),
      .paint = paint_picture,
      .content = g_memdup2 (&track, sizeof track),
      .free_content = free_picture,
  });
}
