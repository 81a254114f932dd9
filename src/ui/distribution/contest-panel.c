#include "ui/distribution/contest-panel.h"

#include <glib/gi18n.h>

#include "core/query/contest.h"
#include "core/query/label.h"
#include "core/query/readable-chance.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/figure-grid.h"

#define FRACTION_DIGITS 9

struct _PipsumContestPanel
{
  PipsumPane parent_instance;

  GtkStringList *names;
  GtkDropDown *first;
  GtkDropDown *second;
  PipsumFigureGrid *figures;
  GtkLabel *remark;

  const PipsumDistributionState *state;
  PipsumRunner *runner;
  PipsumContest *contest; /* NULL while it is counted */
  gboolean following;
};

G_DEFINE_FINAL_TYPE (PipsumContestPanel, pipsum_contest_panel, PIPSUM_TYPE_PANE)

static gpointer
compute (gpointer input, PipsumProgress *progress, GError **error)
{
  const GPtrArray *pair = input;

  return pipsum_contest_new (pair->pdata[0], pair->pdata[1], progress, error);
}

static char *
dup_cell (const PipsumChance *chance, PipsumForm form)
{
  g_autofree char *value =
      pipsum_readable_chance (chance, form == PIPSUM_FORM_DECIMAL ? form : PIPSUM_FORM_PERCENT);
  g_autofree char *fraction = pipsum_readable_fraction (chance, FRACTION_DIGITS);

  return g_strjoin ("\n", value, fraction, NULL);
}

static void
show_contest (PipsumContestPanel *self)
{
  const PipsumContest *contest = self->contest;
  char *cells[4] = { NULL };

  for (guint i = 0; i < 3; i++)
    cells[i] =
        contest == NULL
            ? g_strdup ("…\n")
            : dup_cell ((const PipsumChance *[]){ contest->win, contest->tie, contest->lose }[i],
                        self->state->form);
  pipsum_figure_grid_set_secrets (self->figures, self->state->secrets, PIPSUM_TOPIC_CONTEST, 0);
  pipsum_figure_grid_take_row (self->figures, 0, "", cells);
}

static void
take_contest (PipsumContestPanel *self, PipsumContest *contest)
{
  g_clear_pointer (&self->contest, pipsum_contest_free);
  self->contest = contest;
  show_contest (self);
}

static void
on_computed (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumContestPanel *self = owner;

  gtk_widget_set_visible (GTK_WIDGET (self->figures), result != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), result == NULL);
  if (result == NULL)
    gtk_label_set_text (self->remark, error->message);
  pipsum_announce_label (self->remark);
  take_contest (self, result);
}

static void
count (PipsumContestPanel *self)
{
  static const PipsumJobType job = { compute, on_computed, (GDestroyNotify) g_ptr_array_unref,
                                     (GDestroyNotify) pipsum_contest_free };
  GPtrArray *pair;

  if (self->following || self->runner == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* The old figures must not stand under the new names. */
  take_contest (self, NULL);
  pair = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_distribution_unref);
  g_ptr_array_add (pair, pipsum_distribution_ref (pipsum_lineup_get (
                             self->state->lineup, gtk_drop_down_get_selected (self->first))));
  g_ptr_array_add (pair, pipsum_distribution_ref (pipsum_lineup_get (
                             self->state->lineup, gtk_drop_down_get_selected (self->second))));
  pipsum_runner_submit (self->runner, &job, pair);
}

static void
follow_model (PipsumContestPanel *self)
{
  const PipsumLineup *lineup = self->state->lineup;
  const guint size = pipsum_lineup_get_size (lineup);
  const guint first = gtk_drop_down_get_selected (self->first);
  const guint second = gtk_drop_down_get_selected (self->second);
  const gboolean keep = first < size && second < size && first != second;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (size, g_free, TRUE);

  for (guint i = 0; i < size; i++)
    g_ptr_array_add (names, pipsum_lineup_dup_label (lineup, i, 14));

  self->following = TRUE;
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->first, keep ? first : 0);
  gtk_drop_down_set_selected (self->second, keep ? second : MIN (1, size - 1));
  self->following = FALSE;

  pipsum_runner_abandon (self->runner);
  if (size > 1)
    count (self);
}

static void
hide_again (PipsumContestPanel *self)
{
  if (!self->following && self->runner != NULL)
    pipsum_answers_hide_again (pipsum_pane_get_answers (self), PIPSUM_TOPIC_CONTEST);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumContestPanel *self = PIPSUM_CONTEST_PANEL (pane);
  PipsumDistributionModel *model = pipsum_workspace_get_distribution (workspace);

  self->state = pipsum_distribution_model_get_state (model);
  self->runner = pipsum_runner_new (self);
  pipsum_follow (self, model, "recounted", G_CALLBACK (follow_model));
  pipsum_follow (self, model, "revealed notify::form", G_CALLBACK (show_contest));
  g_signal_connect_swapped (self->first, "notify::selected", G_CALLBACK (hide_again), self);
  g_signal_connect_swapped (self->second, "notify::selected", G_CALLBACK (hide_again), self);
  g_signal_connect_after (self, "map", G_CALLBACK (count), NULL);
}

static void
pipsum_contest_panel_dispose (GObject *object)
{
  g_clear_pointer (&PIPSUM_CONTEST_PANEL (object)->runner, pipsum_runner_close);
  g_clear_pointer (&PIPSUM_CONTEST_PANEL (object)->contest, pipsum_contest_free);

  G_OBJECT_CLASS (pipsum_contest_panel_parent_class)->dispose (object);
}

static void
pipsum_contest_panel_class_init (PipsumContestPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  G_OBJECT_CLASS (klass)->dispose = pipsum_contest_panel_dispose;

  g_type_ensure (PIPSUM_TYPE_FIGURE_GRID);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/contest-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumContestPanel, names);
  gtk_widget_class_bind_template_child (widget_class, PipsumContestPanel, first);
  gtk_widget_class_bind_template_child (widget_class, PipsumContestPanel, second);
  gtk_widget_class_bind_template_child (widget_class, PipsumContestPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, PipsumContestPanel, remark);
  gtk_widget_class_bind_template_callback (widget_class, count);
}

static void
pipsum_contest_panel_init (PipsumContestPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_figure_grid_set_headings (self->figures,
                                   (const char *[]){ _ ("Win"), _ ("Tie"), _ ("Lose"), NULL });
}
