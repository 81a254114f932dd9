#include "ui/experiment/keeping.h"

#include <glib/gi18n.h>

#include "ui/widgets/notice.h"

static void
undo (GtkWidget *page)
{
  gtk_widget_activate_action (page, "experiment.undo", NULL);
}

static void
redo (GtkWidget *page)
{
  gtk_widget_activate_action (page, "experiment.redo", NULL);
}

static void
on_stepped (GtkWidget *page, PipsumDirection way_back, gboolean set_aside,
            PipsumExperiment *experiment)
{
  const gboolean undoes = way_back == PIPSUM_UNDO;
  AdwToast *toast;

  if (!set_aside || !gtk_widget_get_mapped (page))
    return;
  toast = pipsum_toast_with_button (page, _ ("The rolls were set aside in a dated file."),
                                    undoes ? _ ("Undo") : _ ("Redo"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undoes ? undo : redo), page,
                           G_CONNECT_SWAPPED);
  /* After another step, the button would take that one back. */
  g_signal_connect_object (experiment, "stepped", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (adw_toast_dismiss), toast, G_CONNECT_SWAPPED);
}

static void
on_merged (GtkWidget *page)
{
  pipsum_toast (page, _ ("Merged with the changes from another copy of Pipsum."));
}

static void
on_recovered (GtkWidget *page)
{
  pipsum_toast (page, _ ("The rolls are now kept for next time."));
}

void
pipsum_keeping_tell (GtkWidget *page, PipsumExperiment *experiment)
{
  g_signal_connect_object (experiment, "stepped", G_CALLBACK (on_stepped), page, G_CONNECT_SWAPPED);
  g_signal_connect_object (experiment, "merged", G_CALLBACK (on_merged), page, G_CONNECT_SWAPPED);
  g_signal_connect_object (experiment, "recovered", G_CALLBACK (on_recovered), page,
                           G_CONNECT_SWAPPED);
}
