#include "ui/export/exports.h"

#include <glib/gi18n.h>

#include "ui/export/copier.h"
#include "ui/export/handout-dialog.h"
#include "ui/export/handouts.h"
#include "ui/page.h"
#include "ui/widgets/spin.h"

struct _PipsumExports
{
  PipsumWorkspace *workspace;
  PipsumSaver *saver;
  PipsumRunner *copier;
  GQueue waiting; /* of PipsumPageExport, oldest first */
  GtkWindow *handout_dialog;
  guint n_rolls; /* as last chosen there */
};

/* These belong to no page, and are not taken until a dialog has been answered. */
static const PipsumPageExport handouts[] = {
  { "export-handout", PIPSUM_TO_FILE },
  { "print", PIPSUM_TO_PRINTER },
  { NULL },
};

static void
on_handout_made (gpointer owner, PipsumHandout *handout, const PipsumHandoutOrder *order)
{
  PipsumExports *self = owner;

  self->n_rolls = order->choices.n_rolls;
  if (order->printing)
    pipsum_print_handout (GTK_WIDGET (self->saver), handout);
  else
    pipsum_saver_ask (self->saver, pipsum_export_new_handout (handout, order));
}

static void
close_handout_dialog (PipsumExports *self)
{
  GtkWindow *dialog = self->handout_dialog;

  g_clear_weak_pointer (&self->handout_dialog);
  if (dialog != NULL)
    gtk_window_destroy (dialog);
}

static void
ask_about_handout (PipsumExports *self, gboolean printing)
{
  close_handout_dialog (self);
  g_set_weak_pointer (&self->handout_dialog,
                      pipsum_handout_dialog_new (
                          GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->saver))),
                          pipsum_handout_order_new (self->workspace, self->n_rolls, printing),
                          on_handout_made, self));
  gtk_window_present (self->handout_dialog);
}

static void
run_waiting (PipsumExports *self)
{
  GtkWidget *widget = GTK_WIDGET (self->saver);

  while (!g_queue_is_empty (&self->waiting) && pipsum_workspace_is_settled (self->workspace))
    {
      const PipsumPageExport *request = g_queue_pop_head (&self->waiting);
      PipsumExport *export = request->take != NULL ? request->take (self->workspace) : NULL;

      if (request->take == NULL)
        ask_about_handout (self, request->destination == PIPSUM_TO_PRINTER);
      else if (export == NULL)
        pipsum_toast (widget, _ ("This page has no picture for these dice."));
      else if (request->destination == PIPSUM_TO_FILE)
        pipsum_saver_ask (self->saver, export);
      else
        pipsum_copier_copy (self->copier, export);
    }
}

static void
on_rolls_changed (PipsumExports *self)
{
  if (!g_queue_is_empty (&self->waiting))
    pipsum_toast (GTK_WIDGET (self->saver), _ ("The roll changed, so the export was cancelled."));
  g_queue_clear (&self->waiting);
}

/* 0 when one request makes the other needless: it is the same, or replaces it on the clipboard. */
static int
compare_requests (gconstpointer a, gconstpointer b)
{
  const PipsumPageExport *first = a;
  const PipsumPageExport *second = b;

  return first != second
         && (first->destination != PIPSUM_TO_CLIPBOARD
             || second->destination != PIPSUM_TO_CLIPBOARD);
}

static const PipsumPageExport *
find_export (const PipsumPageExport *offers, const char *action)
{
  for (const PipsumPageExport *offer = offers; offer->action != NULL; offer++)
    if (g_str_equal (offer->action, action))
      return offer;
  return NULL;
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PipsumExports *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  const PipsumPageExport *request =
      find_export (pipsum_pages[pipsum_workspace_get_page (self->workspace)]->exports, name);
  GList *needless;

  if (request == NULL)
    request = find_export (handouts, name);
  for (PipsumPage page = 0; request == NULL; page++)
    request = find_export (pipsum_pages[page]->exports, name);
  if (!pipsum_spin_enter_focused (GTK_WIDGET (self->saver))
      || pipsum_rolls_are_mistyped (pipsum_workspace_get_rolls (self->workspace)))
    {
      pipsum_toast (GTK_WIDGET (self->saver), _ ("Correct what was typed first."));
      return;
    }
  needless = g_queue_find_custom (&self->waiting, request, compare_requests);
  if (needless != NULL)
    needless->data = (gpointer) request;
  else
    g_queue_push_tail (&self->waiting, (gpointer) request);
  run_waiting (self);
}

static void
add_actions (PipsumExports *self, PipsumWindow *window, const PipsumPageExport *offers)
{
  for (const PipsumPageExport *offer = offers; offer->action != NULL; offer++)
    g_action_map_add_action_entries (G_ACTION_MAP (window),
                                     &(GActionEntry){ offer->action, on_activate }, 1, self);
}

PipsumExports *
pipsum_exports_new (PipsumWindow *window, PipsumSaver *saver)
{
  PipsumExports *self = g_new (PipsumExports, 1);

  *self = (PipsumExports){ pipsum_window_get_workspace (window), saver,
                           pipsum_copier_new (GTK_WIDGET (saver)),
                           .n_rolls = PIPSUM_USUAL_PUPIL_ROLLS };
  for (PipsumPage page = 0; page < PIPSUM_N_PAGES; page++)
    add_actions (self, window, pipsum_pages[page]->exports);
  add_actions (self, window, handouts);
  g_signal_connect_swapped (self->workspace, "settled", G_CALLBACK (run_waiting), self);
  g_signal_connect_swapped (pipsum_workspace_get_rolls (self->workspace), "changed",
                            G_CALLBACK (on_rolls_changed), self);
  return self;
}

void
pipsum_exports_free (PipsumExports *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_signal_handlers_disconnect_by_data (pipsum_workspace_get_rolls (self->workspace), self);
  close_handout_dialog (self);
  pipsum_runner_close (self->copier);
  g_queue_clear (&self->waiting);
  g_free (self);
}
