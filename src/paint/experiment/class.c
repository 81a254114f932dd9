/* A small chart for each group, over that of the class. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "paint/experiment/bars.h"
#include "paint/experiment/observation.h"

/* Of the height, at most. */
#define GROUPS_SHARE 0.56
/* The width of a small chart that looks best, for each unit of its height. */
#define ASPECT 1.7
/* In ems. */
#define LEAST_PITCH 0.22
#define TALLEST_CELL 9

typedef struct
{
  const PipsumObservation *observation;
  const PipsumCanvas *canvas;
  guint n_groups;
  guint n_columns;
  guint n_rows;
  PipsumBox cell; /* the first, with the gaps after it */
  double gap;
  PipsumTextStyle text;
  double line;        /* of that text */
  double title_width; /* at most */
  double indent;      /* for titles that stand beside the bars, for want of height; or 0 */
  gboolean counted;   /* whether every title has room for its number of rolls */
  gboolean labelled;  /* whether there is room below */
  GArray *bins;       /* the PipsumRange of each bar */
  guint64 most;       /* rolls in any bar */
} Grid;

static const PipsumGroupTally *
get_group (const Grid *self, guint index)
{
  return pipsum_groups_get (self->observation->groups, index);
}

static PipsumRange
get_bin (const Grid *self, guint index)
{
  return g_array_index (self->bins, PipsumRange, index);
}

static char *
dup_full_title (const PipsumGroupTally *group)
{
  const gulong n_rolls = pipsum_tally_get_n_rolls (group->tally);
  g_autofree char *title = pipsum_group_dup_title (group);
  g_autofree char *number = pipsum_readable_integer ((gint64) n_rolls);

  /* Translators: the first is the name of a group of pupils. */
  return g_strdup_printf (ngettext ("%1$s: %2$s roll", "%1$s: %2$s rolls", n_rolls), title, number);
}

static double
measure (const Grid *self, const char *text)
{
  return pipsum_canvas_measure (self->canvas, self->text, text).width;
}

/* A name is never cut. One that has no room gives way to the group's place in the table. */
static char *
dup_title (const Grid *self, guint index)
{
  const PipsumGroupTally *group = get_group (self, index);
  g_autofree char *title = self->counted ? dup_full_title (group) : pipsum_group_dup_title (group);

  if (measure (self, title) <= self->title_width)
    return g_steal_pointer (&title);
  return measure (self, group->name) <= self->title_width ? g_strdup (group->name)
                                                          : g_strdup_printf ("#%u", index + 1);
}

static void
choose_cells (Grid *self, double width, double height)
{
  const PipsumCanvas *canvas = self->canvas;
  guint fitting = 1;
  double best = 0;

  for (guint n_rows = 1; n_rows <= self->n_groups; n_rows++)
    {
      const double size =
          fmin (fmin (width / ceil ((double) self->n_groups / n_rows) / ASPECT, height / n_rows),
                TALLEST_CELL * canvas->em);

      if (size > best)
        {
          best = size;
          fitting = n_rows;
        }
    }
  self->n_rows = fitting;
  self->n_columns = MAX (1, (self->n_groups + fitting - 1) / fitting);
  self->cell.width = floor (width / self->n_columns);
  self->cell.height = floor (fmin (height / self->n_rows, TALLEST_CELL * canvas->em));
  self->gap = round (fmin (canvas->em, self->cell.width / 8));
}

/* As room runs out the text shrinks, the scores go, and the titles move beside the bars. */
static void
choose_detail (Grid *self)
{
  const PipsumCanvas *canvas = self->canvas;
  const double n_lines = self->cell.height / canvas->line;
  const gboolean beside = n_lines < 2.25;
  const double scale = fmin (n_lines > 4 ? 0.875 : 0.75, fmax (1, floor (12 * n_lines)) / 16);

  self->text = (PipsumTextStyle){ canvas->palette->text, .scale = scale, .bold = TRUE };
  self->line = ceil (scale * canvas->line);
  self->labelled = n_lines >= 3.75;
  self->title_width = (self->cell.width - self->gap) * (beside ? 0.4 : 1);
  self->counted = TRUE;
  for (guint i = 0; self->counted && i < self->n_groups; i++)
    {
      g_autofree char *title = dup_full_title (get_group (self, i));

      self->counted = measure (self, title) <= self->title_width;
    }
  for (guint i = 0; beside && i < self->n_groups; i++)
    {
      g_autofree char *title = dup_title (self, i);

      self->indent = fmax (self->indent, measure (self, title) + 2);
    }
}

static void
choose_bins (Grid *self)
{
  const PipsumAxes axes = pipsum_histogram_get_axes (self->observation);
  const gint64 n_places =
      axes.n_slots > 0 ? axes.n_slots : (axes.frame.to - axes.frame.from) / axes.step + 1;
  const double room =
      fmax (1, (self->cell.width - self->gap - self->indent) / (LEAST_PITCH * self->canvas->em));
  const gint64 stride = pipsum_round_stride ((double) n_places / room);

  for (gint64 first = 0; first < n_places; first += stride)
    {
      const gint64 last = MIN (first + stride, n_places) - 1;
      const PipsumRange bin = axes.n_slots > 0 ? PIPSUM_RANGE (axes.slots[first], axes.slots[last])
                                               : PIPSUM_RANGE (axes.frame.from + first * axes.step,
                                                               axes.frame.from + last * axes.step);

      g_array_append_val (self->bins, bin);
      for (guint i = 0; i < self->n_groups; i++)
        self->most = MAX (self->most, pipsum_tally_count_range (get_group (self, i)->tally, bin));
    }
}

/* Every score if there is room, or else the two ends. */
static void
paint_scores (const Grid *self, PipsumBox plot)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumScale scale = pipsum_lineup_get_scale (self->observation->lineup);
  const double pitch = plot.width / self->bins->len;
  const double y = plot.y + plot.height + 1;
  PipsumTextStyle style = { canvas->palette->caption, .scale = 0.75 };
  g_autofree char *first = pipsum_scale_dup_score (scale, get_bin (self, 0).from);
  g_autofree char *last = pipsum_scale_dup_score (scale, get_bin (self, self->bins->len - 1).to);
  const double widest = fmax (pipsum_canvas_measure (canvas, style, first).width,
                              pipsum_canvas_measure (canvas, style, last).width);

  if (widest + 3 <= pitch && !scale.mean && get_bin (self, 0).from == get_bin (self, 0).to)
    for (guint i = 0; i < self->bins->len; i++)
      {
        g_autofree char *score = pipsum_scale_dup_score (scale, get_bin (self, i).from);

        style.xalign = 0.5;
        pipsum_canvas_write (canvas, plot.x + (i + 0.5) * pitch, y, style, score);
      }
  else if (2 * widest + canvas->em <= plot.width)
    {
      pipsum_canvas_write (canvas, plot.x, y, style, first);
      style.xalign = 1;
      pipsum_canvas_write (canvas, plot.x + plot.width, y, style, last);
    }
}

static PipsumBox
get_plot (const Grid *self, PipsumBox cell)
{
  const double above = self->indent > 0 ? 0 : self->line + 1;
  const double below = self->labelled ? self->line : 0;

  return (PipsumBox){ cell.x + self->indent, cell.y + above,
                      fmax (1, cell.width - self->gap - self->indent),
                      fmax (1, round (0.92 * cell.height - above - below - 2)) };
}

static void
paint_group (const Grid *self, guint index, PipsumBox cell)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumBox plot = get_plot (self, cell);
  const double pitch = plot.width / self->bins->len;
  const double hairline = pipsum_canvas_get_hairline (canvas);
  g_autofree char *title = dup_title (self, index);

  pipsum_canvas_fill_box (canvas, (PipsumBox){ plot.x, plot.y, plot.width, hairline }, 0,
                          canvas->palette->grid);
  for (guint i = 0; i < self->bins->len; i++)
    {
      const guint64 count =
          pipsum_tally_count_range (get_group (self, index)->tally, get_bin (self, i));
      const PipsumBox column = { plot.x + i * pitch, plot.y, pitch, plot.height };

      if (count > 0)
        pipsum_paint_rolls_bar (
            canvas,
            pipsum_column_get_bar (
                canvas, column, plot.y + plot.height * (1 - (double) count / (double) self->most)),
            0, 0);
    }
  pipsum_canvas_fill_box (canvas, (PipsumBox){ plot.x, plot.y + plot.height, plot.width, hairline },
                          0, canvas->palette->caption);
  pipsum_canvas_write (canvas, cell.x, cell.y, self->text, title);
  if (self->labelled)
    paint_scores (self, plot);
}

/* The top of the one scale, at the start of a row. */
static void
paint_scale (const Grid *self, PipsumBox cell)
{
  g_autofree char *most = pipsum_readable_integer ((gint64) self->most);

  pipsum_canvas_write (self->canvas, cell.x - 0.3 * self->canvas->em, get_plot (self, cell).y,
                       (PipsumTextStyle){ self->canvas->palette->caption, 1, 0.5, 0.75 }, most);
}

/* Returns the height taken. */
static double
paint_groups (const PipsumObservation *observation, const PipsumCanvas *canvas)
{
  g_autoptr (GArray) bins = g_array_new (FALSE, FALSE, sizeof (PipsumRange));
  Grid grid = { observation, canvas, pipsum_groups_get_length (observation->groups), .bins = bins };
  g_autofree char *longest = NULL;
  guint64 most_rolls = 0;

  for (guint i = 0; i < grid.n_groups; i++)
    most_rolls = MAX (most_rolls, pipsum_tally_get_n_rolls (get_group (&grid, i)->tally));
  longest = pipsum_readable_integer ((gint64) most_rolls);
  grid.cell.x =
      round (pipsum_canvas_measure (canvas, (PipsumTextStyle){ .scale = 0.75 }, longest).width
             + 0.5 * canvas->em);
  choose_cells (&grid, fmax (1, canvas->width - grid.cell.x), GROUPS_SHARE * canvas->height);
  choose_detail (&grid);
  choose_bins (&grid);

  for (guint i = 0; i < grid.n_groups; i++)
    {
      const guint row = i / grid.n_columns;
      PipsumBox cell = grid.cell;

      cell.x += i % grid.n_columns * cell.width;
      cell.y += row * cell.height;
      paint_group (&grid, i, cell);
      if (i % grid.n_columns == 0 && grid.indent == 0 && grid.most > 0)
        paint_scale (&grid, cell);
    }
  return round (grid.n_rows * grid.cell.height + 0.2 * canvas->line);
}

void
pipsum_paint_class (const PipsumObservation *self, const PipsumCanvas *canvas)
{
  const double top = self->groups != NULL ? paint_groups (self, canvas) : 0;
  /* Translators: %s is a title such as "360 real rolls". */
  g_autofree char *label = g_strdup_printf (_ ("Whole class: %s"), self->label);
  PipsumObservation whole = *self;
  PipsumCanvas rest = *canvas;

  whole.label = self->groups != NULL ? label : self->label;
  whole.counts = TRUE;
  rest.height -= top;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, 0, top);
  pipsum_paint_histogram (&whole, &rest);
  cairo_restore (canvas->cr);
}

char *
pipsum_class_describe (const PipsumObservation *self)
{
  g_autofree char *whole = pipsum_histogram_describe (self);
  GString *text = g_string_new (whole);

  for (guint i = 0; self->groups != NULL && i < pipsum_groups_get_length (self->groups); i++)
    {
      const PipsumGroupTally *group = pipsum_groups_get (self->groups, i);
      g_autofree char *title = dup_full_title (group);
      g_autofree char *words = pipsum_histogram_describe (
          &(PipsumObservation){ self->lineup, group->tally, .label = title });

      g_string_append_printf (text, "\n%s",
                              pipsum_tally_get_n_rolls (group->tally) > 0 ? words : title);
    }
  return g_string_free (text, FALSE);
}
