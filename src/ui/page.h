/* What the window asks of each of its pages. */

#pragma once

#include <gtk/gtk.h>

#include "model/document.h"
#include "model/model.h"

#define PIPSUM_TYPE_PAGE (pipsum_page_get_type ())
G_DECLARE_INTERFACE (PipsumPage, pipsum_page, PIPSUM, PAGE, GtkWidget)

struct _PipsumPageInterface
{
  GTypeInterface parent_iface;

  /* Called once, before the page is first shown. The model outlives the page. */
  void (*bind) (PipsumPage *self, PipsumModel *model);
  /* What Export CSV saves. A page that leaves this NULL exports the distribution. */
  PipsumDocument *(*dup_csv) (PipsumPage *self);
  /* What Copy does. A page that leaves this NULL copies from the distribution. */
  void (*copy) (PipsumPage *self);
};
