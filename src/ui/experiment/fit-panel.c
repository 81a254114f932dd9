#include "ui/experiment/fit-panel.h"

#include <glib/gi18n.h>

#include "model/experiment/verdict.h"
#include "paint/experiment/observation.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/figure-grid.h"
#include "ui/widgets/wrap-box.h"

#define NOTHING "—"

struct _PipsumFitPanel
{
  PipsumPane parent_instance;

  PipsumFigureGrid *figures;
  GtkStack *sentences;
  GtkCheckButton *pooled;
  GtkWidget *question;
  GtkLabel *sentence;

  PipsumExperiment *experiment;
  PipsumExperimentOptions *options;
};

G_DEFINE_FINAL_TYPE (PipsumFitPanel, pipsum_fit_panel, PIPSUM_TYPE_PANE)

static char *
dup_chi_square_heading (const PipsumFit *test)
{
  g_autofree char *df =
      test != NULL ? pipsum_readable_integer ((gint64) pipsum_fit_get_df (test)) : NULL;

  /* Translators: chi-square with %s degrees of freedom. Keep it short. */
  return test != NULL ? g_strdup_printf (_ ("χ², %s df"), df) : g_strdup ("χ²");
}

static void
show_figures (PipsumFitPanel *self, const PipsumResults *results, const PipsumFit *test)
{
  const PipsumObservation observation = { results->lineup, results->tally };
  const guint64 n_rolls = pipsum_tally_get_n_rolls (results->tally);
  const PipsumSecrets *secrets = pipsum_pane_get_secrets (self);
  g_autofree char *chi_square = dup_chi_square_heading (
      pipsum_secrets_hide (secrets, PIPSUM_CHI_SQUARE_SECRET) ? NULL : test);
  const char *const headings[] = { C_ ("number of", "Rolls"), _ ("Average"), chi_square,
                                   _ ("p-value"), NULL };
  char *values[] = {
    pipsum_readable_integer ((gint64) n_rolls),
    n_rolls > 0 ? pipsum_observation_dup_average (&observation) : g_strdup (NOTHING),
    test != NULL ? pipsum_verdict_dup_chi_square (test) : g_strdup (NOTHING),
    test != NULL ? pipsum_verdict_dup_p_value (test) : g_strdup (NOTHING),
    NULL,
  };

  pipsum_figure_grid_set_headings (self->figures, headings);
  pipsum_figure_grid_set_secrets (self->figures, n_rolls > 0 ? secrets : NULL,
                                  PIPSUM_CHI_SQUARE_SECRET.topic, PIPSUM_CHI_SQUARE_SECRET.number);
  pipsum_figure_grid_take_row (self->figures, 0, results->label, values);
}

static char *
dup_sentence (const PipsumResults *results, const PipsumFit *fit, double level)
{
  if (pipsum_tally_get_n_rolls (results->tally) == 0)
    return g_strdup (
        results->source == PIPSUM_SOURCE_REAL
            ? _ ("Roll the dice here, or type, paste or import the counts of real ones.")
            : _ ("Roll the dice here, or choose Real to enter the counts of real ones."));
  if (fit == NULL || pipsum_fit_get_n_rolls (fit) == 0)
    return g_strdup (_ ("Testing the rolls…"));
  return pipsum_verdict_dup_sentence (fit, level, results->source == PIPSUM_SOURCE_SIMULATED);
}

static void
on_changed (PipsumFitPanel *self)
{
  const PipsumTallyRows rows = pipsum_experiment_get_rows (self->experiment);
  const PipsumFit *fit = pipsum_experiment_get_fit (self->experiment);
  const gboolean rolled = pipsum_tally_get_n_rolls (rows.results->tally) > 0;
  g_autofree char *sentence =
      dup_sentence (rows.results, fit, pipsum_experiment_options_get (self->options).significance);

  show_figures (self, rows.results, fit != NULL && pipsum_fit_get_df (fit) > 0 ? fit : NULL);
  pipsum_cover_label (self->sentence, sentence, rolled ? pipsum_pane_get_secrets (self) : NULL,
                      PIPSUM_VERDICT_SECRET);
  pipsum_announce_label (self->sentence);
  gtk_widget_set_visible (self->question, !gtk_widget_get_visible (GTK_WIDGET (self->sentence)));
  gtk_widget_set_sensitive (GTK_WIDGET (self->pooled), pipsum_tally_rows_are_pooled (&rows));
}

static void
on_slow (PipsumFitPanel *self, GParamSpec *pspec, PipsumRunner *fitter)
{
  (pipsum_runner_is_busy (fitter) ? gtk_widget_add_css_class
                                  : gtk_widget_remove_css_class) (GTK_WIDGET (self), "stale");
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumFitPanel *self = PIPSUM_FIT_PANEL (pane);

  self->experiment = pipsum_workspace_get_experiment (workspace);
  self->options = pipsum_workspace_get_experiment_models (workspace)->options;
  pipsum_follow (self, self->experiment, "changed", G_CALLBACK (on_changed));
  pipsum_follow (self, self->options, "notify::significance", G_CALLBACK (on_changed));
  g_signal_connect_object (pipsum_experiment_get_fitter (self->experiment), "notify::slow",
                           G_CALLBACK (on_slow), self, G_CONNECT_SWAPPED);
  g_object_bind_property (self->experiment, "pooled-cells", self->pooled, "active",
                          G_BINDING_BIDIRECTIONAL);
}

static void
pipsum_fit_panel_class_init (PipsumFitPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (PIPSUM_TYPE_FIGURE_GRID);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/experiment/fit-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumFitPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, PipsumFitPanel, sentences);
  gtk_widget_class_bind_template_child (widget_class, PipsumFitPanel, pooled);
}

static GtkLabel *
add_sentence (PipsumFitPanel *self, const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "max-width-chars", 30, "xalign", 0.0, "yalign", 0.0, NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
  gtk_stack_add_child (self->sentences, box);
  return label;
}

static void
pipsum_fit_panel_init (PipsumFitPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sentence = add_sentence (self, "");
  self->question = g_object_new (GTK_TYPE_LABEL, "label", _ ("Do the rolls agree with the theory?"),
                                 "wrap", TRUE, "xalign", 0.0, NULL);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->sentence))), self->question);

  /* Never shown, these keep room for any verdict, so that the list below holds still. */
  for (PipsumVerdict verdict = 0; verdict < PIPSUM_N_VERDICTS; verdict++)
    {
      g_autofree char *sample = pipsum_verdict_dup_words (verdict, "0.00000%");

      gtk_accessible_update_state (GTK_ACCESSIBLE (add_sentence (self, sample)),
                                   GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
    }
}
