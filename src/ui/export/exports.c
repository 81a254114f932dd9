#include "ui/export/exports.h"

#include <glib/gi18n.h>

#include "ui/export/pictures.h"
#include "ui/widgets/notice.h"

static void
export_csv (const PipsumExports *self)
{
  PipsumPage *page = PIPSUM_PAGE_GET_IFACE (self->page)->dup_csv != NULL
                         ? self->page
                         : PIPSUM_PAGE (self->distribution);

  pipsum_saver_ask (self->saver, _ ("Export CSV"), PIPSUM_PAGE_GET_IFACE (page)->dup_csv (page));
}

static void
copy (const PipsumExports *self)
{
  PipsumPage *page = PIPSUM_PAGE_GET_IFACE (self->page)->copy != NULL
                         ? self->page
                         : PIPSUM_PAGE (self->distribution);

  PIPSUM_PAGE_GET_IFACE (page)->copy (page);
}

static void
copy_array (const PipsumExports *self)
{
  pipsum_distribution_page_copy_array (self->distribution);
}

static void
copy_exactly (const PipsumExports *self, gboolean fraction)
{
  /* That is where the counting can be cancelled. */
  gtk_widget_activate_action (GTK_WIDGET (self->distribution), "win.page", "s", "distribution");
  pipsum_distribution_page_copy_count (self->distribution, fraction);
}

static void
copy_count (const PipsumExports *self)
{
  copy_exactly (self, FALSE);
}

static void
copy_fraction (const PipsumExports *self)
{
  copy_exactly (self, TRUE);
}

static PipsumPicture *
dup_picture (const PipsumExports *self)
{
  PipsumPicture *picture = PIPSUM_PAGE_GET_IFACE (self->page)->dup_picture (self->page);

  if (picture == NULL)
    pipsum_toast (GTK_WIDGET (self->page), _ ("This page has no picture for these dice."));
  return picture;
}

static void
export_picture (const PipsumExports *self)
{
  PipsumPicture *picture = dup_picture (self);

  if (picture != NULL)
    pipsum_saver_ask (self->saver, _ ("Export Picture"), pipsum_export_new_picture (picture));
}

static void
copy_picture (const PipsumExports *self)
{
  PipsumPicture *picture = dup_picture (self);

  if (picture != NULL)
    pipsum_copy_picture (GTK_WIDGET (self->saver), picture);
}

static PipsumHandout *
make_handout (const PipsumExports *self)
{
  return pipsum_handout_new (pipsum_model_get_first (self->model),
                             pipsum_model_get_selection (self->model));
}

static void
export_handout (const PipsumExports *self)
{
  const char *roll = pipsum_lineup_get_name (pipsum_model_get_lineup (self->model), 0);

  pipsum_saver_ask (self->saver, _ ("Save Handout"),
                    pipsum_export_new_handout (make_handout (self), roll));
}

static void
print (const PipsumExports *self)
{
  pipsum_print_handout (GTK_WIDGET (self->saver), make_handout (self));
}

typedef struct
{
  const char *name;
  void (*run) (const PipsumExports *self);
  gboolean to_clipboard;
} Command;

static const Command commands[] = {
  { "export-csv", export_csv },
  { "export-picture", export_picture },
  { "export-handout", export_handout },
  { "print", print },
  { "copy", copy, TRUE },
  { "copy-array", copy_array, TRUE },
  { "copy-count", copy_count, TRUE },
  { "copy-fraction", copy_fraction, TRUE },
  { "copy-picture", copy_picture, TRUE },
};

typedef struct
{
  const Command *command;
  PipsumPage *page;
} Request;

static void
on_rolls_changed (PipsumExports *self)
{
  if (!g_queue_is_empty (&self->waiting))
    pipsum_toast (GTK_WIDGET (self->saver), _ ("The roll changed, so the export was cancelled."));
  g_queue_clear_full (&self->waiting, g_free);
}

static void
run_waiting (PipsumExports *self)
{
  while (!g_queue_is_empty (&self->waiting)
         && !pipsum_runner_is_busy (pipsum_model_get_runner (self->model)))
    {
      g_autofree Request *request = g_queue_pop_head (&self->waiting);
      PipsumExports as_asked = *self;

      as_asked.page = request->page;
      request->command->run (&as_asked);
    }
}

/* 0 when one request makes the other needless: it is the same, or takes its place on the clipboard.
 */
static int
compare_requests (gconstpointer a, gconstpointer b)
{
  const Request *first = a;
  const Request *second = b;

  return !((first->command == second->command && first->page == second->page)
           || (first->command->to_clipboard && second->command->to_clipboard));
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PipsumExports *self = data;
  Request request = { commands, self->page };
  const GList *needless;

  if (!pipsum_roll_bar_commit (self->roll_bar))
    {
      pipsum_toast (GTK_WIDGET (self->roll_bar), _ ("Correct the roll first."));
      return;
    }
  while (!g_str_equal (request.command->name, g_action_get_name (G_ACTION (action))))
    request.command++;
  needless = g_queue_find_custom (&self->waiting, &request, compare_requests);
  if (needless != NULL)
    *(Request *) needless->data = request;
  else
    g_queue_push_tail (&self->waiting, g_memdup2 (&request, sizeof request));
  run_waiting (self);
}

void
pipsum_exports_add_actions (PipsumExports *self, GActionMap *window)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_action_map_add_action_entries (window, &(GActionEntry){ commands[i].name, on_activate }, 1,
                                     self);

  /* The selection follows every new lineup. By then, and after their handlers, the pages have both.
   */
  g_signal_connect_data (self->model, "selection-changed", G_CALLBACK (run_waiting), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (self->model, "rolls-changed", G_CALLBACK (on_rolls_changed), self);
}

void
pipsum_exports_disconnect (PipsumExports *self)
{
  g_signal_handlers_disconnect_by_data (self->model, self);
  g_queue_clear_full (&self->waiting, g_free);
}
