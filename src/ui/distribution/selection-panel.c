#include "ui/distribution/selection-panel.h"

#include <glib/gi18n.h>

#include "core/query/readable-chance.h"
#include "ui/distribution/exact-count.h"
#include "ui/distribution/statistics.h"
#include "ui/widgets/spin.h"

/* With no controls to set the panel's width, the headline does. */
#define PRESENTING_CHARACTERS 14
#define LINE_CHARACTERS 64

struct _PipsumSelectionPanel
{
  GtkBox parent_instance;

  GtkSpinButton *from;
  GtkSpinButton *to;
  GtkScrolledWindow *scroller;
  PipsumNotice *notice;
  GtkLabel *headline;
  GtkLabel *sentences;
  PipsumFigureGrid *chances;
  PipsumExactCount *exact;

  PipsumModel *model;
  gboolean following;
  gboolean presenting;
};

G_DEFINE_FINAL_TYPE (PipsumSelectionPanel, pipsum_selection_panel, GTK_TYPE_BOX)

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
      pipsum_distribution_dup_chance (pipsum_model_get_first (self->model), range);
  g_autofree char *headline =
      pipsum_readable_equation (chance, pipsum_model_get_form (self->model));
  g_autofree char *frequency = dup_frequency (chance);
  g_autofree char *sums = pipsum_readable_range (range);
  g_autofree char *ways =
      pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, PIPSUM_SHOWN_DIGITS);
  g_autofree char *outcomes =
      pipsum_readable_chance_count (chance, PIPSUM_MEASURE_OUTCOMES, PIPSUM_SHOWN_DIGITS);
  /* Translators: as in "Sums 9 to 10: 7 of the 36 outcomes". */
  g_autofree char *counts =
      g_strdup_printf (_ ("%1$s: %2$s of the %3$s outcomes"), sums, ways, outcomes);
  g_autofree char *sentences = g_strconcat (frequency, "\n", counts, NULL);

  /* GTK lays out a label that may wrap at many widths, which would take a fifth of a frame. */
  gtk_label_set_wrap (self->headline, self->presenting);
  gtk_label_set_wrap (self->sentences,
                      self->presenting || g_utf8_strlen (counts, -1) > LINE_CHARACTERS);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->sentences, sentences);
}

static void
follow_model (PipsumSelectionPanel *self)
{
  const PipsumLineup *lineup = pipsum_model_get_lineup (self->model);
  const PipsumRange span = pipsum_lineup_get_span (lineup);
  const PipsumRange range = pipsum_model_get_selection (self->model);
  const gboolean comparing = pipsum_lineup_get_size (lineup) > 1;

  self->following = TRUE;
  pipsum_spin_set (self->from, MAX (range.from, span.from), span.from, span.to);
  pipsum_spin_set (self->to, MIN (range.to, span.to), span.from, span.to);
  self->following = FALSE;

  pipsum_notice_show (self->notice, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->headline), !comparing);
  gtk_widget_set_visible (GTK_WIDGET (self->sentences), !comparing);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), comparing);

  if (comparing)
    pipsum_statistics_show_chances (self->chances, lineup, range,
                                    pipsum_model_get_form (self->model));
  else
    show_one_chance (self, range);
}

/* An end that passes the other takes it along. An end that is open stays so until it is changed. */
static void
on_spun (PipsumSelectionPanel *self, GtkSpinButton *spin)
{
  const gint64 value = pipsum_spin_get (spin);
  PipsumRange range;
  PipsumRange shown;

  if (self->following)
    return;
  range = pipsum_model_get_selection (self->model);
  shown = pipsum_range_intersect (range,
                                  pipsum_lineup_get_span (pipsum_model_get_lineup (self->model)));
  if (spin == self->from && value != shown.from)
    pipsum_model_select (self->model, PIPSUM_RANGE (value, MAX (value, range.to)));
  else if (spin == self->to && value != shown.to)
    pipsum_model_select (self->model, PIPSUM_RANGE (MIN (value, range.from), value));
}

void
pipsum_selection_panel_bind (PipsumSelectionPanel *self, PipsumModel *model)
{
  self->model = model;
  pipsum_exact_count_bind (self->exact, model);
  follow_model (self);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (follow_model), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::form", G_CALLBACK (follow_model), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->from, "value-changed", G_CALLBACK (on_spun), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->to, "value-changed", G_CALLBACK (on_spun), self,
                           G_CONNECT_SWAPPED);
}

void
pipsum_selection_panel_commit (PipsumSelectionPanel *self)
{
  gtk_spin_button_update (self->from);
  gtk_spin_button_update (self->to);
}

void
pipsum_selection_panel_set_presenting (PipsumSelectionPanel *self, gboolean presenting)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->from)), !presenting);
  gtk_label_set_width_chars (self->headline, presenting ? PRESENTING_CHARACTERS : -1);
  self->presenting = presenting;
  follow_model (self);
}

void
pipsum_selection_panel_copy_count (PipsumSelectionPanel *self, gboolean fraction)
{
  pipsum_selection_panel_commit (self);
  pipsum_exact_count_copy (self->exact, fraction);
}

static void
pipsum_selection_panel_class_init (PipsumSelectionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PIPSUM_TYPE_EXACT_COUNT);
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
}

static void
pipsum_selection_panel_init (PipsumSelectionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_spin_make_strict (self->from, self->notice);
  pipsum_spin_make_strict (self->to, self->notice);
}
