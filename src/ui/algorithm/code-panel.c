#include "ui/algorithm/code-panel.h"

#include <glib/gi18n.h>

#include "algorithm/narration.h"
#include "ui/algorithm/chooser.h"
#include "ui/algorithm/syntax.h"
#include "ui/widgets/notice.h"

/* In the files. It is shown half as deep, to save room. */
#define INDENT 4

struct _PipsumCodePanel
{
  PipsumPane parent_instance;

  PipsumChooser *languages;
  GtkWidget *copy;
  GtkScrolledWindow *scroller;
  GtkWidget *lines; /* a row for each line of @listing */
  GtkLabel *refusal;
  GtkLabel *variables;

  PipsumPlayer *player;
  GArray *listing; /* NULL if the language cannot make the mistake */
};

G_DEFINE_FINAL_TYPE (PipsumCodePanel, pipsum_code_panel, PIPSUM_TYPE_PANE)

static void
set_class (GtkWidget *widget, const char *name, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

/* The class round the method is left out. A long line wraps under its own start. */
static GtkWidget *
new_row (const PipsumCodeLine *line, const PipsumLanguage *language)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const int spaces = (int) strspn (line->text, " ");
  const int depth = spaces / INDENT - language->has_class;
  g_autofree char *margin = g_strnfill (MAX (0, depth) * INDENT / 2, ' ');
  g_autoptr (PangoAttrList) colours = pipsum_syntax_colour (
      line->text + spaces, pipsum_palette_get (adw_style_manager_get_dark (style),
                                               adw_style_manager_get_high_contrast (style)));
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", margin, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", line->text + spaces, "attributes", colours,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                                "hexpand", TRUE, NULL));
  gtk_widget_set_visible (row, depth >= 0 && line->text[0] != '\0');
  set_class (row, "faulty", line->faulty);
  if (line->faulty)
    gtk_widget_set_tooltip_text (row, _ ("The mistake is in this line"));
  return row;
}

/* To the last line that is lit, or else to the mistake. */
static void
scroll (PipsumCodePanel *self)
{
  static const char *const wanted[] = { "faulty", "lit" };

  for (guint i = 0; i < G_N_ELEMENTS (wanted); i++)
    for (GtkWidget *row = gtk_widget_get_first_child (self->lines); row != NULL;
         row = gtk_widget_get_next_sibling (row))
      {
        graphene_rect_t box;

        if (gtk_widget_has_css_class (row, wanted[i])
            && gtk_widget_compute_bounds (row, self->lines, &box))
          gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                                     box.origin.y, box.origin.y + box.size.height);
      }
}

static int
measure_rows (PipsumCodePanel *self)
{
  int total = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (self->lines); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    total += gtk_widget_get_visible (row) ? gtk_widget_get_allocated_height (row) : 0;
  return total;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PipsumCodePanel *self = PIPSUM_CODE_PANEL (widget);
  const int height = measure_rows (self);

  if (height == 0 && self->listing != NULL)
    return gtk_widget_get_mapped (widget);
  /* A scrolled window would ask only for the height of lines that do not wrap. */
  gtk_widget_set_size_request (self->lines, -1, height);
  scroll (self);
  return G_SOURCE_REMOVE;
}

/* The rows have their places only after the layout that is under way. */
static void
scroll_soon (PipsumCodePanel *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_moved (PipsumCodePanel *self)
{
  const PipsumTraceState *state = pipsum_player_get_state (self->player);
  g_autofree char *variables =
      state != NULL && self->listing != NULL ? pipsum_trace_state_dup_variables (state) : NULL;
  const PipsumCodeLine *line = self->listing != NULL ? (gpointer) self->listing->data : NULL;

  for (GtkWidget *row = gtk_widget_get_first_child (self->lines); row != NULL;
       row = gtk_widget_get_next_sibling (row), line++)
    set_class (row, "lit", state != NULL && pipsum_code_line_is_lit (line, state));
  gtk_label_set_text (self->variables, variables);
  scroll (self);
}

static void
show_listing (PipsumCodePanel *self)
{
  const PipsumLanguage *language = pipsum_player_get_language (self->player);
  g_autoptr (GError) error = NULL;

  while (gtk_widget_get_first_child (self->lines) != NULL)
    gtk_box_remove (GTK_BOX (self->lines), gtk_widget_get_first_child (self->lines));
  g_clear_pointer (&self->listing, g_array_unref);
  self->listing = pipsum_listing_new (pipsum_player_get_wanted (self->player), language, &error);
  for (guint i = 0; self->listing != NULL && i < self->listing->len; i++)
    gtk_box_append (GTK_BOX (self->lines),
                    new_row (&g_array_index (self->listing, PipsumCodeLine, i), language));

  gtk_label_set_text (self->refusal, error != NULL ? error->message : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), error != NULL);
  gtk_widget_set_sensitive (self->copy, error == NULL);
  on_moved (self);
  scroll_soon (self);
}

static void
on_copy (PipsumCodePanel *self)
{
  g_autofree char *text = pipsum_listing_dup_text (self->listing);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  pipsum_toast (GTK_WIDGET (self), _ ("Copied."));
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumCodePanel *self = PIPSUM_CODE_PANEL (pane);

  self->player = pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (workspace));
  pipsum_follow (self, self->player, "loaded notify::language", G_CALLBACK (show_listing));
  pipsum_follow (self, self->player, "moved", G_CALLBACK (on_moved));
  pipsum_follow (self, adw_style_manager_get_default (), "notify::dark notify::high-contrast",
                 G_CALLBACK (show_listing));
  pipsum_follow (self, self, "map", G_CALLBACK (scroll_soon));
  pipsum_follow (self, gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                 G_CALLBACK (scroll_soon));
  pipsum_follow (self, gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                 G_CALLBACK (scroll_soon));
}

static void
pipsum_code_panel_finalize (GObject *object)
{
  g_clear_pointer (&PIPSUM_CODE_PANEL (object)->listing, g_array_unref);

  G_OBJECT_CLASS (pipsum_code_panel_parent_class)->finalize (object);
}

static void
pipsum_code_panel_class_init (PipsumCodePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  G_OBJECT_CLASS (klass)->finalize = pipsum_code_panel_finalize;

  g_type_ensure (PIPSUM_TYPE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/algorithm/code-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumCodePanel, languages);
  gtk_widget_class_bind_template_child (widget_class, PipsumCodePanel, copy);
  gtk_widget_class_bind_template_child (widget_class, PipsumCodePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, PipsumCodePanel, lines);
  gtk_widget_class_bind_template_child (widget_class, PipsumCodePanel, refusal);
  gtk_widget_class_bind_template_child (widget_class, PipsumCodePanel, variables);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
pipsum_code_panel_init (PipsumCodePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const PipsumLanguage *language = pipsum_languages; language->name != NULL; language++)
    pipsum_chooser_add (self->languages, "win.language", language->name, _ (language->title));
}
