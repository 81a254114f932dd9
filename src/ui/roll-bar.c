#include "ui/roll-bar.h"

#include <glib/gi18n.h>

#include "core/base/limits.h"
#include "core/dice/notation.h"
#include "paint/legend.h"
#include "ui/roll-entry.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/spin.h"
#include "ui/widgets/wrap-box.h"

/* The controls for a roll after the first. */
typedef struct
{
  PipsumModel *model;
  guint index;
  GtkWidget *box;
  GtkWidget *entry;
} Rival;

struct _PipsumRollBar
{
  GtkBox parent_instance;

  GtkWidget *row;
  GtkSpinButton *dice;
  GtkSpinButton *sides;
  PipsumRollEntry *entry;
  GtkWidget *buttons;
  GtkWidget *edit;
  GtkWidget *compare;
  GtkWidget *leave;
  GtkSpinner *spinner;
  PipsumNotice *notice;
  Rival rivals[PIPSUM_MAX_ROLLS]; /* from 1, made when first needed */

  PipsumModel *model;
  /* The roll as it was before the spin buttons were turned, so that turning them back restores a
   * number to keep or a weighted face that did not fit on the way. NULL until they are. */
  PipsumRoll *origin;
  gboolean following;
  gboolean spinning;
  gboolean presenting;
};

G_DEFINE_FINAL_TYPE (PipsumRollBar, pipsum_roll_bar, GTK_TYPE_BOX)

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
  pipsum_model_remove_roll (rival->model, rival->index);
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

  *rival = (Rival){ self->model, index, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2),
                    g_object_new (PIPSUM_TYPE_ROLL_ENTRY, NULL) };
  pipsum_roll_entry_bind (PIPSUM_ROLL_ENTRY (rival->entry), self->model, index, self->notice);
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
  const PipsumDice *dice = pipsum_roll_get_first_dice (pipsum_model_get_roll (self->model, 0));

  self->following = TRUE;
  pipsum_spin_set (self->dice, dice->count, 1, PIPSUM_MAX_DICE);
  pipsum_spin_set (self->sides, dice->n_sides, 1, PIPSUM_MAX_SIDES);
  self->following = FALSE;
}

static void
on_rolls_changed (PipsumRollBar *self)
{
  if (!self->spinning)
    g_clear_pointer (&self->origin, pipsum_roll_unref);
  follow_spins (self);
  pipsum_notice_show (self->notice, NULL);

  for (guint i = 1; i < PIPSUM_MAX_ROLLS; i++)
    {
      const gboolean used = i < pipsum_model_get_n_rolls (self->model);

      if (used && self->rivals[i].box == NULL)
        make_rival (self, i);
      if (self->rivals[i].box != NULL)
        gtk_widget_set_visible (self->rivals[i].box, used && !self->presenting);
    }
}

static void
on_spun (PipsumRollBar *self)
{
  g_autoptr (PipsumRoll) resized = NULL;
  g_autoptr (PipsumRoll) roll = NULL;
  g_autoptr (GError) error = NULL;

  if (self->following)
    return;
  if (self->origin == NULL)
    self->origin = pipsum_roll_ref (pipsum_model_get_roll (self->model, 0));

  resized = pipsum_roll_with_n_sides (self->origin, (guint) pipsum_spin_get (self->sides), &error);
  if (resized != NULL)
    roll = pipsum_roll_with_count (resized, (guint) pipsum_spin_get (self->dice), &error);
  self->spinning = TRUE;
  if (roll == NULL || !pipsum_model_set_roll (self->model, 0, roll, &error))
    {
      follow_spins (self);
      pipsum_notice_show (self->notice, error->message);
    }
  self->spinning = FALSE;
}

void
pipsum_roll_bar_bind (PipsumRollBar *self, PipsumModel *model)
{
  self->model = model;
  pipsum_roll_entry_bind (self->entry, model, 0, self->notice);
  on_rolls_changed (self);
  g_signal_connect_object (model, "rolls-changed", G_CALLBACK (on_rolls_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "failed", G_CALLBACK (pipsum_notice_show), self->notice,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->dice, "value-changed", G_CALLBACK (on_spun), self);
  g_signal_connect_swapped (self->sides, "value-changed", G_CALLBACK (on_spun), self);
  g_object_bind_property (pipsum_model_get_runner (model), "slow", self->spinner, "spinning",
                          G_BINDING_SYNC_CREATE);
}

gboolean
pipsum_roll_bar_commit (PipsumRollBar *self)
{
  gboolean good = !pipsum_roll_entry_is_wrong (self->entry);

  for (guint i = 1; i < pipsum_model_get_n_rolls (self->model); i++)
    good = good && !pipsum_roll_entry_is_wrong (PIPSUM_ROLL_ENTRY (self->rivals[i].entry));
  if (!good)
    return FALSE;

  pipsum_notice_show (self->notice, NULL);
  gtk_spin_button_update (self->dice);
  gtk_spin_button_update (self->sides);
  return !gtk_widget_get_visible (GTK_WIDGET (self->notice));
}

void
pipsum_roll_bar_set_presenting (PipsumRollBar *self, gboolean presenting)
{
  self->presenting = presenting;
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->entry)), !presenting);
  gtk_widget_set_visible (self->edit, !presenting);
  gtk_widget_set_visible (self->compare, !presenting);
  gtk_widget_set_visible (self->leave, presenting);
  on_rolls_changed (self);
}

void
pipsum_roll_bar_focus_roll (PipsumRollBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

void
pipsum_roll_bar_add_roll (PipsumRollBar *self)
{
  const guint index = pipsum_model_get_n_rolls (self->model);
  const PipsumRoll *last = pipsum_model_get_roll (self->model, index - 1);
  g_autoptr (PipsumRoll) more =
      pipsum_roll_with_count (last, pipsum_roll_get_first_dice (last)->count + 1, NULL);
  g_autoptr (GError) error = NULL;

  /* One die more is a comparison worth seeing. If that is past a limit, the same roll will do. */
  if ((more != NULL && pipsum_model_set_roll (self->model, index, more, NULL))
      || pipsum_model_set_roll (self->model, index, last, &error))
    gtk_widget_grab_focus (self->rivals[index].entry);
  else
    pipsum_notice_show (self->notice, error->message);
}

static void
pipsum_roll_bar_dispose (GObject *object)
{
  PipsumRollBar *self = PIPSUM_ROLL_BAR (object);

  self->following = TRUE;
  g_clear_pointer (&self->origin, pipsum_roll_unref);

  G_OBJECT_CLASS (pipsum_roll_bar_parent_class)->dispose (object);
}

static void
pipsum_roll_bar_class_init (PipsumRollBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_roll_bar_dispose;

  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_ROLL_ENTRY);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/roll-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, row);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, dice);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, sides);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, entry);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, edit);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, compare);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, leave);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, PipsumRollBar, notice);
}

static void
pipsum_roll_bar_init (PipsumRollBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_spin_make_strict (self->dice, self->notice);
  pipsum_spin_make_strict (self->sides, self->notice);
}
