#include "ui/roll-entry.h"

#define FEWEST_CHARACTERS 10
#define MOST_CHARACTERS 34

struct _PipsumRollEntry
{
  GtkEntry parent_instance;

  PipsumRolls *rolls;
  guint index;
  PipsumNotice *notice;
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

  if (self->index >= pipsum_rolls_get_length (self->rolls))
    return;
  mark (self, NULL);
  if (pipsum_rolls_type (self->rolls, self->index, text, &fault, &error))
    pipsum_notice_show (self->notice, NULL);
  else
    {
      mark (self, &fault);
      pipsum_notice_show_soon (self->notice, error->message);
    }
}

static void
follow_rolls (PipsumRollEntry *self)
{
  g_autoptr (PipsumRoll) meant = NULL;
  const PipsumRoll *roll;

  if (self->index >= pipsum_rolls_get_length (self->rolls))
    return;
  roll = pipsum_rolls_get (self->rolls, self->index);
  gtk_editable_set_max_width_chars (
      GTK_EDITABLE (self), (int) CLAMP (strlen (pipsum_roll_get_name (roll)),
                                        self->index == 0 ? FEWEST_CHARACTERS : 8, MOST_CHARACTERS));
  /* Text that already means this roll keeps its own spelling. */
  meant = pipsum_roll_parse (gtk_editable_get_text (GTK_EDITABLE (self)), NULL, NULL);
  if (meant != NULL && pipsum_roll_equal (roll, meant) && !pipsum_roll_entry_is_wrong (self))
    return;
  g_signal_handlers_block_by_func (self, on_edited, NULL);
  gtk_editable_set_text (GTK_EDITABLE (self), pipsum_roll_get_name (roll));
  g_signal_handlers_unblock_by_func (self, on_edited, NULL);
  mark (self, NULL);
}

void
pipsum_roll_entry_bind (PipsumRollEntry *self, PipsumRolls *rolls, guint index,
                        PipsumNotice *notice)
{
  self->rolls = rolls;
  self->index = index;
  self->notice = notice;
  follow_rolls (self);
  g_signal_connect_object (rolls, "changed", G_CALLBACK (follow_rolls), self, G_CONNECT_SWAPPED);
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
