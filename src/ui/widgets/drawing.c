#include "ui/widgets/drawing.h"

#include <adwaita.h>
#include <math.h>

#define ANIMATION_MILLISECONDS 450

typedef struct
{
  gboolean fit_height;
  AdwAnimation *animation; /* made when first needed */
} PipsumDrawingPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (PipsumDrawing, pipsum_drawing, GTK_TYPE_WIDGET)

static guint paint_signal;

double
pipsum_widget_get_em (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  const double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}

static gboolean
fits_height (GtkWidget *widget)
{
  const PipsumDrawingPrivate *priv = pipsum_drawing_get_instance_private (PIPSUM_DRAWING (widget));

  return priv->fit_height;
}

static double
paint (GtkWidget *widget, cairo_t *cr, int width, int height)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const PipsumPalette *palette = pipsum_palette_get (adw_style_manager_get_dark (style),
                                                     adw_style_manager_get_high_contrast (style));
  g_auto (PipsumCanvas) canvas = { 0 };
  double needed = 0;

  pipsum_canvas_init (&canvas, cr, width, height, gtk_widget_get_pango_context (widget),
                      pipsum_widget_get_em (widget), palette);
  g_signal_emit (widget, paint_signal, 0, &canvas, &needed);
  return needed;
}

static void
pipsum_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  cairo_t *cr;

  if (width <= 0 || height <= 0)
    return;
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  paint (widget, cr, width, height);
  cairo_destroy (cr);
}

static GtkSizeRequestMode
pipsum_drawing_get_request_mode (GtkWidget *widget)
{
  return fits_height (widget) ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
pipsum_drawing_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  cairo_surface_t *nowhere;
  cairo_t *cr;

  *minimum = *natural = 0;
  if (!fits_height (widget) || orientation == GTK_ORIENTATION_HORIZONTAL || for_size <= 0)
    return;

  nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cr = cairo_create (nowhere);
  *minimum = *natural = (int) ceil (paint (widget, cr, for_size, 0));
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
}

static void
pipsum_drawing_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumDrawingPrivate *priv = pipsum_drawing_get_instance_private (PIPSUM_DRAWING (object));

  priv->fit_height = g_value_get_boolean (value);
}

static void
pipsum_drawing_dispose (GObject *object)
{
  PipsumDrawingPrivate *priv = pipsum_drawing_get_instance_private (PIPSUM_DRAWING (object));

  g_clear_object (&priv->animation);

  G_OBJECT_CLASS (pipsum_drawing_parent_class)->dispose (object);
}

static void
pipsum_drawing_class_init (PipsumDrawingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = pipsum_drawing_set_property;
  G_OBJECT_CLASS (klass)->dispose = pipsum_drawing_dispose;
  widget_class->snapshot = pipsum_drawing_snapshot;
  widget_class->get_request_mode = pipsum_drawing_get_request_mode;
  widget_class->measure = pipsum_drawing_measure;
  gtk_widget_class_set_css_name (widget_class, "drawing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("fit-height", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  paint_signal = g_signal_new ("paint", PIPSUM_TYPE_DRAWING, G_SIGNAL_RUN_LAST,
                               G_STRUCT_OFFSET (PipsumDrawingClass, paint), NULL, NULL, NULL,
                               G_TYPE_DOUBLE, 1, G_TYPE_POINTER);
}

static void
pipsum_drawing_init (PipsumDrawing *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
on_progress (double progress, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

void
pipsum_drawing_animate (PipsumDrawing *self)
{
  PipsumDrawingPrivate *priv = pipsum_drawing_get_instance_private (self);

  if (priv->animation == NULL)
    priv->animation =
        adw_timed_animation_new (GTK_WIDGET (self), 0, 1, ANIMATION_MILLISECONDS,
                                 adw_callback_animation_target_new (on_progress, self, NULL));
  adw_animation_play (priv->animation);
}

double
pipsum_drawing_get_progress (PipsumDrawing *self)
{
  const PipsumDrawingPrivate *priv = pipsum_drawing_get_instance_private (self);

  return priv->animation != NULL ? adw_animation_get_value (priv->animation) : 1;
}

void
pipsum_drawing_describe (PipsumDrawing *self, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}
