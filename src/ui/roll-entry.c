#include "ui/roll-entry.h"

#include "core/dice/notation.h"

#define FEWEST_CHARACTERS 10
#define MOST_CHARACTERS 34

struct _PipsumRollEntry
{
  GtkEntry parent_instance;

  PipsumModel *model;
  guint index;
  PipsumNotice *notice;

  gboolean following;
  gboolean editing;
};

G_DEFINE_FINAL_TYPE (PipsumRollEntry, pipsum_roll_entry, GTK_TYPE_ENTRY)

gboolean
pipsum_roll_entry_is_wrong (PipsumRollEntry *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (self), "error");
}

static void
mark_attribute (PangoAttrList *list, PangoAttribute *attribute, const char *text, PipsumPlace place)
{
  attribute->start_index = (guint) (g_utf8_offset_to_pointer (text, place.start) - text);
  attribute->end_index = (guint) (g_utf8_offset_to_pointer (text, place.end) - text);
  pango_attr_list_insert (list, attribute);
}

/* NULL takes the mark away. */
static void
mark (PipsumRollEntry *self, const PipsumPlace *fault)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();

  /* New attributes would lay the whole window out again. */
  if (fault == NULL && !pipsum_roll_entry_is_wrong (self))
    return;

  if (fault != NULL)
    {
      /* Where something is missing, mark what it should follow. */
      const PipsumPlace place = { fault->start == fault->end && fault->start > 0 ? fault->start - 1
                                                                                 : fault->start,
                                  fault->end };

      mark_attribute (list, pango_attr_background_new (0xc000, 0x1c00, 0x2800), text, place);
      mark_attribute (list, pango_attr_foreground_new (0xffff, 0xffff, 0xffff), text, place);
      mark_attribute (list, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE), text, place);
      gtk_widget_add_css_class (GTK_WIDGET (self), "error");
    }
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "error");
  gtk_entry_set_attributes (GTK_ENTRY (self), list);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_INVALID,
      fault != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

static void
on_edited (PipsumRollEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));
  PipsumPlace fault = { 0, (guint) g_utf8_strlen (text, -1) };
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumRoll) roll = NULL;

  if (self->following || self->index >= pipsum_model_get_n_rolls (self->model))
    return;

  roll = pipsum_roll_parse (text, &fault, &error);
  if (roll != NULL)
    {
      self->editing = TRUE;
      pipsum_model_set_roll (self->model, self->index, roll, &error);
      self->editing = FALSE;
    }

  mark (self, error != NULL ? &fault : NULL);
  if (error == NULL)
    pipsum_notice_show (self->notice, NULL);
  else
    pipsum_notice_show_soon (self->notice, error->message);
}

static void
follow_model (PipsumRollEntry *self)
{
  g_autoptr (PipsumRoll) meant = NULL;
  const PipsumRoll *roll;

  if (self->index >= pipsum_model_get_n_rolls (self->model))
    return;
  roll = pipsum_model_get_roll (self->model, self->index);
  gtk_editable_set_max_width_chars (
      GTK_EDITABLE (self), (int) CLAMP (strlen (pipsum_roll_get_name (roll)),
                                        self->index == 0 ? FEWEST_CHARACTERS : 8, MOST_CHARACTERS));
  /* Text that already means this roll keeps its own spelling. */
  meant = pipsum_roll_parse (gtk_editable_get_text (GTK_EDITABLE (self)), NULL, NULL);
  if (self->editing
      || (meant != NULL && pipsum_roll_equal (roll, meant) && !pipsum_roll_entry_is_wrong (self)))
    return;
  self->following = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self), pipsum_roll_get_name (roll));
  self->following = FALSE;
  mark (self, NULL);
}

void
pipsum_roll_entry_bind (PipsumRollEntry *self, PipsumModel *model, guint index,
                        PipsumNotice *notice)
{
  self->model = model;
  self->index = index;
  self->notice = notice;
  follow_model (self);
  g_signal_connect_object (model, "rolls-changed", G_CALLBACK (follow_model), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "changed", G_CALLBACK (on_edited), NULL);
}

static void
pipsum_roll_entry_class_init (PipsumRollEntryClass *klass)
{
}

static void
pipsum_roll_entry_init (PipsumRollEntry *self)
{
  gtk_editable_set_width_chars (GTK_EDITABLE (self), 8);
  gtk_entry_set_input_hints (GTK_ENTRY (self),
                             GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI);
}
