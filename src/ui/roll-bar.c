#include "ui/roll-bar.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/dice/title.h"
#include "core/query/label.h"
#include "paint/legend.h"
#include "ui/menus.h"
#include "ui/roll-entry.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/fit-button.h"
#include "ui/widgets/spin.h"
#include "ui/widgets/wrap-box.h"

/* The controls for a roll after the first. */
typedef struct
{
  PipsumRolls *rolls;
  guint index;
  GtkWidget *box;
  GtkWidget *entry;
} Rival;

struct _PipsumRollBar
{
  PipsumPane parent_instance;

  GtkWidget *row;
  GtkSpinButton *dice;
  GtkSpinButton *sides;
  GtkMenuButton *score;
  GtkLabel *score_name;
  PipsumRollEntry *entry;
  GtkWidget *buttons;
  GtkButton *edit;
  GtkButton *compare;
  GtkSpinner *spinner;
  GtkToggleButton *typing; /* off only while presenting */
  GtkMenuButton *menu;
  PipsumNotice *notice;
  Rival rivals[PIPSUM_MAX_ROLLS]; /* from 1, made when first needed */

  PipsumWorkspace *workspace;
  PipsumRolls *rolls;
};

G_DEFINE_FINAL_TYPE (PipsumRollBar, pipsum_roll_bar, PIPSUM_TYPE_PANE)

static double
paint_rival_marker (const Rival *rival, const PipsumCanvas *canvas)
{
  pipsum_paint_marker (canvas, rival->index, canvas->width / 2, canvas->height / 2,
                       MIN (0.8 * canvas->em, 0.6 * canvas->width));
  return 0;
}

static void
remove_rival (const Rival *rival)
{
  gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (rival->box)), GTK_DIR_TAB_BACKWARD);
  pipsum_rolls_remove (rival->rolls, rival->index);
}

static void
make_rival (PipsumRollBar *self, guint index)
{
  Rival *rival = &self->rivals[index];
  GtkWidget *marker = g_object_new (PIPSUM_TYPE_DRAWING, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, "width-request", 22, NULL);
  GtkWidget *field = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *remove = gtk_button_new_from_icon_name ("window-close-symbolic");
  g_autofree char *name = g_strdup_printf (_ ("Roll %u"), index + 1);
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove Roll %u"), index + 1);

  *rival = (Rival){ self->rolls, index, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2),
                    g_object_new (PIPSUM_TYPE_ROLL_ENTRY, NULL) };
  pipsum_roll_entry_bind (PIPSUM_ROLL_ENTRY (rival->entry), self->rolls, index, self->notice);
  gtk_accessible_update_property (GTK_ACCESSIBLE (rival->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  remove_name, -1);
  gtk_widget_set_tooltip_text (remove, remove_name);
  g_signal_connect_swapped (marker, "paint", G_CALLBACK (paint_rival_marker), rival);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (remove_rival), rival);

  gtk_widget_add_css_class (field, "linked");
  gtk_box_append (GTK_BOX (field), rival->entry);
  gtk_box_append (GTK_BOX (field), remove);
  gtk_box_append (GTK_BOX (rival->box), marker);
  gtk_box_append (GTK_BOX (rival->box), field);
  gtk_widget_insert_before (rival->box, self->row, self->buttons);
}

static void
follow_spins (PipsumRollBar *self)
{
  const PipsumDice *dice = pipsum_roll_get_first_dice (pipsum_rolls_get (self->rolls, 0));

  pipsum_spin_set (self->dice, dice->count, 1, PIPSUM_MAX_DICE);
  pipsum_spin_set (self->sides, dice->n_sides, 1, PIPSUM_MAX_SIDES);
}

static void
follow_score (PipsumRollBar *self)
{
  const int score = pipsum_rolls_get_score (self->rolls);
  const char *name = pipsum_roll_get_score_noun (pipsum_rolls_get (self->rolls, 0));

  if (score == PIPSUM_SCORING_MEAN)
    name = C_ ("score", "Mean");
  else if (score == PIPSUM_SCORING_OTHER)
    name = C_ ("score", "Other");
  else if (score == PIPSUM_SCORING_SIXES && !g_str_equal (name, _ ("Sixes")))
    /* Translators: in place of "Sixes", for dice whose highest face is not 6. */
    name = _ ("Top Faces");
  gtk_label_set_text (self->score_name, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->score), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name, -1);
}

static char *
dup_words (gpointer bar)
{
  const PipsumLineup *lineup = pipsum_rolls_get_lineup (PIPSUM_ROLL_BAR (bar)->rolls);
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    {
      g_autofree char *title = pipsum_distribution_dup_title (pipsum_lineup_get (lineup, i));

      g_string_append_printf (words, "%s\n", title);
    }
  return g_string_free (words, FALSE);
}

static void
on_counted (PipsumRollBar *self)
{
  pipsum_announce_news (self, dup_words);
}

static void
on_rolls_changed (PipsumRollBar *self)
{
  follow_spins (self);
  follow_score (self);
  pipsum_notice_show (self->notice, NULL);

  for (guint i = 1; i < PIPSUM_MAX_ROLLS; i++)
    {
      const gboolean used = i < pipsum_rolls_get_length (self->rolls);

      if (used && self->rivals[i].box == NULL)
        make_rival (self, i);
      if (self->rivals[i].box != NULL)
        gtk_widget_set_visible (self->rivals[i].box,
                                used && gtk_toggle_button_get_active (self->typing));
    }
}

static void
on_presenting (PipsumRollBar *self)
{
  gtk_toggle_button_set_active (self->typing, !pipsum_pane_is_presenting (self));
}

static void
on_spun (PipsumRollBar *self)
{
  g_autoptr (GError) error = NULL;

  if (pipsum_rolls_resize (self->rolls, (guint) pipsum_spin_get (self->dice),
                           (guint) pipsum_spin_get (self->sides), &error))
    return;
  follow_spins (self);
  pipsum_notice_show (self->notice, error->message);
}

static void
show_entries (PipsumRollBar *self)
{
  if (pipsum_pane_is_folded (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-controls", NULL);
  gtk_toggle_button_set_active (self->typing, TRUE);
}

static void
on_focus_roll (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  show_entries (data);
  gtk_widget_grab_focus (GTK_WIDGET (PIPSUM_ROLL_BAR (data)->entry));
}

/* The new roll is ready to be typed over. */
static void
on_compare (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PipsumRollBar *self = data;
  g_autoptr (GError) error = NULL;

  pipsum_workspace_set_page (self->workspace, PIPSUM_PAGE_DISTRIBUTION);
  show_entries (self);
  if (pipsum_rolls_add (self->rolls, &error))
    gtk_widget_grab_focus (self->rivals[pipsum_rolls_get_length (self->rolls) - 1].entry);
  else
    pipsum_notice_show (self->notice, error->message);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumRollBar *self = PIPSUM_ROLL_BAR (pane);
  static const GActionEntry actions[] = { { "focus-roll", on_focus_roll },
                                          { "compare", on_compare } };

  self->workspace = workspace;
  self->rolls = pipsum_workspace_get_rolls (workspace);
  g_action_map_add_action_entries (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))), actions,
                                   G_N_ELEMENTS (actions), self);
  pipsum_roll_entry_bind (self->entry, self->rolls, 0, self->notice);
  pipsum_follow (self, self->rolls, "changed", G_CALLBACK (on_rolls_changed));
  pipsum_follow (self, self->rolls, "counted", G_CALLBACK (on_counted));
  g_signal_connect (self, "notify::presenting", G_CALLBACK (on_presenting), NULL);
  g_signal_connect_swapped (self->typing, "toggled", G_CALLBACK (on_rolls_changed), self);
  g_signal_connect_object (self->rolls, "failed", G_CALLBACK (pipsum_notice_show), self->notice,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (pipsum_rolls_get_runner (self->rolls), "slow", self->spinner, "spinning",
                          G_BINDING_SYNC_CREATE);
}

static void
pipsum_roll_bar_class_init (PipsumRollBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;

  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_ROLL_ENTRY);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/roll-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, row);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, dice);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, sides);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, score);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, score_name);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, entry);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, edit);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, compare);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, typing);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, menu);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, notice);
}

static void
pipsum_roll_bar_init (PipsumRollBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_button_fit (self->edit, "document-edit-symbolic");
  pipsum_button_fit (self->compare, "list-add-symbolic");
  pipsum_menu_attach (self->score, "scores");
  pipsum_menu_attach (self->menu, "presenting");
  pipsum_spin_set_up (self->dice, self->notice, G_CALLBACK (on_spun), self);
  pipsum_spin_set_up (self->sides, self->notice, G_CALLBACK (on_spun), self);
}
