#include "ui/distribution/sum-list.h"

#include <glib/gi18n.h>

#include "core/query/label.h"
#include "core/query/readable-chance.h"
#include "ui/distribution/range-selection.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/drawing.h"

#define SINGLE_COLUMNS 5
/* The first of the two that are about events, when there are any. */
#define EVENT_COLUMN 3
/* Counts are shortened sooner in a window under this many ems wide. */
#define NARROW_EMS 70
#define WAYS_DIGITS 12
#define NARROW_WAYS_DIGITS 7

struct _PipsumSumList
{
  PipsumNumberList parent_instance;

  const PipsumDistributionState *state;
  PipsumRangeSelection *selection; /* the list holds it */
  gboolean had_events;
};

G_DEFINE_FINAL_TYPE (PipsumSumList, pipsum_sum_list, PIPSUM_TYPE_NUMBER_LIST)

/* Whether the running chances give way to the ways in the events. */
static gboolean
shows_events (const PipsumSumList *self)
{
  const PipsumSelection *selection = self->state->selection;

  return pipsum_lineup_get_size (selection->lineup) == 1
         && pipsum_distribution_is_exact (pipsum_lineup_get (selection->lineup, 0))
         && (selection->b != NULL || selection->a->need != PIPSUM_NEED_SCORE);
}

static const char *
get_event_title (const PipsumSelection *selection, guint column)
{
  if (selection->relation == PIPSUM_RELATION_GIVEN)
    return column == EVENT_COLUMN ? _ ("In B") : _ ("Given B");
  if (column == EVENT_COLUMN)
    return _ ("In A");
  return selection->b != NULL ? _ ("In B") : _ ("Not in A");
}

static char *
dup_title (PipsumNumberList *list, guint column)
{
  const char *const titles[SINGLE_COLUMNS] = { NULL, _ ("Ways"), _ ("Exactly"), _ ("At Least"),
                                               _ ("At Most") };
  const PipsumSumList *self = PIPSUM_SUM_LIST (list);
  const PipsumLineup *lineup = self->state->lineup;
  const PipsumView view = self->state->view;

  if (column >= EVENT_COLUMN && shows_events (self))
    return g_strdup (get_event_title (self->state->selection, column));
  if (column == 0 && (pipsum_lineup_get_size (lineup) == 1 || view == PIPSUM_VIEW_EXACTLY))
    return g_strdup (pipsum_lineup_get_scale (lineup).noun);
  if (pipsum_lineup_get_size (lineup) == 1)
    return g_strdup (titles[column]);
  if (column == 0)
    return g_strdup (titles[2 + view]);
  return pipsum_lineup_dup_label (lineup, column - 1, 14);
}

static int
get_ways_digits (GtkWidget *list)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (list)));

  return width > 0 && width < NARROW_EMS * pipsum_widget_get_em (list) ? NARROW_WAYS_DIGITS
                                                                       : WAYS_DIGITS;
}

static char *
dup_event_text (PipsumSumList *self, guint column, gint64 sum)
{
  const PipsumFinding *finding = &self->state->selection->rolls[0];
  const gboolean given = self->state->selection->relation == PIPSUM_RELATION_GIVEN;
  const gboolean second = column > EVENT_COLUMN;
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) all = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumChance) chance = NULL;

  pipsum_subset_count_score (given || (second && finding->b != NULL) ? finding->b : finding->a, sum,
                             &ways);
  if (second && finding->b == NULL)
    {
      pipsum_distribution_count_ways (pipsum_subset_get_distribution (finding->a),
                                      PIPSUM_RANGE (sum, sum), &all);
      mpz_sub (&ways, &all, &ways);
    }
  if (!second || !given)
    return pipsum_readable_count (&ways, get_ways_digits (GTK_WIDGET (self)));
  if (finding->chance == NULL)
    return g_strdup ("—");
  chance = pipsum_chance_new (&ways, pipsum_chance_get_outcomes (finding->chance));
  return pipsum_readable_chance (chance, self->state->form);
}

static char *
dup_text (PipsumNumberList *list, guint column, guint row)
{
  const PipsumSumList *self = PIPSUM_SUM_LIST (list);
  const PipsumLineup *lineup = self->state->lineup;
  const gint64 sum = pipsum_lineup_get_sum (lineup, row);
  const gboolean comparing = pipsum_lineup_get_size (lineup) > 1;
  const PipsumView view = comparing ? self->state->view : (PipsumView) (MAX (column, 2) - 2);
  const gboolean of_events = column >= EVENT_COLUMN && shows_events (self);
  g_autoptr (PipsumChance) chance = NULL;

  if (column == 0)
    return pipsum_scale_dup_score (pipsum_lineup_get_scale (lineup), sum);
  if (pipsum_secrets_hide (self->state->secrets, of_events
                                                     ? PIPSUM_SECRET (PIPSUM_TOPIC_EVENT_WAYS, sum)
                                                     : PIPSUM_SECRET (view, sum)))
    return g_strdup (PIPSUM_HIDDEN);
  if (of_events)
    return dup_event_text (PIPSUM_SUM_LIST (list), column, sum);
  chance = pipsum_distribution_dup_chance (pipsum_lineup_get (lineup, comparing ? column - 1 : 0),
                                           pipsum_range_for_view (view, sum));
  if (column == 1 && !comparing)
    return pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS,
                                         get_ways_digits (GTK_WIDGET (list)));
  return pipsum_readable_chance (chance, self->state->form);
}

static void
reveal_row (PipsumNumberList *list, guint row)
{
  const PipsumSumList *self = PIPSUM_SUM_LIST (list);
  const gint64 sum = pipsum_lineup_get_sum (self->state->lineup, row);
  const gboolean all_views =
      pipsum_lineup_get_size (self->state->lineup) == 1 && !shows_events (self);
  PipsumAnswers *answers = pipsum_pane_get_answers (list);

  for (PipsumView view = PIPSUM_VIEW_EXACTLY; view <= PIPSUM_VIEW_AT_MOST; view++)
    if (all_views || view == (shows_events (self) ? PIPSUM_VIEW_EXACTLY : self->state->view))
      pipsum_answers_reveal (answers, PIPSUM_SECRET (view, sum));
  if (shows_events (self))
    pipsum_answers_reveal (answers, PIPSUM_SECRET (PIPSUM_TOPIC_EVENT_WAYS, sum));
}

static void
refresh (PipsumSumList *self)
{
  const PipsumLineup *lineup = self->state->lineup;
  const guint size = pipsum_lineup_get_size (lineup);
  const guint n_rows = (guint) pipsum_lineup_get_n_rows (lineup);

  pipsum_number_list_refresh (PIPSUM_NUMBER_LIST (self), size > 1 ? 1 + size : SINGLE_COLUMNS,
                              n_rows, (n_rows - 1) / 2);
}

static void
follow_selection (PipsumSumList *self)
{
  const PipsumRange selection = self->state->selection->range;
  gsize first = 0;
  const gsize n_rows = pipsum_lineup_find_rows (self->state->lineup, selection, &first);
  PipsumRange rows = PIPSUM_RANGE (first, first + MAX (n_rows, 1) - 1);

  if (self->had_events || shows_events (self))
    refresh (self);
  self->had_events = shows_events (self);
  if (pipsum_range_is_empty (selection))
    return;
  /* Of a range that is open at one end, it is the other that matters. */
  if (selection.to == PIPSUM_OPEN_ABOVE && selection.from != PIPSUM_OPEN_BELOW)
    rows.to = rows.from;
  else if (selection.from == PIPSUM_OPEN_BELOW && selection.to != PIPSUM_OPEN_ABOVE)
    rows.from = rows.to;
  pipsum_number_list_reveal (PIPSUM_NUMBER_LIST (self), rows,
                             !pipsum_range_selection_is_choosing (self->selection));
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumSumList *self = PIPSUM_SUM_LIST (pane);
  PipsumDistributionModel *model = pipsum_workspace_get_distribution (workspace);
  PipsumNumberList *list = PIPSUM_NUMBER_LIST (self);
  g_autoptr (PipsumRangeSelection) selection =
      pipsum_range_selection_new (model, pipsum_number_list_get_rows (list));

  self->state = pipsum_distribution_model_get_state (model);
  self->selection = selection;
  pipsum_number_list_set_up (list, GTK_SELECTION_MODEL (selection), _ ("List of scores"));
  pipsum_cover_rows (list, reveal_row);
  pipsum_follow (self, model, "recounted revealed notify::form notify::view", G_CALLBACK (refresh));
  pipsum_follow (self, model, "selection-changed", G_CALLBACK (follow_selection));
}

static void
pipsum_sum_list_class_init (PipsumSumListClass *klass)
{
  PIPSUM_NUMBER_LIST_CLASS (klass)->dup_title = dup_title;
  PIPSUM_NUMBER_LIST_CLASS (klass)->dup_text = dup_text;
  PIPSUM_PANE_CLASS (klass)->attach = attach;
}

static void
pipsum_sum_list_init (PipsumSumList *self)
{
}
