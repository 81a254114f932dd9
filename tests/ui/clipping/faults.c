#include "faults.h"

#include "ui/widgets/drawing.h"

/* In pixels, for rounding and for the overshoot of a glyph. */
#define SLACK 1.5F
#define ELLIPSIS "…"

typedef struct
{
  char *text;
  graphene_rect_t ink;
  graphene_rect_t clip;
} Writing;

static const cairo_user_data_key_t writings_key;
static FaultsRules in_force;

G_GNUC_PRINTF (3, 4)
static void
report (GPtrArray *faults, GtkWidget *widget, const char *format, ...)
{
  GString *fault = g_string_new (NULL);
  va_list arguments;

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

      g_string_append_printf (
          fault, "%s ",
          id != NULL && !g_str_has_prefix (id, "_") ? id : G_OBJECT_TYPE_NAME (widget));
      if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Pipsum") && !PIPSUM_IS_DRAWING (widget))
        break;
      g_string_append (fault, "in ");
    }
  va_start (arguments, format);
  g_string_append_vprintf (fault, format, arguments);
  va_end (arguments);
  g_ptr_array_add (faults, g_string_free (fault, FALSE));
}

static gboolean
lies_in (graphene_rect_t inner, graphene_rect_t outer)
{
  return graphene_rect_contains_rect (graphene_rect_inset (&outer, -SLACK, -SLACK), &inner);
}

static gboolean
overlap (const graphene_rect_t *a, const graphene_rect_t *b)
{
  graphene_rect_t common;

  return graphene_rect_intersection (a, b, &common) && common.size.width > SLACK
         && common.size.height > SLACK;
}

/* A sum such as "1 + … + 6" has one too, but not next to a word. */
static gboolean
is_shortened (const char *text)
{
  return g_regex_match_simple ("\\S" ELLIPSIS "$", text, 0, 0)
         || (!(in_force & FAULTS_ABRIDGED)
             && g_regex_match_simple ("^" ELLIPSIS "+\\w", text, 0, 0));
}

static void
check_notation (GPtrArray *faults, GtkWidget *widget, const char *text)
{
  if ((in_force & FAULTS_NO_NOTATION) && g_regex_match_simple ("\\dd[\\d{(F%]", text, 0, 0))
    report (faults, widget, "shows the notation “%s”", text);
}

static graphene_rect_t
to_device (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_user_to_device (cr, &x, &y);
  cairo_user_to_device_distance (cr, &width, &height);
  return GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height);
}

static void
on_written (const PipsumCanvas *canvas, PipsumBox box)
{
  Writing writing;
  PangoRectangle ink;
  double left;
  double top;
  double right;
  double bottom;

  pango_layout_get_pixel_extents (canvas->layout, &ink, NULL);
  cairo_clip_extents (canvas->cr, &left, &top, &right, &bottom);
  /* A painter measures by painting with nothing let through. */
  if (right <= left || ink.width == 0)
    return;
  writing = (Writing){ g_strdup (pango_layout_get_text (canvas->layout)),
                       to_device (canvas->cr, box.x + ink.x, box.y + ink.y, ink.width, ink.height),
                       to_device (canvas->cr, left, top, right - left, bottom - top) };
  g_array_append_val (cairo_get_user_data (canvas->cr, &writings_key), writing);
}

static void
writing_clear (gpointer writing)
{
  g_free (((Writing *) writing)->text);
}

static GArray *
list_writings (GtkWidget *drawing)
{
  const cairo_rectangle_t area = { 0, 0, gtk_widget_get_width (drawing),
                                   gtk_widget_get_height (drawing) };
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &area);
  cairo_t *cr = cairo_create (surface);
  GArray *writings = g_array_new (FALSE, FALSE, sizeof (Writing));
  g_auto (PipsumCanvas) canvas = { 0 };
  double needed = 0;

  g_array_set_clear_func (writings, writing_clear);
  cairo_set_user_data (cr, &writings_key, writings, NULL);
  pipsum_canvas_init (&canvas, cr, area.width, area.height, gtk_widget_get_pango_context (drawing),
                      pipsum_widget_get_em (drawing), pipsum_palette_get (FALSE, FALSE));
  canvas.on_written = on_written;
  if (area.width > 0 && area.height > 0)
    g_signal_emit_by_name (drawing, "paint", &canvas, &needed);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return writings;
}

static void
check_drawing (GPtrArray *faults, GtkWidget *drawing)
{
  g_autoptr (GArray) writings = list_writings (drawing);
  const Writing *all = (gpointer) writings->data;

  for (guint i = 0; i < writings->len; i++)
    {
      check_notation (faults, drawing, all[i].text);
      if (!lies_in (all[i].ink, all[i].clip))
        report (faults, drawing, "writes “%s” outside its area", all[i].text);
      if (is_shortened (all[i].text))
        report (faults, drawing, "shortens “%s”", all[i].text);
      for (guint j = 0; j < i; j++)
        if (overlap (&all[i].ink, &all[j].ink))
          report (faults, drawing, "writes “%s” over “%s”", all[i].text, all[j].text);
    }
}

static void
check_label (GPtrArray *faults, GtkWidget *widget)
{
  GtkLabel *label = GTK_LABEL (widget);
  const char *text = gtk_label_get_text (label);

  check_notation (faults, widget, text);
  /* On a button it means that a question follows. */
  if (pango_layout_is_ellipsized (gtk_label_get_layout (label))
      || (is_shortened (text) && gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) == NULL))
    report (faults, widget, "shortens “%s”", text);
}

static void
check_cell (GPtrArray *faults, GtkWidget *cell)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (cell));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (cell, text);
  int width = 0;

  check_notation (faults, cell, text != NULL ? text : "");
  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width > gtk_widget_get_width (cell))
    report (faults, cell, "has no room for “%s”", text);
}

/* GTK measures a widget with its margins. */
static void
check_minimum (GPtrArray *faults, GtkWidget *widget)
{
  const int width = gtk_widget_get_allocated_width (widget) + gtk_widget_get_margin_start (widget)
                    + gtk_widget_get_margin_end (widget);
  const int height = gtk_widget_get_allocated_height (widget) + gtk_widget_get_margin_top (widget)
                     + gtk_widget_get_margin_bottom (widget);
  int least = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  if (width < least)
    {
      report (faults, widget, "is %d wide, and needs %d", width, least);
      return;
    }
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  if (height < least)
    report (faults, widget, "is %d tall, and needs %d", height, least);
}

/* A list of rows is meant to be scrolled, up and down. Nothing else is. */
static gboolean
scrolls_rows (GtkWidget *widget)
{
  return GTK_IS_SCROLLED_WINDOW (widget) && gtk_widget_has_css_class (widget, "rows");
}

/* The parts of these reach over each other by design, and show no text of their own. */
static gboolean
is_whole (GtkWidget *widget)
{
  return GTK_IS_RANGE (widget) || GTK_IS_SCROLLBAR (widget) || GTK_IS_PROGRESS_BAR (widget)
         || GTK_IS_EDITABLE (widget);
}

/* @room is what can be seen of the window at the depth of @widget. */
static void
check_widget (GPtrArray *faults, GtkWidget *widget,
              graphene_rect_t room) // NOLINT(misc-no-recursion)
{
  graphene_rect_t box;

  if (!gtk_widget_get_mapped (widget)
      || !gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &box))
    return;
  if (!lies_in (box, room))
    {
      report (faults, widget, "is cut off: it is %.0f×%.0f at %.0f,%.0f, in %.0f×%.0f at %.0f,%.0f",
              box.size.width, box.size.height, box.origin.x, box.origin.y, room.size.width,
              room.size.height, room.origin.x, room.origin.y);
      return;
    }
  if (!GTK_IS_SCROLLABLE (widget))
    check_minimum (faults, widget);
  if (GTK_IS_LABEL (widget))
    check_label (faults, widget);
  else if (GTK_IS_INSCRIPTION (widget))
    check_cell (faults, widget);
  else if (PIPSUM_IS_DRAWING (widget))
    check_drawing (faults, widget);

  if (GTK_IS_SCROLLED_WINDOW (widget))
    room = *graphene_rect_inset (&box, 0, scrolls_rows (widget) ? -1e6F : 0);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !is_whole (widget);
       child = gtk_widget_get_next_sibling (child))
    check_widget (faults, child, room);
}

GPtrArray *
faults_find (GtkWindow *window, FaultsRules rules)
{
  GPtrArray *faults = g_ptr_array_new_with_free_func (g_free);
  GdkRectangle screen;
  graphene_rect_t room;

  gdk_monitor_get_geometry (
      gdk_display_get_monitor_at_surface (gtk_widget_get_display (GTK_WIDGET (window)),
                                          gtk_native_get_surface (GTK_NATIVE (window))),
      &screen);
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (window), GTK_WIDGET (window), &room));
  in_force = rules;
  graphene_size_init (&room.size, (float) screen.width, (float) screen.height);
  check_widget (faults, GTK_WIDGET (window), room);
  return faults;
}
