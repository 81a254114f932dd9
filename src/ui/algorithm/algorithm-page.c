#include "ui/algorithm/algorithm-page.h"

#include "paint/algorithm/diagram.h"
#include "ui/algorithm/player-view.h"
#include "ui/algorithm/race-view.h"

struct _PipsumAlgorithmPage
{
  AdwBin parent_instance;

  GtkStack *views;
  PipsumPlayerView *player_view;
  PipsumRaceView *race_view;

  PipsumModel *model;
};

static void page_init (PipsumPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PipsumAlgorithmPage, pipsum_algorithm_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (PIPSUM_TYPE_PAGE, page_init))

static gboolean
is_racing (const PipsumAlgorithmPage *self)
{
  return gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->race_view);
}

/* A roll that cannot be raced goes back to the player, which says why and offers another. */
static void
follow_roll (PipsumAlgorithmPage *self)
{
  const PipsumRoll *roll = pipsum_model_get_roll (self->model, 0);
  const PipsumDice *term = pipsum_roll_get_first_dice (roll);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "algorithm.race", pipsum_roll_is_plain (roll));
  if (!pipsum_roll_is_plain (roll))
    gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->player_view));

  if (is_racing (self))
    pipsum_race_view_set_dice (self->race_view, (int) term->count, (int) term->n_sides);
  else
    pipsum_player_set_roll (pipsum_player_view_get_player (self->player_view), roll);
}

static void
on_rolls_changed (PipsumAlgorithmPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    follow_roll (self);
}

static void
on_switch_view (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PipsumAlgorithmPage *self = PIPSUM_ALGORITHM_PAGE (widget);

  gtk_stack_set_visible_child (self->views, g_str_equal (name, "algorithm.race")
                                                ? GTK_WIDGET (self->race_view)
                                                : GTK_WIDGET (self->player_view));
  follow_roll (self);
  gtk_widget_grab_focus (widget);
}

static void
page_bind (PipsumPage *page, PipsumModel *model)
{
  PipsumAlgorithmPage *self = PIPSUM_ALGORITHM_PAGE (page);

  self->model = model;
  pipsum_player_view_bind (self->player_view, model);
  follow_roll (self);
  g_signal_connect_object (model, "rolls-changed", G_CALLBACK (on_rolls_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (follow_roll), NULL);
}

static PipsumPicture *
page_dup_picture (PipsumPage *page)
{
  const PipsumAlgorithmPage *self = PIPSUM_ALGORITHM_PAGE (page);
  const PipsumTraceState *state =
      pipsum_player_get_state (pipsum_player_view_get_player (self->player_view));

  if (is_racing (self))
    return pipsum_race_view_dup_picture (self->race_view);
  return state != NULL ? pipsum_trace_state_dup_picture (state) : NULL;
}

static void
page_set_presenting (PipsumPage *page, gboolean presenting)
{
  const PipsumAlgorithmPage *self = PIPSUM_ALGORITHM_PAGE (page);

  pipsum_player_view_set_presenting (self->player_view, presenting);
  pipsum_race_view_set_presenting (self->race_view, presenting);
}

static void
page_init (PipsumPageInterface *iface)
{
  iface->bind = page_bind;
  iface->dup_picture = page_dup_picture;
  iface->set_presenting = page_set_presenting;
}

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

  widget_class->focus = pipsum_page_focus_children;
  widget_class->grab_focus = pipsum_algorithm_page_grab_focus;

  g_type_ensure (PIPSUM_TYPE_PLAYER_VIEW);
  g_type_ensure (PIPSUM_TYPE_RACE_VIEW);
  pipsum_page_load_style ("/io/github/pipsum/Pipsum/algorithm/style.css");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/algorithm/algorithm-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumAlgorithmPage, views);
  gtk_widget_class_bind_template_child (widget_class, PipsumAlgorithmPage, player_view);
  gtk_widget_class_bind_template_child (widget_class, PipsumAlgorithmPage, race_view);

  gtk_widget_class_install_action (widget_class, "algorithm.race", NULL, on_switch_view);
  gtk_widget_class_install_action (widget_class, "algorithm.watch", NULL, on_switch_view);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, 0, "algorithm.race", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "algorithm.watch", NULL);
}

static void
pipsum_algorithm_page_init (PipsumAlgorithmPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
