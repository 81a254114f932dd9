#include "ui/experiment/import-preview.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"

#define PAGE_LINES 64
#define PAGE_COLUMNS 24
#define CELL_CHARACTERS 24
#define MARGIN 8

/* A cell, the menu of a field, or the tick of a record. */
typedef struct
{
  GtkWidget *widget;
  PipsumSpot spot;
} Part;

struct _PipsumImportPreview
{
  GtkBox parent_instance;

  GtkScrolledWindow *top;
  GtkScrolledWindow *body;
  GtkWidget *pager;
  GtkSpinButton *from_line;
  GtkSpinButton *from_column;

  PipsumImport *import; /* weak */
  GArray *parts;
  gboolean built; /* whether the parts are those of the present reading */
};

G_DEFINE_FINAL_TYPE (PipsumImportPreview, pipsum_import_preview, GTK_TYPE_BOX)

static void
on_edited (GtkWidget *control, GParamSpec *pspec, PipsumImportPreview *self)
{
  const Part *part = (const Part *) self->parts->data;

  while (part->widget != control)
    part++;
  if (GTK_IS_DROP_DOWN (control))
    pipsum_import_set_role (self->import, part->spot.field,
                            gtk_drop_down_get_selected (GTK_DROP_DOWN (control)));
  else
    pipsum_import_tick (self->import, part->spot.record,
                        gtk_check_button_get_active (GTK_CHECK_BUTTON (control)));
}

static GtkWidget *
add_part (PipsumImportPreview *self, GtkWidget *widget, PipsumSpot spot)
{
  const Part part = { widget, spot };

  g_array_append_val (self->parts, part);
  return widget;
}

/* The menu or the tick for a line or a column. */
static GtkWidget *
new_control (PipsumImportPreview *self, gboolean line, guint index)
{
  const PipsumRoles *roles = pipsum_import_get_reading (self->import)->roles;
  /* Translators: what a column of an imported file holds. */
  const char *const names[] = { C_ ("role", "Leave Out"), C_ ("role", "Scores"),
                                C_ ("role", "Counts"),    C_ ("role", "One Die"),
                                C_ ("role", "Groups"),    NULL };
  g_autofree char *name = g_strdup_printf (line ? _ ("Line %u") : _ ("Column %u"), index + 1);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  const gboolean menu = line == roles->across;
  GtkWidget *control =
      menu ? gtk_drop_down_new_from_strings (names) : gtk_check_button_new_with_label (number);

  if (menu)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control), roles->fields[index]);
  else
    g_object_set (control, "active", pipsum_roles_is_ticked (roles, index), "halign",
                  line ? GTK_ALIGN_START : GTK_ALIGN_END, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  g_signal_connect (control, menu ? "notify::selected" : "notify::active", G_CALLBACK (on_edited),
                    self);
  return add_part (self, control, menu ? PIPSUM_FIELD (index) : PIPSUM_RECORD (index));
}

static GtkWidget *
new_cell (PipsumImportPreview *self, const PipsumRecord *line, guint column)
{
  const gboolean across = pipsum_import_get_reading (self->import)->roles->across;
  g_autofree char *excerpt = pipsum_cell_dup_excerpt (pipsum_record_get (line, column));
  g_autofree char *text = pipsum_readable_name (excerpt, CELL_CHARACTERS);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, "cell");
  return add_part (self, label,
                   across ? (PipsumSpot){ line->index, column }
                          : (PipsumSpot){ column, line->index });
}

static GtkGrid *
set_grid (GtkScrolledWindow *scroller)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "margin-start", MARGIN, "margin-end", MARGIN,
                                "margin-top", MARGIN / 2, "margin-bottom", MARGIN / 2, NULL);

  gtk_scrolled_window_set_child (
      scroller, g_object_new (GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL));
  return grid;
}

/* The controls along the top stay in view, so they have a grid of their own. */
static void
build (PipsumImportPreview *self, const PipsumGrid *table)
{
  const guint first = gtk_spin_button_get_value_as_int (self->from_column) - 1;
  const guint n_columns = MIN (table->n_columns - first, PAGE_COLUMNS);
  g_autoptr (PipsumCursor) cursor = pipsum_cursor_new (table, FALSE, NULL);
  g_autoptr (GPtrArray) widths = g_ptr_array_new_with_free_func (g_object_unref);
  GtkGrid *top = set_grid (self->top), *body = set_grid (self->body);
  const PipsumRecord *line;

  g_array_set_size (self->parts, 0);
  for (guint i = 0; i <= n_columns; i++)
    {
      GtkWidget *widget = i == 0 ? gtk_label_new (NULL) : new_control (self, FALSE, first + i - 1);
      GtkWidget *holder = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_box_append (GTK_BOX (holder), widget);
      g_ptr_array_add (widths, gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL));
      gtk_size_group_add_widget (widths->pdata[i], holder);
      gtk_grid_attach (top, holder, i, 0, 1, 1);
    }

  pipsum_cursor_skip_lines (cursor, gtk_spin_button_get_value_as_int (self->from_line) - 1);
  for (int row = 0; row < PAGE_LINES && (line = pipsum_cursor_next (cursor)) != NULL; row++)
    for (guint i = 0; i <= n_columns; i++)
      {
        GtkWidget *widget =
            i == 0 ? new_control (self, TRUE, line->index) : new_cell (self, line, first + i - 1);

        gtk_size_group_add_widget (widths->pdata[i], widget);
        gtk_grid_attach (body, widget, i, row, 1, 1);
      }
  self->built = TRUE;
}

static void
set_class (GtkWidget *widget, const char *name, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

/* Whether the part at @spot lies within @mark, which may be a cell, a field or a record. */
static gboolean
is_marked (PipsumSpot spot, PipsumSpot mark)
{
  return (mark.field != PIPSUM_NOWHERE || mark.record != PIPSUM_NOWHERE)
         && (mark.field == PIPSUM_NOWHERE || mark.field == spot.field)
         && (mark.record == PIPSUM_NOWHERE || mark.record == spot.record);
}

static void
mark (PipsumImportPreview *self, const PipsumReading *reading)
{
  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = &g_array_index (self->parts, Part, i);
      const gboolean used = GTK_IS_LABEL (part->widget)
                            && reading->roles->fields[part->spot.field] != PIPSUM_ROLE_NONE
                            && pipsum_roles_is_ticked (reading->roles, part->spot.record);
      const gboolean heading = part->spot.record == reading->heading_record && !used;

      set_class (part->widget, "doubted", is_marked (part->spot, reading->doubted));
      if (!GTK_IS_LABEL (part->widget))
        continue;
      set_class (part->widget, "used", used);
      set_class (part->widget, "heading", heading);
      set_class (part->widget, "label-quiet", !used && !heading);
      set_class (part->widget, "faulty", is_marked (part->spot, reading->fault));
    }
}

static void on_paged (PipsumImportPreview *self);

/* Starts at the page that holds @trouble, counted from 0. */
static void
set_up_spin (PipsumImportPreview *self, GtkSpinButton *spin, guint length, guint page,
             guint trouble)
{
  const guint first = trouble < length && trouble >= page ? trouble - 1 : 0;

  g_signal_handlers_block_by_func (spin, on_paged, self);
  gtk_spin_button_set_range (spin, 1, MAX (length, 1));
  gtk_spin_button_set_increments (spin, page, 10 * page);
  gtk_spin_button_set_value (spin, first + 1);
  g_signal_handlers_unblock_by_func (spin, on_paged, self);
}

static void
update (PipsumImportPreview *self)
{
  const PipsumGrid *table = pipsum_import_get_table (self->import);
  const PipsumReading *reading = pipsum_import_get_reading (self->import);

  if (reading == NULL)
    {
      gtk_scrolled_window_set_child (self->top, NULL);
      gtk_scrolled_window_set_child (self->body, NULL);
      gtk_widget_set_visible (self->pager, FALSE);
      self->built = FALSE;
      return;
    }
  if (!self->built)
    {
      const PipsumSpot spot = reading->error != NULL ? reading->fault : reading->doubted;
      const gboolean across = reading->roles->across;

      set_up_spin (self, self->from_line, table->n_lines, PAGE_LINES,
                   across ? spot.field : spot.record);
      set_up_spin (self, self->from_column, MIN (table->n_columns, PIPSUM_MAX_COLUMNS),
                   PAGE_COLUMNS, across ? spot.record : spot.field);
      gtk_widget_set_visible (GTK_WIDGET (self->from_column), table->n_columns > PAGE_COLUMNS);
      gtk_widget_set_visible (self->pager,
                              table->n_lines > PAGE_LINES || table->n_columns > PAGE_COLUMNS);
      build (self, table);
    }
  mark (self, reading);
}

static void
on_paged (PipsumImportPreview *self)
{
  if (self->import == NULL || pipsum_import_get_table (self->import) == NULL)
    return;
  build (self, pipsum_import_get_table (self->import));
  update (self);
}

void
pipsum_import_preview_follow (PipsumImportPreview *self, PipsumImport *import)
{
  g_set_weak_pointer (&self->import, import);
  g_signal_connect_object (import, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
pipsum_import_preview_finalize (GObject *object)
{
  PipsumImportPreview *self = PIPSUM_IMPORT_PREVIEW (object);

  g_clear_weak_pointer (&self->import);
  g_array_unref (self->parts);

  G_OBJECT_CLASS (pipsum_import_preview_parent_class)->finalize (object);
}

static void
pipsum_import_preview_class_init (PipsumImportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pipsum_import_preview_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/experiment/import-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumImportPreview, top);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportPreview, body);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportPreview, pager);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportPreview, from_line);
  gtk_widget_class_bind_template_child (widget_class, PipsumImportPreview, from_column);
  gtk_widget_class_bind_template_callback (widget_class, on_paged);
}

static void
pipsum_import_preview_init (PipsumImportPreview *self)
{
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  gtk_widget_init_template (GTK_WIDGET (self));
}
