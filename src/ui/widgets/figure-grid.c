#include "ui/widgets/figure-grid.h"

#include "core/base/limits.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/split.h"

#define MAX_COLUMNS 5
#define COLUMN_GAP 12
#define BAND_GAP 6

struct _PipsumFigureGrid
{
  GtkWidget parent_instance;

  /* Column 0 has the names, and row 0 the headings. */
  GtkWidget *cells[1 + MAX_COLUMNS][1 + PIPSUM_MAX_ROLLS];
  guint n_columns;
  guint n_rows;

  PipsumSecrets *secrets;
  PipsumTopic topic;
  guint n_open;
};

G_DEFINE_FINAL_TYPE (PipsumFigureGrid, pipsum_figure_grid, GTK_TYPE_WIDGET)

/* The columns are set in bands, one under another, with @per_band in each. */
typedef struct
{
  guint per_band;
  guint n_bands;
  int widths[1 + MAX_COLUMNS]; /* of the names, and of each place in a band, with the gap after */
  int width;
  int heading_height;
  int row_height;
  int band_height; /* with the gap after */
} Bands;

static gboolean
is_shown (const PipsumFigureGrid *self, guint column, guint row)
{
  return self->cells[column][row] != NULL && row <= self->n_rows && column <= self->n_columns
         && (column > 0 || self->n_rows > 1);
}

static guint
get_place (const Bands *bands, guint column)
{
  return column == 0 ? 0 : 1 + (column - 1) % bands->per_band;
}

static Bands
measure_bands (const PipsumFigureGrid *self, guint per_band)
{
  Bands bands = { per_band, (self->n_columns + per_band - 1) / per_band };

  for (guint column = 0; column <= self->n_columns; column++)
    for (guint row = 0; row <= self->n_rows; row++)
      if (is_shown (self, column, row))
        {
          int *width = &bands.widths[get_place (&bands, column)];
          int *height = row == 0 ? &bands.heading_height : &bands.row_height;
          GtkRequisition size;

          gtk_widget_get_preferred_size (self->cells[column][row], NULL, &size);
          *width = MAX (*width, size.width + COLUMN_GAP);
          *height = MAX (*height, size.height);
        }
  for (guint place = 0; place <= per_band; place++)
    bands.width += bands.widths[place];
  bands.width = MAX (0, bands.width - COLUMN_GAP);
  bands.band_height = bands.heading_height + (int) self->n_rows * bands.row_height + BAND_GAP;
  return bands;
}

/* As few bands as @width allows. */
static Bands
fit_bands (const PipsumFigureGrid *self, int width)
{
  Bands bands = measure_bands (self, MAX (1, self->n_columns));

  while (bands.width > width && bands.per_band > 1)
    bands = measure_bands (self, (bands.per_band + 1) / 2);
  return bands;
}

static void
pipsum_figure_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  const PipsumFigureGrid *self = PIPSUM_FIGURE_GRID (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = fit_bands (self, 0).width;
      *natural = fit_bands (self, G_MAXINT).width;
    }
  else
    {
      const Bands bands = fit_bands (self, for_size >= 0 ? for_size : G_MAXINT);

      *minimum = *natural = MAX (0, (int) bands.n_bands * bands.band_height - BAND_GAP);
    }
}

static void
pipsum_figure_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const PipsumFigureGrid *self = PIPSUM_FIGURE_GRID (widget);
  const Bands bands = fit_bands (self, width);
  const int spare = MAX (0, width - bands.width) / (int) bands.per_band;
  int x = 0;

  for (guint column = 0; column <= self->n_columns; column++)
    {
      const guint place = get_place (&bands, column);
      GtkAllocation box = {
        .x = place == 1 ? bands.widths[0] : x,
        .y = column == 0 ? 0 : (int) ((column - 1) / bands.per_band) * bands.band_height,
        .width = bands.widths[place] - COLUMN_GAP,
      };

      for (guint row = 0; row <= self->n_rows; row++, box.y += box.height)
        {
          box.height = row == 0 ? bands.heading_height : bands.row_height;
          if (is_shown (self, column, row))
            gtk_widget_size_allocate (self->cells[column][row], &box, -1);
        }
      x = box.x + bands.widths[place] + spare;
    }
}

/* The names are drawn again beside each further band. */
static void
pipsum_figure_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const PipsumFigureGrid *self = PIPSUM_FIGURE_GRID (widget);
  const Bands bands = fit_bands (self, gtk_widget_get_width (widget));

  GTK_WIDGET_CLASS (pipsum_figure_grid_parent_class)->snapshot (widget, snapshot);
  for (guint band = 1; band < bands.n_bands; band++)
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (float) bands.band_height));
      for (guint row = 1; row <= self->n_rows && is_shown (self, 0, row); row++)
        gtk_widget_snapshot_child (widget, self->cells[0][row], snapshot);
    }
}

static GtkSizeRequestMode
pipsum_figure_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* In the place of any that is there, for Tab and for screen readers too. */
static void
put_cell (PipsumFigureGrid *self, guint column, guint row, GtkWidget *cell)
{
  GtkWidget *before = self->cells[column][row];

  self->cells[column][row] = cell;
  gtk_widget_set_visible (cell, is_shown (self, column, row));
  gtk_widget_insert_before (cell, GTK_WIDGET (self), before);
  g_clear_pointer (&before, gtk_widget_unparent);
}

static void
set_cell (PipsumFigureGrid *self, guint column, guint row, const char *text)
{
  GtkWidget *cell;

  g_assert (column <= MAX_COLUMNS && row <= PIPSUM_MAX_ROLLS);

  cell = self->cells[column][row];
  if (!GTK_IS_LABEL (cell))
    {
      cell = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", row == 0 ? 1.0 : 0.0, NULL);
      if (column > 0)
        gtk_widget_add_css_class (cell, row == 0 ? "heading-cell" : "value-cell");
      put_cell (self, column, row, cell);
    }
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (cell)), text))
    gtk_label_set_text (GTK_LABEL (cell), text);
}

static void
show_cells (PipsumFigureGrid *self)
{
  for (guint column = 0; column <= MAX_COLUMNS; column++)
    for (guint row = 0; row <= PIPSUM_MAX_ROLLS; row++)
      if (self->cells[column][row] != NULL)
        gtk_widget_set_visible (self->cells[column][row], is_shown (self, column, row));
}

void
pipsum_figure_grid_set_headings (PipsumFigureGrid *self, const char *const *headings)
{
  self->n_columns = g_strv_length ((char **) headings);
  show_cells (self);
  for (guint i = 0; headings[i] != NULL; i++)
    set_cell (self, i + 1, 0, headings[i]);
}

void
pipsum_figure_grid_set_n_rows (PipsumFigureGrid *self, guint n_rows)
{
  if (n_rows == self->n_rows)
    return;
  self->n_rows = n_rows;
  if (n_rows == 1)
    gtk_widget_add_css_class (GTK_WIDGET (self), "single");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "single");
  show_cells (self);
}

void
pipsum_figure_grid_set_secrets (PipsumFigureGrid *self, const PipsumSecrets *secrets,
                                PipsumTopic topic, guint n_open)
{
  g_autoptr (PipsumSecrets) before = self->secrets;

  self->secrets = pipsum_secrets_ref (secrets);
  self->topic = topic;
  self->n_open = n_open;
}

/* Each figure that is there to see, under its heading and without the fraction below it. */
static char *
dup_words (gpointer grid)
{
  const PipsumFigureGrid *self = grid;
  GString *words = g_string_new (NULL);

  for (guint row = 1; row <= self->n_rows; row++)
    for (guint column = 0; column <= self->n_columns; column++)
      if (is_shown (self, column, row) && GTK_IS_LABEL (self->cells[column][row]))
        {
          const char *text = gtk_label_get_text (GTK_LABEL (self->cells[column][row]));
          g_autofree char *figure = g_strndup (text, strcspn (text, "\n"));

          if (g_str_equal (figure, "—"))
            continue;
          if (column > 0)
            g_string_append_printf (
                words, "%s: ", gtk_label_get_text (GTK_LABEL (self->cells[column][0])));
          g_string_append_printf (words, "%s\n", figure);
        }
  return g_string_free (words, FALSE);
}

void
pipsum_figure_grid_take_row (PipsumFigureGrid *self, guint row, const char *name, char **values)
{
  pipsum_announce_news (self, dup_words);
  set_cell (self, 0, row + 1, name);
  for (guint i = 0; values[i] != NULL; i++)
    {
      g_autofree char *value = values[i];
      const PipsumSecret secret = { self->topic, row * MAX_COLUMNS + i };

      if (i < self->n_open || !pipsum_secrets_hide (self->secrets, secret))
        set_cell (self, i + 1, row + 1, value);
      else if (!GTK_IS_BUTTON (self->cells[i + 1][row + 1]))
        put_cell (self, i + 1, row + 1, pipsum_cover_new (secret));
    }
}

static void
pipsum_figure_grid_dispose (GObject *object)
{
  pipsum_widget_unparent_children (GTK_WIDGET (object));
  g_clear_pointer (&PIPSUM_FIGURE_GRID (object)->secrets, pipsum_secrets_unref);

  G_OBJECT_CLASS (pipsum_figure_grid_parent_class)->dispose (object);
}

static void
pipsum_figure_grid_class_init (PipsumFigureGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_figure_grid_dispose;
  widget_class->get_request_mode = pipsum_figure_grid_get_request_mode;
  widget_class->measure = pipsum_figure_grid_measure;
  widget_class->size_allocate = pipsum_figure_grid_size_allocate;
  widget_class->snapshot = pipsum_figure_grid_snapshot;
  gtk_widget_class_set_css_name (widget_class, "figures");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pipsum_figure_grid_init (PipsumFigureGrid *self)
{
  pipsum_figure_grid_set_n_rows (self, 1);
}
