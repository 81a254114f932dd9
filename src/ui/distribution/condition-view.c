#include "ui/distribution/condition-view.h"

#include <glib/gi18n.h>

#include "core/query/event-words.h"
#include "ui/widgets/spin.h"

#define MOST_DICE_LISTED 24

/* The places in the menu of subjects. The numbered dice follow. */
enum
{
  ITEM_SCORE,
  ITEM_ANY,
  ITEM_ALL,
  ITEM_SAME,
  ITEM_DIFFERENT,
  ITEM_FIRST_DIE,
};

struct _PipsumConditionView
{
  GtkBox parent_instance;

  GtkLabel *before;
  GtkLabel *words;
  GtkDropDown *subject;
  GtkDropDown *test;    /* in the order of PipsumEventKind */
  GtkDropDown *against; /* a number, then the dice */
  GtkSpinButton *number;
  GtkSpinButton *upper;
  GtkLabel *after;

  PipsumDistributionModel *model;
  const PipsumDistributionState *state;
  PipsumLetter letter;
  const PipsumEvent *event; /* NULL while the widgets are being set */
};

G_DEFINE_FINAL_TYPE (PipsumConditionView, pipsum_condition_view, GTK_TYPE_BOX)

static const PipsumDistribution *
get_first (const PipsumConditionView *self)
{
  return pipsum_lineup_get (self->state->lineup, 0);
}

/* Of the numbers of @is. */
static PipsumScale
get_scale (const PipsumConditionView *self, const PipsumCondition *is)
{
  return is->subject == PIPSUM_SUBJECT_SCORE && is->kind != PIPSUM_EVENT_MULTIPLE
             ? pipsum_lineup_get_scale (self->state->lineup)
             : PIPSUM_SCALE_WHOLE;
}

/* Lists @first, which ends with NULL, and then dice. */
static void
fill (GtkDropDown *menu, const char *const *first, guint n_dice, guint selected)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (menu));
  const guint n_items = g_list_model_get_n_items (G_LIST_MODEL (list));

  if (n_items != g_strv_length ((GStrv) first) + n_dice
      || !g_str_equal (gtk_string_list_get_string (list, 0), first[0]))
    {
      gtk_string_list_splice (list, 0, n_items, first);
      for (guint die = 1; die <= n_dice; die++)
        gtk_string_list_take (list, g_strdup_printf (_ ("Die %u"), die));
    }
  gtk_drop_down_set_selected (menu, selected);
}

static guint
find_item (const PipsumCondition *is)
{
  if (is->kind >= PIPSUM_EVENT_SAME)
    return is->kind == PIPSUM_EVENT_SAME ? ITEM_SAME : ITEM_DIFFERENT;
  if (is->subject == PIPSUM_SUBJECT_DIE)
    return ITEM_FIRST_DIE + is->die - 1;
  if (is->subject >= PIPSUM_SUBJECT_ANY)
    return is->subject == PIPSUM_SUBJECT_ANY ? ITEM_ANY : ITEM_ALL;
  return ITEM_SCORE;
}

static void
show_number (PipsumConditionView *self, GtkSpinButton *spin, const PipsumCondition *is, guint index)
{
  const PipsumScale scale = get_scale (self, is);

  pipsum_spin_set_scale (spin, scale, index == 0);
  pipsum_spin_set (spin, pipsum_value_place (is->values[index], scale.divisor),
                   is->kind == PIPSUM_EVENT_MULTIPLE ? 1 : -PIPSUM_MAX_SCORE, PIPSUM_MAX_SCORE);
}

static void
show_menus (PipsumConditionView *self, const PipsumCondition *is)
{
  const guint n_dice = pipsum_roll_get_n_dice (pipsum_distribution_get_roll (get_first (self)));
  const guint n_listed = MAX (MIN (n_dice, MOST_DICE_LISTED), MAX (is->die, is->other_die));

  fill (self->subject,
        (const char *[]){ pipsum_lineup_get_scale (self->state->lineup).noun, _ ("Any die"),
                          _ ("Every die"), C_ ("dice", "All alike"), C_ ("dice", "All different"),
                          NULL },
        n_listed, find_item (is));
  fill (self->against, (const char *[]){ _ ("Number"), NULL }, n_listed, is->other_die);
  gtk_drop_down_set_selected (self->test, is->kind < PIPSUM_EVENT_SAME ? is->kind : 0);
  for (guint i = 0; i < is->n_values; i++)
    show_number (self, i == 0 ? self->number : self->upper, is, i);
}

/* The menus must show what is there, and nothing near it. */
static gboolean
can_show (const PipsumConditionView *self, const PipsumEvent *event)
{
  const PipsumCondition *is = &event->is;
  const gint64 divisor = get_scale (self, is).divisor;

  for (guint i = 0; i < is->n_values; i++)
    if (divisor % is->values[i].bottom != 0
        || ABS (pipsum_value_place (is->values[i], divisor)) > PIPSUM_MAX_SCORE)
      return FALSE;
  return pipsum_event_suits_menus (event) && MAX (is->die, is->other_die) <= MOST_DICE_LISTED
         && (is->subject != PIPSUM_SUBJECT_SUM
             || !pipsum_lineup_get_scale (self->state->lineup).mean);
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

void
pipsum_condition_view_show (PipsumConditionView *self, const PipsumClause *clause)
{
  const PipsumCondition *is = &clause->event->is;
  const gboolean menus = can_show (self, clause->event);
  g_autofree char *words =
      pipsum_event_dup_words (clause->event, pipsum_lineup_get_scale (self->state->lineup));

  self->event = NULL;
  show_text (self->before, g_strchomp (clause->before->str));
  show_text (self->words, menus ? "" : words);
  show_text (self->after, clause->after->str);
  if (menus)
    show_menus (self, is);
  gtk_widget_set_visible (GTK_WIDGET (self->subject), menus);
  gtk_widget_set_visible (GTK_WIDGET (self->test), menus && is->kind < PIPSUM_EVENT_SAME);
  gtk_widget_set_visible (GTK_WIDGET (self->against),
                          menus && is->kind < PIPSUM_EVENT_IN
                              && (is->subject == PIPSUM_SUBJECT_DIE || is->other_die > 0));
  gtk_widget_set_visible (GTK_WIDGET (self->number), menus && is->n_values > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->upper), menus && is->n_values > 1);
  self->event = clause->event;
}

/* Takes @other, which may be NULL. */
static void
replace (PipsumConditionView *self, const PipsumEvent *part, PipsumEvent *other)
{
  g_autoptr (PipsumEvent) taken = other;
  g_autoptr (PipsumEvent) whole =
      pipsum_event_replace (self->state->events[self->letter], part, taken);

  pipsum_distribution_model_set_event (self->model, self->letter, whole);
}

/* All but the numbers. */
static PipsumCondition
read_menus (const PipsumConditionView *self)
{
  static const PipsumSubject subjects[] = { PIPSUM_SUBJECT_SCORE, PIPSUM_SUBJECT_ANY,
                                            PIPSUM_SUBJECT_ALL };
  const guint item = gtk_drop_down_get_selected (self->subject);
  PipsumCondition is = { gtk_drop_down_get_selected (self->test) };

  if (item == ITEM_SAME || item == ITEM_DIFFERENT)
    return (PipsumCondition){ item == ITEM_SAME ? PIPSUM_EVENT_SAME : PIPSUM_EVENT_DIFFERENT };
  is.subject = item < ITEM_FIRST_DIE ? subjects[item] : PIPSUM_SUBJECT_DIE;
  is.die = item < ITEM_FIRST_DIE ? 0 : item - ITEM_FIRST_DIE + 1;
  if (is.kind < PIPSUM_EVENT_IN && (is.die > 0 || item == find_item (&self->event->is)))
    is.other_die = gtk_drop_down_get_selected (self->against);
  if (is.kind == PIPSUM_EVENT_IN)
    is.n_values = 2;
  else
    is.n_values =
        is.other_die == 0 && (is.kind < PIPSUM_EVENT_IN || is.kind == PIPSUM_EVENT_MULTIPLE);
  return is;
}

/* Whether both take the same sort of number: a score, a face or a factor. */
static gboolean
share_numbers (const PipsumCondition *a, const PipsumCondition *b)
{
  if (a->kind == PIPSUM_EVENT_MULTIPLE || b->kind == PIPSUM_EVENT_MULTIPLE)
    return a->kind == b->kind;
  return a->n_values > 0 && (a->subject < PIPSUM_SUBJECT_ANY) == (b->subject < PIPSUM_SUBJECT_ANY);
}

static gint64
suggest_number (const PipsumConditionView *self, const PipsumCondition *is)
{
  const PipsumDice *dice =
      pipsum_roll_get_first_dice (pipsum_distribution_get_roll (get_first (self)));

  if (is->kind == PIPSUM_EVENT_MULTIPLE)
    return 3;
  return is->subject == PIPSUM_SUBJECT_SCORE ? pipsum_distribution_get_mode (get_first (self), NULL)
                                             : dice->faces[dice->n_faces - 1].value;
}

/* An end that passes the other takes it along. */
static void
read_numbers (const PipsumConditionView *self, const PipsumCondition *is, gconstpointer changed,
              PipsumValue values[2])
{
  const gboolean kept = share_numbers (&self->event->is, is);
  const gint64 from = kept ? pipsum_spin_get (self->number) : suggest_number (self, is);
  const gint64 to = kept && self->event->is.n_values > 1 ? pipsum_spin_get (self->upper) : from;
  const gint64 divisor = get_scale (self, is).divisor;

  values[0] = pipsum_value_new (changed == self->upper ? MIN (from, to) : from, divisor);
  values[1] = pipsum_value_new (changed == self->upper ? to : MAX (from, to), divisor);
}

static void
on_changed (PipsumConditionView *self, gconstpointer source)
{
  PipsumCondition is;
  PipsumValue values[2];

  if (self->event == NULL)
    return;
  is = read_menus (self);
  read_numbers (self, &is, source, values);
  is.values = values;
  replace (self, self->event, pipsum_event_new (&is));
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PipsumConditionView *self = PIPSUM_CONDITION_VIEW (widget);
  const PipsumEvent *whole = self->state->events[self->letter];
  const char *verb = g_variant_get_string (parameter, NULL);
  g_autoptr (PipsumEvent) another = pipsum_event_suggest (get_first (self));

  if (g_str_equal (verb, "not"))
    replace (self, self->event, pipsum_event_new_not (self->event));
  else if (g_str_equal (verb, "not-all"))
    replace (self, whole, pipsum_event_new_not (whole));
  else if (g_str_equal (verb, "remove"))
    replace (self, self->event, NULL);
  else
    replace (self, whole,
             pipsum_event_new_join (g_str_equal (verb, "and") ? PIPSUM_EVENT_AND : PIPSUM_EVENT_OR,
                                    whole, another));
}

static void
pipsum_condition_view_class_init (PipsumConditionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "condition.edit", "s", on_action);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/condition-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumConditionView, before);
  gtk_widget_class_bind_template_child (widget_class, PipsumConditionView, words);
  gtk_widget_class_bind_template_child (widget_class, PipsumConditionView, subject);
  gtk_widget_class_bind_template_child (widget_class, PipsumConditionView, test);
  gtk_widget_class_bind_template_child (widget_class, PipsumConditionView, against);
  gtk_widget_class_bind_template_child (widget_class, PipsumConditionView, number);
  gtk_widget_class_bind_template_child (widget_class, PipsumConditionView, upper);
  gtk_widget_class_bind_template_child (widget_class, PipsumConditionView, after);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
pipsum_condition_view_init (PipsumConditionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PipsumConditionView *
pipsum_condition_view_new (PipsumDistributionModel *model, PipsumLetter letter,
                           PipsumNotice *notice)
{
  PipsumConditionView *self = g_object_new (PIPSUM_TYPE_CONDITION_VIEW, NULL);

  self->model = model;
  self->state = pipsum_distribution_model_get_state (model);
  self->letter = letter;
  pipsum_spin_set_up (self->number, notice, G_CALLBACK (on_changed), self);
  pipsum_spin_set_up (self->upper, notice, G_CALLBACK (on_changed), self);
  return self;
}
