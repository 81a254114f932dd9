#include "ui/distribution/die-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/limits.h"
#include "core/dice/notation.h"
#include "core/query/readable-chance.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/spin.h"

#define MAX_SHOWN 100
/* The slider's end, unless a weight is already greater. */
#define USUAL_TOP 10

typedef struct
{
  GtkSpinButton *face;
  GtkRange *weight;
  GtkLabel *chance;
} Side;

struct _PipsumDieEditor
{
  PipsumPane parent_instance;

  GtkGrid *grid;
  PipsumNotice *notice;
  Side sides[MAX_SHOWN];
  guint n_sides;

  PipsumRolls *rolls;
  gboolean following;
  gboolean editing;
};

G_DEFINE_FINAL_TYPE (PipsumDieEditor, pipsum_die_editor, PIPSUM_TYPE_PANE)

static void follow_rolls (PipsumDieEditor *self);

static const PipsumDice *
get_die (const PipsumDieEditor *self)
{
  return pipsum_roll_get_first_dice (pipsum_rolls_get (self->rolls, 0));
}

static PipsumFace *
copy_sides (const PipsumDieEditor *self)
{
  return g_memdup2 (get_die (self)->sides, get_die (self)->n_sides * sizeof (PipsumFace));
}

static void
apply (PipsumDieEditor *self, const PipsumFace *sides)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumRoll) roll = NULL;

  if (memcmp (sides, get_die (self)->sides, get_die (self)->n_sides * sizeof (PipsumFace)) == 0)
    return;
  roll = pipsum_roll_with_sides (pipsum_rolls_get (self->rolls, 0), sides, get_die (self)->n_sides,
                                 &error);
  self->editing = TRUE;
  if (roll == NULL || !pipsum_rolls_set (self->rolls, 0, roll, &error))
    {
      follow_rolls (self);
      pipsum_notice_show (self->notice, error->message);
    }
  self->editing = FALSE;
}

static void
on_edited (PipsumDieEditor *self)
{
  g_autofree PipsumFace *sides = NULL;

  if (self->following || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  sides = copy_sides (self);
  for (guint i = 0; i < self->n_sides; i++)
    sides[i] = (PipsumFace){ pipsum_spin_get (self->sides[i].face),
                             llround (gtk_range_get_value (self->sides[i].weight)) };
  apply (self, sides);
}

static void
make_fair (PipsumDieEditor *self)
{
  g_autofree PipsumFace *sides = copy_sides (self);

  for (guint i = 0; i < get_die (self)->n_sides; i++)
    sides[i].weight = 1;
  apply (self, sides);
}

static void
add_side (PipsumDieEditor *self)
{
  const int row = (int) self->n_sides + 1;
  Side *side = &self->sides[self->n_sides++];
  g_autofree char *face_name = g_strdup_printf (_ ("Face on side %d"), row);
  g_autofree char *weight_name = g_strdup_printf (_ ("Weight of side %d"), row);
  GtkWidget *cell =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);

  side->face = g_object_new (GTK_TYPE_SPIN_BUTTON, NULL);
  side->weight = g_object_new (GTK_TYPE_SCALE, "digits", 0, "round-digits", 0, "draw-value", TRUE,
                               "value-pos", GTK_POS_RIGHT, "width-request", 100, NULL);
  side->chance = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 7, NULL);
  pipsum_spin_set_up (side->face, self->notice, G_CALLBACK (on_edited), self);
  gtk_range_set_increments (side->weight, 1, 5);
  gtk_accessible_update_property (GTK_ACCESSIBLE (side->face), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  face_name, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (side->weight), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  weight_name, -1);
  g_signal_connect_object (side->weight, "value-changed", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);

  gtk_grid_attach (self->grid, GTK_WIDGET (side->face), 0, row, 1, 1);
  gtk_grid_attach (self->grid, GTK_WIDGET (side->weight), 1, row, 1, 1);
  gtk_box_append (GTK_BOX (cell), GTK_WIDGET (side->chance));
  gtk_grid_attach (self->grid, cell, 2, row, 1, 1);
}

static void
show_side (PipsumDieEditor *self, guint index, PipsumFace face, guint64 total, double top)
{
  const Side *side = &self->sides[index];
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumChance) chance = NULL;
  g_autofree char *percent = NULL;

  mpz_set_ui (&ways, face.weight);
  mpz_set_ui (&outcomes, total);
  chance = pipsum_chance_new (&ways, &outcomes);
  percent = pipsum_readable_chance (chance, PIPSUM_FORM_PERCENT);

  pipsum_spin_set (side->face, face.value, -PIPSUM_MAX_NUMBER, PIPSUM_MAX_NUMBER);
  /* A slider must not be rescaled under the pointer that drags it. */
  if (top > 0)
    gtk_range_set_range (side->weight, 0, top);
  gtk_range_set_value (side->weight, (double) face.weight);
  pipsum_cover_label (side->chance, percent, pipsum_pane_get_secrets (self),
                      PIPSUM_SECRET (PIPSUM_TOPIC_SIDE, index));
}

static void
follow_rolls (PipsumDieEditor *self)
{
  const PipsumDice *die = get_die (self);
  const guint n_shown = MIN (die->n_sides, MAX_SHOWN);
  g_autofree char *excess = g_strdup_printf (
      _ ("Only the first %d sides are shown. Type the others in the Roll entry."), MAX_SHOWN);
  guint64 top = USUAL_TOP;
  guint64 total = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->following = TRUE;
  while (self->n_sides < n_shown)
    add_side (self);
  while (self->n_sides > n_shown)
    gtk_grid_remove_row (self->grid, (int) self->n_sides--);
  for (guint i = 0; i < die->n_sides; i++)
    total += die->sides[i].weight;
  for (guint i = 0; i < n_shown; i++)
    top = MAX (top, die->sides[i].weight);
  for (guint i = 0; i < n_shown; i++)
    show_side (self, i, die->sides[i], total, self->editing ? 0 : (double) top);
  pipsum_notice_show (self->notice, die->n_sides > n_shown ? excess : NULL);
  self->following = FALSE;
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumDieEditor *self = PIPSUM_DIE_EDITOR (pane);

  self->rolls = pipsum_workspace_get_rolls (workspace);
  pipsum_follow (self, self->rolls, "changed", G_CALLBACK (follow_rolls));
  pipsum_follow (self, pipsum_pane_get_answers (self), "changed", G_CALLBACK (follow_rolls));
  g_signal_connect_after (self, "map", G_CALLBACK (follow_rolls), NULL);
}

const PipsumKey pipsum_die_editor_keys[] = {
  { N_ ("Stop editing the die"), "Escape", "win.edit-die" },
  { NULL },
};

static void
pipsum_die_editor_class_init (PipsumDieEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/die-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumDieEditor, grid);
  gtk_widget_class_bind_template_child (widget_class, PipsumDieEditor, notice);
  gtk_widget_class_bind_template_callback (widget_class, make_fair);
  pipsum_keys_add_to_class (pipsum_die_editor_keys, widget_class);
}

static void
pipsum_die_editor_init (PipsumDieEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
