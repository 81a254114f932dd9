#include "ui/distribution/distribution-page.h"

#include <glib/gi18n.h>

#include "ui/distribution/chart-view.h"
#include "ui/distribution/details.h"
#include "ui/distribution/die-editor.h"
#include "ui/distribution/event-editor.h"
#include "ui/distribution/outcomes-view.h"
#include "ui/distribution/selection-panel.h"
#include "ui/distribution/statistics.h"
#include "ui/distribution/sum-list.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/fold-box.h"
#include "ui/widgets/split.h"
#include "ui/widgets/wrap-box.h"

#define STALE_OPACITY 0.6
#define MOST_EXPLAINED_DICE 3

struct _PipsumDistributionPage
{
  PipsumPane parent_instance;

  GtkWidget *split;
  PipsumChartView *chart;
  PipsumOutcomesView *outcomes;
  GtkWidget *buttons;
  GtkWidget *side;
  PipsumFigureGrid *summary;
  PipsumFigureGrid *peaks;   /* the rest of the summary, for compared rolls */
  PipsumFigureGrid *moments; /* in place of both, while presenting */
  PipsumSumList *list;
  GtkBox *strip;
  GtkWidget *selection;
  GtkWidget *details;
  /* These two are made when first needed. */
  GtkWidget *editor;
  GtkWidget *event_editor;

  PipsumWorkspace *workspace;
  PipsumDistributionModel *model;
};

G_DEFINE_FINAL_TYPE (PipsumDistributionPage, pipsum_distribution_page, PIPSUM_TYPE_PANE)

/* The die editor takes the place of the list, so that the chart can be watched. */
static void
show_editor (PipsumDistributionPage *self)
{
  gboolean show = FALSE;

  g_object_get (self->model, "edit-die", &show, NULL);
  if (self->editor == NULL && !show)
    return;
  if (self->editor == NULL)
    {
      self->editor =
          pipsum_pane_attach (g_object_new (PIPSUM_TYPE_DIE_EDITOR, NULL), self->workspace);
      gtk_widget_set_parent (self->editor, self->side);
    }
  gtk_widget_set_visible (self->editor, show);
  gtk_widget_set_visible (GTK_WIDGET (self->list), !show);
  if (show)
    gtk_widget_child_focus (self->editor, GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_event_editor (PipsumDistributionPage *self)
{
  const gboolean show = pipsum_distribution_model_get_state (self->model)->edit_events;

  if (self->event_editor == NULL && !show)
    return;
  if (self->event_editor == NULL)
    {
      self->event_editor =
          pipsum_pane_attach (g_object_new (PIPSUM_TYPE_EVENT_EDITOR, NULL), self->workspace);
      gtk_box_prepend (self->strip, self->event_editor);
    }
  gtk_widget_set_visible (self->event_editor, show);
  if (show)
    gtk_widget_child_focus (self->event_editor, GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static char *
dup_words (gpointer page)
{
  const char *const views[] = { _ ("Exactly"), _ ("At Least"), _ ("At Most") };
  const PipsumDistributionState *state =
      pipsum_distribution_model_get_state (PIPSUM_DISTRIBUTION_PAGE (page)->model);

  /* Translators: read out by a screen reader. %s is the button of a view, such as At Least. */
  return g_strdup_printf (_ ("%s view"),
                          state->outcomes ? C_ ("view", "Outcomes") : views[state->view]);
}

static void
announce_view (PipsumDistributionPage *self)
{
  pipsum_announce_news (self, dup_words);
}

static void
show_outcomes (PipsumDistributionPage *self)
{
  const gboolean show = pipsum_distribution_model_get_state (self->model)->outcomes;
  GtkWidget *coming = show ? GTK_WIDGET (self->outcomes) : GTK_WIDGET (self->chart);
  GtkWidget *going = show ? GTK_WIDGET (self->chart) : GTK_WIDGET (self->outcomes);
  const gboolean had_focus = gtk_widget_is_focus (going);

  gtk_widget_set_visible (GTK_WIDGET (self->outcomes), show);
  g_object_set (self, "focus-target", coming, NULL);
  if (had_focus)
    gtk_widget_grab_focus (coming);
}

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *direction)
{
  pipsum_chart_view_zoom (GTK_WIDGET (PIPSUM_DISTRIBUTION_PAGE (widget)->chart),
                          g_variant_get_int32 (direction));
}

static void
show_summary (PipsumDistributionPage *self)
{
  const PipsumLineup *lineup = pipsum_distribution_model_get_state (self->model)->lineup;
  const PipsumSecrets *secrets = pipsum_pane_get_secrets (self);
  const gboolean presenting = pipsum_pane_is_presenting (self);
  const gboolean has_peaks = !presenting && pipsum_lineup_get_size (lineup) > 1;
  gboolean editing = FALSE;

  g_object_get (self->model, "edit-die", &editing, NULL);
  gtk_widget_set_visible (self->side, editing || !presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->peaks), has_peaks);
  pipsum_figure_grid_set_secrets (self->summary, secrets, PIPSUM_TOPIC_SUMMARY, 0);
  pipsum_figure_grid_set_secrets (self->peaks, secrets, PIPSUM_TOPIC_PEAKS, 0);
  pipsum_figure_grid_set_secrets (self->moments, secrets, PIPSUM_TOPIC_MOMENTS, 0);
  if (presenting)
    pipsum_statistics_show_moments (self->moments, lineup);
  else
    pipsum_statistics_show_summary (self->summary, lineup);
  if (has_peaks)
    pipsum_statistics_show_peaks (self->peaks, lineup);
}

/* Whether the details only explain, and at more length than a class can follow. */
static gboolean
is_aside (const PipsumDistributionState *state)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (pipsum_lineup_get (state->lineup, 0));

  return state->details == PIPSUM_DETAIL_WHY
         && (state->outcomes || pipsum_lineup_get_size (state->lineup) > 1
             || pipsum_roll_get_n_dice (roll) > MOST_EXPLAINED_DICE);
}

/* With the controls folded away, it holds only what the lesson asks about: the selection, or else
 * how compared rolls differ. */
static void
show_strip (PipsumDistributionPage *self)
{
  const PipsumDistributionState *state = pipsum_distribution_model_get_state (self->model);
  const gboolean folded = pipsum_pane_is_folded (self);
  const gboolean asked = !folded || state->chosen || state->events[PIPSUM_B] != NULL
                         || state->edit_events || state->details != PIPSUM_DETAIL_WHY;
  const gboolean moments = pipsum_pane_is_presenting (self)
                           && (!folded || (!asked && pipsum_lineup_get_size (state->lineup) > 1));

  gtk_widget_set_visible (self->selection,
                          asked && !(folded && state->details == PIPSUM_DETAIL_CONTEST));
  gtk_widget_set_visible (self->details, asked && !(folded && is_aside (state)));
  gtk_widget_set_visible (GTK_WIDGET (self->moments), moments);
  gtk_widget_set_vexpand (GTK_WIDGET (self->moments), !folded);
  gtk_widget_set_visible (GTK_WIDGET (self->strip), asked || moments);
}

static void
on_slow (PipsumDistributionPage *self, GParamSpec *pspec, PipsumRunner *runner)
{
  /* Not a style class, which would restyle every cell of the list. */
  gtk_widget_set_opacity (self->split, pipsum_runner_is_busy (runner) ? STALE_OPACITY : 1);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumDistributionPage *self = PIPSUM_DISTRIBUTION_PAGE (pane);

  self->workspace = workspace;
  self->model = pipsum_workspace_get_distribution (workspace);
  pipsum_chart_view_bind (self->chart, self->model, self->buttons);
  pipsum_outcomes_view_bind (self->outcomes, self->model);
  pipsum_follow (self, self->model, "notify::outcomes", G_CALLBACK (show_outcomes));
  pipsum_follow (self, self->model, "notify::view notify::outcomes", G_CALLBACK (announce_view));
  pipsum_announce_after_play (self, pipsum_distribution_model_get_sweep (self->model));
  pipsum_follow (self, self->model, "recounted revealed notify::edit-die",
                 G_CALLBACK (show_summary));
  g_signal_connect_object (pipsum_pane_get_answers (self), "notify::hidden",
                           G_CALLBACK (pipsum_drawing_animate), self->chart, G_CONNECT_SWAPPED);
  pipsum_follow (self, self->model, "notify::edit-die", G_CALLBACK (show_editor));
  pipsum_follow (self, self->model, "notify::edit-events", G_CALLBACK (show_event_editor));
  g_signal_connect (self, "notify::presenting", G_CALLBACK (show_summary), NULL);
  pipsum_follow (self, self, "notify::presenting notify::folded", G_CALLBACK (show_strip));
  pipsum_follow (self, self->model,
                 "selection-changed notify::details notify::outcomes notify::edit-events",
                 G_CALLBACK (show_strip));
  g_signal_connect_object (pipsum_rolls_get_runner (pipsum_workspace_get_rolls (workspace)),
                           "notify::slow", G_CALLBACK (on_slow), self, G_CONNECT_SWAPPED);
}

static void
pipsum_distribution_page_class_init (PipsumDistributionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  gtk_widget_class_install_action (widget_class, "chart.zoom", "i", on_zoom);

  g_type_ensure (PIPSUM_TYPE_CHART_VIEW);
  g_type_ensure (PIPSUM_TYPE_DETAILS);
  g_type_ensure (PIPSUM_TYPE_FIGURE_GRID);
  g_type_ensure (PIPSUM_TYPE_FOLD_BOX);
  g_type_ensure (PIPSUM_TYPE_OUTCOMES_VIEW);
  g_type_ensure (PIPSUM_TYPE_SELECTION_PANEL);
  g_type_ensure (PIPSUM_TYPE_SPLIT);
  g_type_ensure (PIPSUM_TYPE_SUM_LIST);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/distribution-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, split);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, chart);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, outcomes);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, side);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, strip);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, selection);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, details);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, summary);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, peaks);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, moments);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, list);
  gtk_widget_class_bind_template_callback (widget_class, pipsum_show_play_icon);
}

static void
pipsum_distribution_page_init (PipsumDistributionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
