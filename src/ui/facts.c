#include "ui/facts.h"

#include "core/readable.h"

struct _PipsumFacts
{
  GtkGrid parent_instance;

  guint n_rows;
};

G_DEFINE_FINAL_TYPE (PipsumFacts, pipsum_facts, GTK_TYPE_GRID)

/* The headings are in row 0 of the grid, and the names in column 0. */
static void
update_visibility (PipsumFacts *self, GtkWidget *cell)
{
  int column = 0;
  int row = 0;

  gtk_grid_query_child (GTK_GRID (self), cell, &column, &row, NULL, NULL);
  gtk_widget_set_visible (cell, (guint) row <= self->n_rows && (column > 0 || self->n_rows > 1));
}

static GtkWidget *
set_cell (PipsumFacts *self, int column, int row, const char *text)
{
  GtkWidget *cell = gtk_grid_get_child_at (GTK_GRID (self), column, row);

  if (cell == NULL)
    {
      cell =
          g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 1.0, "hexpand", column > 0, NULL);
      if (column == 0)
        gtk_label_set_ellipsize (GTK_LABEL (cell), PANGO_ELLIPSIZE_END);
      else
        gtk_widget_add_css_class (cell, row == 0 ? "heading-cell" : "value-cell");

      gtk_grid_attach (GTK_GRID (self), cell, column, row, 1, 1);
      update_visibility (self, cell);
    }
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (cell)), text))
    gtk_label_set_text (GTK_LABEL (cell), text);
  return cell;
}

void
pipsum_facts_set_headings (PipsumFacts *self, const char *const *headings)
{
  for (int i = 0; headings[i] != NULL; i++)
    set_cell (self, i + 1, 0, headings[i]);
}

void
pipsum_facts_set_n_rows (PipsumFacts *self, guint n_rows)
{
  if (n_rows == self->n_rows)
    return;
  self->n_rows = n_rows;
  if (n_rows == 1)
    gtk_widget_add_css_class (GTK_WIDGET (self), "single");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "single");
  for (GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self)); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    update_visibility (self, cell);
}

void
pipsum_facts_take_row (PipsumFacts *self, guint row, const char *name, char **values)
{
  g_autofree char *short_name = pipsum_readable_name (name, 16);

  gtk_widget_set_tooltip_text (set_cell (self, 0, (int) row + 1, short_name), name);
  for (int i = 0; values[i] != NULL; i++)
    {
      g_autofree char *value = values[i];

      set_cell (self, i + 1, (int) row + 1, value);
    }
}

static void
pipsum_facts_class_init (PipsumFactsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "facts");
}

static void
pipsum_facts_init (PipsumFacts *self)
{
  gtk_grid_set_column_spacing (GTK_GRID (self), 12);
  pipsum_facts_set_n_rows (self, 1);
}
