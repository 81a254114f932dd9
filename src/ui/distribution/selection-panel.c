#include "ui/distribution/selection-panel.h"

#include <glib/gi18n.h>

#include "core/query/readable-chance.h"
#include "core/query/selection-words.h"
#include "ui/distribution/statistics.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/spin.h"
#include "ui/widgets/wrap-box.h"

/* With no controls to set the panel's width, the headline does. */
#define PRESENTING_CHARACTERS 14
#define LINE_CHARACTERS 64
/* The width of the sentences about a range, and about any other event. */
#define RANGE_CHARACTERS 30
#define EVENT_CHARACTERS 52
/* Longer counts are shortened. */
#define SHOWN_DIGITS 18

struct _PipsumSelectionPanel
{
  PipsumPane parent_instance;

  GtkWidget *asking;
  GtkWidget *ends;
  GtkLabel *question;
  GtkWidget *counting;
  GtkProgressBar *progress;
  GtkSpinButton *from;
  GtkSpinButton *to;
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

/* While the answer is hidden, @question stands under its "?". */
static void
write_answer (PipsumSelectionPanel *self, const char *headline, const char *sentences,
              const char *question)
{
  const gboolean hidden = pipsum_secrets_hide (self->state->secrets, PIPSUM_EVENT_SECRET);

  pipsum_cover_label (self->headline, headline, self->state->secrets, PIPSUM_EVENT_SECRET);
  gtk_label_set_text (self->sentences, hidden ? question : sentences);
}

static void
show_range (PipsumSelectionPanel *self)
{
  const PipsumRange range = self->state->selection->range;
  const PipsumChance *chance = self->state->selection->rolls[0].chance;
  g_autofree char *complement = pipsum_subset_dup_complement (self->state->selection->rolls[0].a);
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
  g_autofree char *sentences = g_strjoin ("\n", frequency, counts, complement, NULL);
  /* Translators: %s is as in "Sums 9 to 10". */
  g_autofree char *question = g_strdup_printf (_ ("%s: how likely is this?"), sums);

  /* GTK lays out a label that may wrap at many widths, which would take a fifth of a frame. */
  gtk_label_set_wrap (self->headline,
                      pipsum_pane_is_presenting (self) && !pipsum_pane_is_folded (self));
  gtk_label_set_wrap (self->sentences, pipsum_pane_is_presenting (self) || complement != NULL
                                           || g_utf8_strlen (counts, -1) > LINE_CHARACTERS);
  gtk_label_set_width_chars (self->headline,
                             pipsum_pane_is_presenting (self) ? PRESENTING_CHARACTERS : -1);
  gtk_label_set_natural_wrap_mode (self->headline, GTK_NATURAL_WRAP_INHERIT);
  gtk_widget_remove_css_class (GTK_WIDGET (self->headline), "long");
  gtk_label_set_max_width_chars (self->sentences, RANGE_CHARACTERS);
  write_answer (self, headline, sentences, question);
}

static void
show_event (PipsumSelectionPanel *self)
{
  g_autofree char *headline =
      pipsum_selection_dup_equation (self->state->selection, self->state->form);
  g_autofree char *sentences = pipsum_selection_dup_sentences (self->state->selection);

  gtk_widget_add_css_class (GTK_WIDGET (self->headline), "long");
  gtk_label_set_wrap (self->headline, TRUE);
  gtk_label_set_wrap (self->sentences, TRUE);
  gtk_label_set_width_chars (self->headline, -1);
  gtk_label_set_natural_wrap_mode (self->headline, GTK_NATURAL_WRAP_NONE);
  gtk_label_set_max_width_chars (self->sentences, EVENT_CHARACTERS);
  write_answer (self, headline, sentences, NULL);
}

/* Whether From and To can show the question. */
static gboolean
is_plain (const PipsumDistributionState *state)
{
  return !state->edit_events && pipsum_selection_is_plain (state->selection)
         && !pipsum_range_is_empty (pipsum_range_intersect (
             state->selection->range, pipsum_lineup_get_span (state->lineup)));
}

/* The event editor asks it while that is open. */
static void
show_question (PipsumSelectionPanel *self)
{
  const PipsumDistributionState *state = self->state;
  const PipsumScale scale = pipsum_lineup_get_scale (state->lineup);
  const PipsumRange span = pipsum_lineup_get_span (state->lineup);
  const gboolean plain = is_plain (state);
  g_autofree char *question = NULL;

  gtk_widget_set_visible (self->asking,
                          !state->edit_events && !(plain && pipsum_pane_is_folded (self)));
  gtk_widget_set_visible (self->ends, plain);
  gtk_widget_set_visible (GTK_WIDGET (self->question), !plain);
  if (!plain)
    {
      question =
          pipsum_events_dup_question (state->events[PIPSUM_A], state->events[PIPSUM_B], scale);
      gtk_label_set_text (self->question, question);
      return;
    }
  pipsum_spin_set_scale (self->from, scale, TRUE);
  pipsum_spin_set_scale (self->to, scale, FALSE);
  pipsum_spin_set (self->from, MAX (state->selection->range.from, span.from), span.from, span.to);
  pipsum_spin_set (self->to, MIN (state->selection->range.to, span.to), span.from, span.to);
}

static void
show_answer (PipsumSelectionPanel *self)
{
  const PipsumDistributionState *state = self->state;
  const gboolean comparing = pipsum_lineup_get_size (state->lineup) > 1;
  const gboolean alone = state->answered && !comparing;
  const PipsumDistribution *first = pipsum_lineup_get (state->lineup, 0);
  mpz_srcptr outcomes =
      pipsum_distribution_is_exact (first) ? pipsum_distribution_get_outcomes (first) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->sentences), alone && !pipsum_pane_is_folded (self));
  gtk_widget_set_visible (GTK_WIDGET (self->chances), state->answered && comparing);
  gtk_widget_set_visible (
      self->exact, alone && !pipsum_pane_is_folded (self)
                       && (outcomes == NULL || mpz_sizeinbase (outcomes, 10) > SHOWN_DIGITS));
  gtk_widget_set_visible (self->rounded, outcomes == NULL);

  pipsum_figure_grid_set_secrets (self->chances, state->secrets, PIPSUM_TOPIC_EVENT, 0);
  if (comparing)
    pipsum_statistics_show_chances (self->chances, state->selection, state->form);
  if (!alone)
    write_answer (self, NULL, NULL, NULL);
  else if (is_plain (state))
    show_range (self);
  else
    show_event (self);
}

/* For compared rolls, the figures follow. */
static char *
dup_words (gpointer panel)
{
  const PipsumSelectionPanel *self = panel;
  const PipsumDistributionState *state = self->state;
  const PipsumScale scale = pipsum_lineup_get_scale (state->lineup);
  const gboolean plain = is_plain (state);
  const char *answer = gtk_label_get_text (self->headline);
  const char *sentences = gtk_label_get_text (self->sentences);
  g_autofree char *question =
      plain ? pipsum_scale_dup_range (scale, state->selection->range)
            : pipsum_events_dup_question (state->events[PIPSUM_A], state->events[PIPSUM_B], scale);

  if (!plain)
    return g_strjoin ("\n", question, answer, sentences, NULL);
  if (*answer != '\0')
    return g_strjoin (": ", question, answer, NULL);
  return g_strdup (*sentences != '\0' ? sentences : question);
}

static void
follow_model (PipsumSelectionPanel *self)
{
  pipsum_notice_show (self->notice, self->state->problem);
  show_question (self);
  show_answer (self);
  pipsum_announce_news (self, dup_words);
}

static void
on_cancel (PipsumSelectionPanel *self)
{
  pipsum_runner_cancel (pipsum_distribution_model_get_runner (self->model));
}

/* An end that passes the other takes it along. An end that is open stays so until it is changed. */
static void
on_spun (PipsumSelectionPanel *self, GtkSpinButton *spin)
{
  const gint64 value = pipsum_spin_get (spin);
  const PipsumRange range = self->state->selection->range;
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
  pipsum_follow (self, self->model, "selection-changed revealed notify::form notify::edit-events",
                 G_CALLBACK (follow_model));
  g_object_bind_property (pipsum_distribution_model_get_runner (self->model), "slow",
                          self->counting, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (pipsum_distribution_model_get_runner (self->model), "fraction",
                          self->progress, "fraction", G_BINDING_DEFAULT);
  g_signal_connect (self, "notify::presenting", G_CALLBACK (follow_model), NULL);
  g_signal_connect (self, "notify::folded", G_CALLBACK (follow_model), NULL);
}

static void
pipsum_selection_panel_class_init (PipsumSelectionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (PIPSUM_TYPE_FIGURE_GRID);
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/selection-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, asking);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, ends);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, question);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, counting);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, from);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, to);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, sentences);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, chances);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, exact);
  gtk_widget_class_bind_template_child (widget_class, PipsumSelectionPanel, rounded);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
pipsum_selection_panel_init (PipsumSelectionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_spin_set_up (self->from, self->notice, G_CALLBACK (on_spun), self);
  pipsum_spin_set_up (self->to, self->notice, G_CALLBACK (on_spun), self);
}
