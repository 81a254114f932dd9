/* What the window asks of each of its pages. */

#pragma once

#include <gtk/gtk.h>

#include "model/export.h"
#include "model/model.h"
#include "paint/picture.h"

#define PIPSUM_TYPE_PAGE (pipsum_page_get_type ())
G_DECLARE_INTERFACE (PipsumPage, pipsum_page, PIPSUM, PAGE, GtkWidget)

struct _PipsumPageInterface
{
  GTypeInterface parent_iface;

  /* Called once. A page is made when it is first shown, and the model outlives it. */
  void (*bind) (PipsumPage *self, PipsumModel *model);
  /* What Export CSV saves. A page that leaves this NULL exports the distribution. */
  PipsumExport *(*dup_csv) (PipsumPage *self);
  /* What Copy does. A page that leaves this NULL copies from the distribution. */
  void (*copy) (PipsumPage *self);
  /* The picture as it stands, or NULL when the page shows none. */
  PipsumPicture *(*dup_picture) (PipsumPage *self);
  /* Leaves only the picture and its few controls. The window enlarges the font. */
  void (*set_presenting) (PipsumPage *self, gboolean presenting);
};

/* Adds the style sheet at @resource to the default display, for a page's class_init. */
void pipsum_page_load_style (const char *resource);

/* The focus() of a widget that overrides grab_focus(). GTK's own would call that when Tab comes in,
 * and skip the controls before its target. */
gboolean pipsum_page_focus_children (GtkWidget *widget, GtkDirectionType direction);
