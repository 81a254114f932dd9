#include "ui/algorithm/algorithm-page.h"

#include <glib/gi18n.h>

#include "ui/algorithm/check-dialog.h"
#include "ui/algorithm/player-view.h"
#include "ui/algorithm/race-view.h"
#include "ui/widgets/announce.h"

struct _PipsumAlgorithmPage
{
  PipsumPane parent_instance;

  GtkStack *views;
  GtkWidget *player_view;
  GtkWidget *race_view;

  PipsumWorkspace *workspace;
  PipsumAlgorithmModel *model;
};

G_DEFINE_FINAL_TYPE (PipsumAlgorithmPage, pipsum_algorithm_page, PIPSUM_TYPE_PANE)

static char *
dup_words (gpointer page)
{
  const gboolean racing = pipsum_algorithm_model_is_racing (PIPSUM_ALGORITHM_PAGE (page)->model);

  /* Translators: read out by a screen reader, for the view that plays a method step by step. */
  return g_strdup_printf (_ ("%s view"), racing ? _ ("Race") : C_ ("view", "Steps"));
}

static void
follow_model (PipsumAlgorithmPage *self)
{
  const gboolean plain =
      pipsum_roll_is_plain (pipsum_rolls_get (pipsum_workspace_get_rolls (self->workspace), 0));
  const gboolean racing = pipsum_algorithm_model_is_racing (self->model);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "algorithm.race", plain);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "algorithm.check", plain && !racing);
  gtk_stack_set_visible_child (self->views, racing ? self->race_view : self->player_view);
  pipsum_announce_news (self, dup_words);
}

static void
on_switch_view (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_object_set (PIPSUM_ALGORITHM_PAGE (widget)->model, "racing",
                g_str_equal (name, "algorithm.race"), NULL);
  gtk_widget_grab_focus (widget);
}

static void
on_check (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pipsum_check_dialog_show (GTK_WINDOW (gtk_widget_get_root (widget)),
                            PIPSUM_ALGORITHM_PAGE (widget)->workspace);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumAlgorithmPage *self = PIPSUM_ALGORITHM_PAGE (pane);

  self->workspace = workspace;
  self->model = pipsum_workspace_get_algorithm (workspace);
  pipsum_follow (self, pipsum_workspace_get_rolls (workspace), "changed",
                 G_CALLBACK (follow_model));
  pipsum_follow (self, self->model, "notify::racing", G_CALLBACK (follow_model));
}

const PipsumKey pipsum_race_keys[] = {
  { N_ ("Race the methods"), "r", "algorithm.race" },
  { N_ ("Go back to the steps"), "BackSpace", "algorithm.watch" },
  { N_ ("Check my answer"), "a", "algorithm.check" },
  { NULL },
};

static gboolean
pipsum_algorithm_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_stack_get_visible_child (PIPSUM_ALGORITHM_PAGE (widget)->views));
}

static void
pipsum_algorithm_page_class_init (PipsumAlgorithmPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  widget_class->grab_focus = pipsum_algorithm_page_grab_focus;

  g_type_ensure (PIPSUM_TYPE_PLAYER_VIEW);
  g_type_ensure (PIPSUM_TYPE_RACE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/algorithm/algorithm-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumAlgorithmPage, views);
  gtk_widget_class_bind_template_child (widget_class, PipsumAlgorithmPage, player_view);
  gtk_widget_class_bind_template_child (widget_class, PipsumAlgorithmPage, race_view);

  gtk_widget_class_install_action (widget_class, "algorithm.race", NULL, on_switch_view);
  gtk_widget_class_install_action (widget_class, "algorithm.watch", NULL, on_switch_view);
  gtk_widget_class_install_action (widget_class, "algorithm.check", NULL, on_check);
  pipsum_keys_add_to_class (pipsum_race_keys, widget_class);
}

static void
pipsum_algorithm_page_init (PipsumAlgorithmPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
