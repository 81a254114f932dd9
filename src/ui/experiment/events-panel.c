#include "ui/experiment/events-panel.h"

#include <glib/gi18n.h>

#include "ui/widgets/announce.h"
#include "ui/widgets/cover.h"

typedef struct
{
  GtkWidget *box;
  GtkLabel *title;
  GtkLabel *frequency;
  GtkLabel *chance;
} Row;

struct _PipsumEventsPanel
{
  PipsumPane parent_instance;

  Row rows[PIPSUM_N_HITS];
  GtkLabel *problem;

  PipsumEventCounter *events;
};

G_DEFINE_FINAL_TYPE (PipsumEventsPanel, pipsum_events_panel, PIPSUM_TYPE_PANE)

static char *
dup_words (gpointer panel)
{
  const PipsumEventsPanel *self = panel;
  GString *words = g_string_new (NULL);

  for (const Row *row = self->rows; row < self->rows + PIPSUM_N_HITS; row++)
    {
      g_string_append_printf (words, "%s\n%s\n", gtk_label_get_text (row->title),
                              gtk_label_get_text (row->frequency));
      if (gtk_widget_get_visible (GTK_WIDGET (row->chance)))
        g_string_append_printf (words, "%s %s\n", _ ("Theory:"), gtk_label_get_text (row->chance));
    }
  g_string_append (words, gtk_label_get_text (self->problem));
  return g_string_free (words, FALSE);
}

static void
on_changed (PipsumEventsPanel *self)
{
  const PipsumEventReport *report = pipsum_event_counter_get_report (self->events);

  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    {
      const PipsumEventFigures *figures = &report->figures[hit];
      const Row *row = &self->rows[hit];

      gtk_widget_set_visible (row->box, figures->title != NULL);
      gtk_label_set_text (row->title, figures->title);
      gtk_label_set_text (row->frequency, figures->frequency);
      pipsum_cover_label (row->chance, figures->chance, pipsum_pane_get_secrets (self),
                          PIPSUM_EVENT_CHANCE_SECRET (hit));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->problem), report->problem != NULL);
  gtk_label_set_text (self->problem, report->problem);
  pipsum_announce_news (self, dup_words);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumEventsPanel *self = PIPSUM_EVENTS_PANEL (pane);

  self->events = pipsum_workspace_get_experiment_models (workspace)->events;
  pipsum_follow (self, self->events, "changed", G_CALLBACK (on_changed));
}

static void
pipsum_events_panel_class_init (PipsumEventsPanelClass *klass)
{
  PIPSUM_PANE_CLASS (klass)->attach = attach;
}

static GtkLabel *
add_label (GtkWidget *parent, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "max-width-chars", 20, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (parent), label);
  return GTK_LABEL (label);
}

static Row
add_row (PipsumEventsPanel *self)
{
  Row row = { gtk_box_new (GTK_ORIENTATION_VERTICAL, 0) };
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (row.box), line);
  row.title = add_label (line, "heading");
  gtk_widget_set_hexpand (GTK_WIDGET (row.title), TRUE);
  row.chance = g_object_new (GTK_TYPE_LABEL, "yalign", 0.0, NULL);
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Theory:"), "yalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (row.chance));
  row.frequency = add_label (row.box, "frequency");
  gtk_box_append (GTK_BOX (self), row.box);
  return row;
}

static void
pipsum_events_panel_init (PipsumEventsPanel *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 4);
  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    self->rows[hit] = add_row (self);
  self->problem = add_label (GTK_WIDGET (self), "label-quiet");
}
