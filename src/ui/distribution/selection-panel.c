#include "ui/distribution/selection-panel.h"

#include <glib/gi18n.h>

#include "core/query/readable-chance.h"
#include "ui/distribution/statistics.h"
#include "ui/widgets/spin.h"

/* With no controls to set the panel's width, the headline does. */
#define PRESENTING_CHARACTERS 14
#define LINE_CHARACTERS 64
/* Longer counts are shortened. */
#define SHOWN_DIGITS 18

struct _PipsumSelectionPanel
{
  PipsumPane parent_instance;

  GtkSpinButton *from;
  GtkSpinButton *to;
  GtkScrolledWindow *scroller;
  PipsumNotice *notice;
  GtkLabel *headline;
  GtkLabel *sentences;
  PipsumFigureGrid *chances;
  GtkWidget *exact;
  GtkWidget *rounded;

  PipsumDistributionModel *model;
  const PipsumDistributionState *state;
};

G_DEFINE_FINAL_TYPE (PipsumSelectionPanel, pipsum_selection_panel, PIPSUM_TYPE_PANE)

static char *
dup_frequency (const PipsumChance *chance)
{
  mpz_srcptr outcomes = pipsum_chance_get_outcomes (chance);
  g_autofree char *one_in = NULL;

  if (pipsum_chance_is_impossible (chance))
    return g_strdup (_ ("Impossible"));
  if (pipsum_chance_is_certain (chance))
    return g_strdup (_ ("Certain"));
  one_in = pipsum_statistics_dup_one_in (chance);
  if (outcomes != NULL && mpz_sizeinbase (outcomes, 10) <= 15
      && mpz_divisible_p (outcomes, pipsum_chance_get_ways (chance)))
    return g_strdup_printf (_ ("1 in %s"), one_in);
  return g_str_equal (one_in, "1") ? g_strdup (_ ("Almost every roll"))
                                   : g_strdup_printf (_ ("About 1 in %s"), one_in);
}

static void
show_one_chance (PipsumSelectionPanel *self, PipsumRange range)
{
  g_autoptr (PipsumChance) chance =
      pipsum_distribution_dup_chance (pipsum_lineup_get (self->state->lineup, 0), range);
  g_autofree char *headline = pipsum_readable_equation (chance, self->state->form);
  g_autofree char *frequency = dup_frequency (chance);
  g_autofree char *sums =
      pipsum_scale_dup_range (pipsum_lineup_get_scale (self->state->lineup), range);
  g_autofree char *ways = pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, SHOWN_DIGITS);
  g_autofree char *outcomes =
      pipsum_readable_chance_count (chance, PIPSUM_MEASURE_OUTCOMES, SHOWN_DIGITS);
  /* Translators: as in "Sums 9 to 10: 7 of the 36 outcomes". */
  g_autofree char *counts =
      g_strdup_printf (_ ("%1$s: %2$s of the %3$s outcomes"), sums, ways, outcomes);
  g_autofree char *sentences = g_strconcat (frequency, "\n", counts, NULL);

  /* GTK lays out a label that may wrap at many widths, which would take a fifth of a frame. */
  gtk_label_set_wrap (self->headline, pipsum_pane_is_presenting (self));
  gtk_label_set_wrap (self->sentences, pipsum_pane_is_presenting (self)
                                           || g_utf8_strlen (counts, -1) > LINE_CHARACTERS);
  gtk_label_set_width_chars (self->headline,
                             pipsum_pane_is_presenting (self) ? PRESENTING_CHARACTERS : -1);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->sentences, sentences);
}

static void
follow_model (PipsumSelectionPanel *self)
{
  const PipsumLineup *lineup = self->state->lineup;
  const PipsumRange span = pipsum_lineup_get_span (lineup);
  const PipsumRange range = self->state->selection;
  const gboolean comparing = pipsum_lineup_get_size (lineup) > 1;
  const PipsumDistribution *first = pipsum_lineup_get (lineup, 0);
  mpz_srcptr outcomes =
      pipsum_distribution_is_exact (first) ? pipsum_distribution_get_outcomes (first) : NULL;

  pipsum_spin_set_scale (self->from, pipsum_lineup_get_scale (lineup), TRUE);
  pipsum_spin_set_scale (self->to, pipsum_lineup_get_scale (lineup), FALSE);
  pipsum_spin_set (self->from, MAX (range.from, span.from), span.from, span.to);
  pipsum_spin_set (self->to, MIN (range.to, span.to), span.from, span.to);

  pipsum_notice_show (self->notice, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->headline), !comparing);
  gtk_widget_set_visible (GTK_WIDGET (self->sentences), !comparing);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), comparing);
  gtk_widget_set_visible (
      self->exact,
      !comparing && (outcomes == NULL || mpz_sizeinbase (outcomes, 10) > SHOWN_DIGITS));
  gtk_widget_set_visible (self->rounded, outcomes == NULL);

  if (comparing)
    pipsum_statistics_show_chances (self->chances, lineup, range, self->state->form);
  else
    show_one_chance (self, range);
}

/* An end that passes the other takes it along. An end that is open stays so until it is changed. */
static void
on_spun (PipsumSelectionPanel *self, GtkSpinButton *spin)
{
  const gint64 value = pipsum_spin_get (spin);
  const PipsumRange range = self->state->selection;
  const PipsumRange shown =
      pipsum_range_intersect (range, pipsum_lineup_get_span (self->state->lineup));

  if (spin == self->from && value != shown.from)
    pipsum_distribution_model_select (self->model, PIPSUM_RANGE (value, MAX (value, range.to)));
  else if (spin == self->to && value != shown.to)
    pipsum_distribution_model_select (self->model, PIPSUM_RANGE (MIN (value, range.from), value));
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumSelectionPanel *self = PIPSUM_SELECTION_PANEL (pane);

  self->model = pipsum_workspace_get_distribution (workspace);
  self->state = pipsum_distribution_model_get_state (self->model);
  pipsum_follow (self, self->model, "selection-changed notify::form", G_CALLBACK (follow_model));
  g_signal_connect (self, "notify::presenting", G_CALLBACK (follow_model), NULL);
}

static void
pipsum_selection_panel_class_init (PipsumSelectionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (PIPSUM_TYPE_FIGURE_GRID);
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/selection-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, from);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, to);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, sentences);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, chances);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, exact);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, rounded);
}

static void
pipsum_selection_panel_init (PipsumSelectionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_spin_set_up (self->from, self->notice, G_CALLBACK (on_spun), self);
  pipsum_spin_set_up (self->to, self->notice, G_CALLBACK (on_spun), self);
}
