#include "ui/experiment/experiment-page.h"

#include <glib/gi18n.h>

#include "paint/experiment/observation.h"
#include "ui/experiment/fit-panel.h"
#include "ui/experiment/intake.h"
#include "ui/experiment/keeping.h"
#include "ui/experiment/keys.h"
#include "ui/experiment/tally-list.h"
#include "ui/experiment/throw-bar.h"
#include "ui/export/file-dialog.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/split.h"
#include "ui/widgets/wrap-box.h"

#define RESOURCES "/io/github/pipsum/Pipsum/experiment/"
#define TALL_SCREEN 1000

struct _PipsumExperimentPage
{
  AdwBin parent_instance;

  PipsumNotice *notice;
  GtkWidget *story_box;
  GtkLabel *story;
  PipsumThrowBar *throw_bar;
  PipsumDrawing *histogram;
  GtkWidget *average_card;
  PipsumDrawing *average;
  GtkWidget *side;
  PipsumFitPanel *fit_panel;
  GtkWidget *sources; /* a button for each PipsumSource, in order */
  GtkWidget *undo;
  PipsumTallyList *list;
  PipsumNotice *count_notice;

  PipsumExperiment *experiment;
  PipsumIntake *intake;
  PipsumRunner *copier;
  gboolean presenting;
};

static void page_init (PipsumPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PipsumExperimentPage, pipsum_experiment_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (PIPSUM_TYPE_PAGE, page_init))

static PipsumObservation
observe_results (const PipsumResults *results, gboolean theory)
{
  const PipsumSimulation *simulation = results->run != NULL ? results->run->simulation : NULL;
  const gboolean ordered = simulation != NULL
                           && pipsum_tally_get_n_rolls (pipsum_simulation_get_tally (simulation))
                                  == pipsum_tally_get_n_rolls (results->tally);

  return (PipsumObservation){ results->lineup, results->tally, ordered ? simulation : NULL,
                              results->label, theory };
}

static PipsumObservation
observe (const PipsumExperimentPage *self)
{
  return observe_results (pipsum_experiment_get_results (self->experiment),
                          pipsum_experiment_get_theory (self->experiment));
}

static double
paint_histogram (const PipsumExperimentPage *self, const PipsumCanvas *canvas)
{
  const PipsumObservation observation = observe (self);

  pipsum_paint_histogram (&observation, canvas);
  return 0;
}

static double
paint_average (const PipsumExperimentPage *self, const PipsumCanvas *canvas)
{
  const PipsumObservation observation = observe (self);

  pipsum_paint_average (&observation, canvas);
  return 0;
}

static void
show_figures (PipsumExperimentPage *self)
{
  const PipsumObservation observation = observe (self);
  g_autofree char *histogram = pipsum_histogram_describe (&observation);
  g_autofree char *average = pipsum_average_describe (&observation);

  pipsum_drawing_describe (self->histogram, histogram);
  pipsum_drawing_describe (self->average, average);
  gtk_widget_queue_draw (GTK_WIDGET (self->histogram));
  gtk_widget_queue_draw (GTK_WIDGET (self->average));
}

/* At the doubled font of a presentation, a small screen has room for only one chart. */
static gboolean
has_tall_screen (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  GdkMonitor *monitor =
      surface != NULL
          ? gdk_display_get_monitor_at_surface (gtk_widget_get_display (widget), surface)
          : NULL;
  GdkRectangle screen = { 0 };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  return screen.height >= TALL_SCREEN;
}

/* A story gives the answer, so it is told only beside the theory. It takes the room of the running
 * average, which published counts do not have. */
static void
show_story (PipsumExperimentPage *self)
{
  const PipsumFamous *famous = pipsum_experiment_get_famous (self->experiment);
  const gboolean told =
      famous != NULL && pipsum_experiment_get_theory (self->experiment) && !self->presenting;
  g_autofree char *story = told ? pipsum_famous_dup_story (famous) : NULL;

  if (told)
    gtk_label_set_text (self->story, story);
  gtk_widget_set_visible (self->story_box, told);
  gtk_widget_set_visible (self->average_card,
                          famous == NULL
                              && (!self->presenting || has_tall_screen (GTK_WIDGET (self))));
}

static void
show_controls (PipsumExperimentPage *self)
{
  const char *const undo_tips[] = {
    [PIPSUM_CHANGE_NONE] = NULL,
    [PIPSUM_CHANGE_ROLL] = _ ("Undo the Change of Roll"),
    [PIPSUM_CHANGE_ROLLING] = _ ("Undo the Simulated Rolls"),
    [PIPSUM_CHANGE_SEED] = _ ("Undo Starting Again"),
    [PIPSUM_CHANGE_COUNT] = _ ("Undo the Typed Count"),
    [PIPSUM_CHANGE_IMPORT] = _ ("Undo the Import"),
    [PIPSUM_CHANGE_CLEAR] = _ ("Undo Clearing"),
  };
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);
  const PipsumChange last = pipsum_experiment_peek (self->experiment, PIPSUM_UNDO);
  GtkWidget *page = GTK_WIDGET (self);
  PipsumSource source = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (self->sources); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), source++ == results->source);

  gtk_widget_set_tooltip_text (self->undo, undo_tips[last]);
  gtk_widget_action_set_enabled (page, "experiment.undo", last != PIPSUM_CHANGE_NONE);
  gtk_widget_action_set_enabled (page, "experiment.redo",
                                 pipsum_experiment_peek (self->experiment, PIPSUM_REDO)
                                     != PIPSUM_CHANGE_NONE);
  gtk_widget_action_set_enabled (page, "experiment.clear",
                                 results->source != PIPSUM_SOURCE_FAMOUS
                                     && pipsum_tally_get_n_rolls (results->tally) > 0);
}

static void
on_changed (PipsumExperimentPage *self)
{
  show_figures (self);
  show_story (self);
  show_controls (self);
}

static void
on_source_clicked (PipsumExperimentPage *self, GtkWidget *button)
{
  PipsumSource source = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    source++;
  pipsum_experiment_set_source (self->experiment, source);
}

static void
close_example (PipsumExperimentPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  pipsum_experiment_set_source (self->experiment,
                                pipsum_experiment_get_logbook (self->experiment)->source);
}

static void
close_notice (PipsumExperimentPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  pipsum_notice_show (self->notice, NULL);
}

static void
on_travel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (widget);

  pipsum_throw_bar_pause (self->throw_bar);
  pipsum_experiment_travel (self->experiment,
                            g_str_equal (action, "experiment.undo") ? PIPSUM_UNDO : PIPSUM_REDO);
}

static void
on_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (widget);

  pipsum_throw_bar_pause (self->throw_bar);
  gtk_widget_grab_focus (widget);
  pipsum_experiment_clear (self->experiment);
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pipsum_intake_paste (PIPSUM_EXPERIMENT_PAGE (widget)->intake);
}

static void
on_add_text (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pipsum_intake_add_text (PIPSUM_EXPERIMENT_PAGE (widget)->intake,
                          g_variant_get_string (parameter, NULL));
}

static void
on_file_chosen (GtkWidget *owner, GFile *file, const gboolean *ticked)
{
  if (file != NULL)
    pipsum_intake_add_file (PIPSUM_EXPERIMENT_PAGE (owner)->intake, file);
}

void
pipsum_experiment_page_import (PipsumExperimentPage *self)
{
  pipsum_file_dialog_ask (GTK_WIDGET (self), &(PipsumFileQuestion){ .title = _ ("Import Rolls") },
                          on_file_chosen);
}

void
pipsum_experiment_page_open_example (PipsumExperimentPage *self, const char *id)
{
  const PipsumFamous *famous = pipsum_famous_find (id);

  if (famous == NULL)
    return;
  pipsum_throw_bar_pause (self->throw_bar);
  pipsum_experiment_show_famous (self->experiment, famous);
}

PipsumExperiment *
pipsum_experiment_page_get_experiment (PipsumExperimentPage *self)
{
  return self->experiment;
}

gboolean
pipsum_experiment_page_flush (PipsumExperimentPage *self, GError **error)
{
  return pipsum_experiment_flush (self->experiment, error);
}

/* What leaves the page includes a count that has been typed but not entered. An export that waited
 * for its roll may find the page hidden. */
static const PipsumResults *
commit_results (PipsumPage *page)
{
  PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (page);

  pipsum_experiment_finish_typing (self->experiment);
  pipsum_experiment_catch_up (self->experiment);
  return pipsum_experiment_get_results (self->experiment);
}

static PipsumExport *
page_dup_csv (PipsumPage *page)
{
  return pipsum_results_dup_export (commit_results (page));
}

static gpointer
write_tabs (gpointer input, PipsumProgress *progress, GError **error)
{
  return pipsum_results_dup_tabs (input, progress, error);
}

static void
on_tabs_written (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  g_autofree char *text = result;

  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (owner), text);
  pipsum_toast (owner, text != NULL ? _ ("Copied.")
                                    : _ ("That is too much for the clipboard. Export it instead."));
}

static void
page_copy (PipsumPage *page)
{
  static const PipsumJobType job = { write_tabs, on_tabs_written,
                                     (GDestroyNotify) pipsum_results_unref, g_free };

  pipsum_runner_submit (PIPSUM_EXPERIMENT_PAGE (page)->copier, &job,
                        pipsum_results_ref (commit_results (page)));
}

static void
paint_results (gconstpointer content, const PipsumCanvas *canvas, gboolean theory)
{
  const PipsumResults *results = content;
  const PipsumObservation observation = observe_results (results, theory);

  if (results->source == PIPSUM_SOURCE_FAMOUS)
    pipsum_paint_histogram (&observation, canvas);
  else
    pipsum_observation_paint (&observation, canvas);
}

static void
paint_with_theory (gconstpointer content, const PipsumCanvas *canvas)
{
  paint_results (content, canvas, TRUE);
}

static void
paint_without_theory (gconstpointer content, const PipsumCanvas *canvas)
{
  paint_results (content, canvas, FALSE);
}

static PipsumPicture *
page_dup_picture (PipsumPage *page)
{
  const PipsumResults *results = commit_results (page);
  const char *name = pipsum_lineup_get_name (results->lineup, 0);
  g_autofree char *short_name = pipsum_readable_name (name, 40);

  return pipsum_picture_new_take ((PipsumPicture){
      /* Translators: %s is a roll, such as 2d6. */
      .title = g_strdup_printf (_ ("An experiment with %s"), short_name),
      .subject = g_strconcat ("experiment-", name, NULL),
      .paint = pipsum_experiment_get_theory (PIPSUM_EXPERIMENT_PAGE (page)->experiment)
                   ? paint_with_theory
                   : paint_without_theory,
      .content = pipsum_results_ref (results),
      .free_content = (GDestroyNotify) pipsum_results_unref,
  });
}

static void
page_set_presenting (PipsumPage *page, gboolean presenting)
{
  PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (page);

  pipsum_experiment_finish_typing (self->experiment);
  self->presenting = presenting;
  gtk_widget_set_visible (self->side, !presenting);
  pipsum_throw_bar_set_presenting (self->throw_bar, presenting);
  show_story (self);
}

static void
page_bind (PipsumPage *page, PipsumModel *model)
{
  PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (page);

  self->experiment = pipsum_experiment_new (model);
  self->intake = pipsum_intake_new (GTK_WIDGET (self), self->experiment);
  pipsum_keeping_tell (GTK_WIDGET (self), self->notice, self->experiment);
  g_signal_connect_object (self->experiment, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  pipsum_throw_bar_bind (self->throw_bar, self->experiment);
  pipsum_fit_panel_bind (self->fit_panel, self->experiment, self->list);
  pipsum_tally_list_bind (self->list, self->experiment, self->count_notice);
  pipsum_experiment_keys_install (GTK_WIDGET (self), self->throw_bar, self->experiment);
  pipsum_experiment_set_awake (self->experiment, TRUE);
}

static void
page_init (PipsumPageInterface *iface)
{
  iface->bind = page_bind;
  iface->dup_csv = page_dup_csv;
  iface->copy = page_copy;
  iface->dup_picture = page_dup_picture;
  iface->set_presenting = page_set_presenting;
}

static void
pipsum_experiment_page_map (GtkWidget *widget)
{
  pipsum_experiment_set_awake (PIPSUM_EXPERIMENT_PAGE (widget)->experiment, TRUE);

  GTK_WIDGET_CLASS (pipsum_experiment_page_parent_class)->map (widget);
}

static void
pipsum_experiment_page_unmap (GtkWidget *widget)
{
  PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (widget);

  pipsum_throw_bar_pause (self->throw_bar);
  pipsum_experiment_set_awake (self->experiment, FALSE);

  GTK_WIDGET_CLASS (pipsum_experiment_page_parent_class)->unmap (widget);
}

static gboolean
pipsum_experiment_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PIPSUM_EXPERIMENT_PAGE (widget)->throw_bar));
}

static void
pipsum_experiment_page_dispose (GObject *object)
{
  PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (object);

  g_clear_pointer (&self->copier, pipsum_runner_close);
  g_clear_object (&self->intake);

  G_OBJECT_CLASS (pipsum_experiment_page_parent_class)->dispose (object);

  /* The children borrow it. */
  g_clear_object (&self->experiment);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (PIPSUM_TYPE_DRAWING);
  g_type_ensure (PIPSUM_TYPE_FIT_PANEL);
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_SPLIT);
  g_type_ensure (PIPSUM_TYPE_TALLY_LIST);
  g_type_ensure (PIPSUM_TYPE_THROW_BAR);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCES "experiment-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, story_box);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, story);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, throw_bar);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, histogram);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, average_card);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, average);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, side);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, fit_panel);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, sources);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, undo);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, list);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, count_notice);
  gtk_widget_class_bind_template_callback (widget_class, close_example);
  gtk_widget_class_bind_template_callback (widget_class, close_notice);
  gtk_widget_class_bind_template_callback (widget_class, on_source_clicked);
  gtk_widget_class_bind_template_callback (widget_class, paint_average);
  gtk_widget_class_bind_template_callback (widget_class, paint_histogram);
}

static void
pipsum_experiment_page_class_init (PipsumExperimentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_experiment_page_dispose;
  widget_class->map = pipsum_experiment_page_map;
  widget_class->unmap = pipsum_experiment_page_unmap;
  widget_class->focus = pipsum_page_focus_children;
  widget_class->grab_focus = pipsum_experiment_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "experiment.undo", NULL, on_travel);
  gtk_widget_class_install_action (widget_class, "experiment.redo", NULL, on_travel);
  gtk_widget_class_install_action (widget_class, "experiment.clear", NULL, on_clear);
  gtk_widget_class_install_action (widget_class, "experiment.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "experiment.add-text", "s", on_add_text);
  pipsum_page_load_style (RESOURCES "style.css");
  bind_template (widget_class);
}

static void
pipsum_experiment_page_init (PipsumExperimentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->copier = pipsum_runner_new (self);
}
