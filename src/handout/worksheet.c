#include "handout/worksheet.h"

#include <glib/gi18n.h>

#include "core/query/correction.h"
#include "core/query/event-words.h"
#include "core/query/readable-chance.h"
#include "core/query/selection-words.h"
#include "handout/bins.h"
#include "handout/roll-words.h"

/* With more, nobody counts the ways by hand. */
#define MAX_COUNTED_DICE 3

typedef char *(*AnswerFunc) (const PipsumExhibit *exhibit, guint index);

static void
instruct (PipsumHandout *self, const PipsumExhibit *exhibit, PipsumFigureKind figure,
          const char *text)
{
  pipsum_handout_ask (self, exhibit, (PipsumAsking){ text, .figure = figure, .instructs = TRUE });
}

static void
set_task (PipsumHandout *self, const PipsumExhibit *exhibit, PipsumFigureKind figure)
{
  g_autofree char *text = pipsum_handout_dup_instruction (exhibit, figure);

  instruct (self, exhibit, figure, text);
}

/* A line for each roll, after its name if there are several. */
static char *
dup_for_each_roll (const PipsumExhibit *exhibit, AnswerFunc answer)
{
  const guint n_rolls = pipsum_lineup_get_size (exhibit->lineup);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < n_rolls; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Roll %u"), i + 1);
      g_autofree char *text = answer (exhibit, i);

      g_ptr_array_add (lines, n_rolls > 1
                                  ? g_strdup_printf (C_ ("chance", "%1$s: %2$s"), name, text)
                                  : g_steal_pointer (&text));
    }
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}

static void
ask_of_each_roll (PipsumHandout *self, const PipsumExhibit *exhibit, const char *text,
                  AnswerFunc func)
{
  g_autofree char *answer = dup_for_each_roll (exhibit, func);

  pipsum_handout_ask (self, exhibit, (PipsumAsking){ text, .answer = answer });
}

static char *
dup_roll_words (const PipsumExhibit *exhibit, guint index)
{
  return pipsum_distribution_dup_words (pipsum_lineup_get (exhibit->lineup, index));
}

static char *
dup_prediction (const PipsumExhibit *exhibit, guint index)
{
  const PipsumDistribution *distribution = pipsum_lineup_get (exhibit->lineup, index);
  const gint64 mode = pipsum_distribution_get_mode (distribution, NULL);
  g_autoptr (PipsumChance) chance =
      pipsum_distribution_dup_chance (distribution, PIPSUM_RANGE (mode, mode));
  g_autofree char *modes = pipsum_readable_modes (distribution);
  g_autofree char *equation = pipsum_readable_equation (chance, PIPSUM_FORM_PERCENT);
  g_autofree char *mean = pipsum_readable_exactly (pipsum_distribution_get_mean (distribution), 2);

  return g_strdup_printf (_ ("Most likely: %1$s. Chance of such a score: %2$s. Mean: %3$s."), modes,
                          equation, mean);
}

/* The selection as if the roll at @index were the first. It borrows everything. */
static PipsumSelection
put_first (const PipsumExhibit *exhibit, guint index)
{
  PipsumSelection selection = *exhibit->selection;

  selection.rolls[0] = selection.rolls[index];
  return selection;
}

static char *
dup_chance (const PipsumExhibit *exhibit, guint index)
{
  const PipsumSelection selection = put_first (exhibit, index);

  return pipsum_selection_dup_equation (&selection, PIPSUM_FORM_PERCENT);
}

static char *
dup_event_question (const PipsumSelection *selection)
{
  const PipsumScale scale = pipsum_lineup_get_scale (selection->lineup);
  g_autofree char *a = pipsum_event_dup_all_words (selection->a, scale);
  g_autofree char *b =
      selection->b != NULL ? pipsum_event_dup_all_words (selection->b, scale) : NULL;

  if (b == NULL)
    /* Translators: here and in the next, %s is as in "the sum is even". */
    return g_strdup_printf (_ ("What is the chance that %s?"), a);
  if (selection->relation == PIPSUM_RELATION_GIVEN)
    return g_strdup_printf (_ ("You are told that %1$s. What is now the chance that %2$s?"), b, a);
  if (selection->relation == PIPSUM_RELATION_AND)
    return g_strdup (_ ("What is the chance that A and B both happen?"));
  return g_strdup (selection->relation == PIPSUM_RELATION_OR
                       ? _ ("What is the chance that A or B happens, or both?")
                       : _ ("What is the chance of A? What is the chance of B?"));
}

static char *
dup_independence (const PipsumExhibit *exhibit, guint index)
{
  g_autoptr (PipsumTwoWay) ways =
      pipsum_two_way_new (&exhibit->selection->rolls[index], NULL, NULL);

  return g_strdup (pipsum_two_way_is_independent (ways) ? _ ("A and B are independent.")
                                                        : _ ("A and B are not independent."));
}

static void
ask_about_events (PipsumHandout *self, const PipsumExhibit *exhibit)
{
  const PipsumSelection *selection = exhibit->selection;
  const PipsumRange *range = pipsum_selection_get_range (selection);
  g_autofree char *events = pipsum_selection_dup_definitions (selection);
  g_autofree char *question = dup_event_question (selection);
  g_autofree char *working = NULL;

  pipsum_handout_introduce (self, events, FALSE);
  if (exhibit->n_rolls > 0)
    set_task (self, exhibit, PIPSUM_FIGURE_TALLY);
  if (pipsum_exhibit_has_grid (exhibit))
    instruct (self, exhibit, PIPSUM_FIGURE_GRID,
              selection->b != NULL ? _ (
                  "Write the score in each cell. Shade the cells of A, and outline those of B.")
                                   : _ ("Write the score in each cell, and shade the cells of A."));
  else if (range != NULL)
    set_task (self, exhibit, PIPSUM_FIGURE_GRAPH);
  if (pipsum_exhibit_has_two_way (exhibit))
    instruct (self, exhibit, PIPSUM_FIGURE_TWO_WAY, _ ("Count the outcomes of each kind."));
  ask_of_each_roll (self, exhibit, question, dup_chance);
  if (pipsum_exhibit_has_two_way (exhibit))
    ask_of_each_roll (self, exhibit, _ ("Are A and B independent?"), dup_independence);
  if (range == NULL || !pipsum_exhibit_is_on (exhibit, "normal-curve"))
    return;
  working = pipsum_correction_dup_working (exhibit->lineup, range);
  pipsum_handout_ask (
      self, exhibit,
      (PipsumAsking){ _ ("Estimate that chance with the normal curve."), .answer = working });
}

static void
ask_about_scores (PipsumHandout *self, const PipsumExhibit *exhibit)
{
  const PipsumDistribution *first = pipsum_exhibit_get_first (exhibit);
  const gboolean listed = pipsum_bins_single_out (first, PIPSUM_RANGE_NONE);
  const gboolean charted = exhibit->n_rolls > 0 && listed && exhibit->view == PIPSUM_VIEW_EXACTLY
                           && pipsum_lineup_get_size (exhibit->lineup) == 1;

  ask_of_each_roll (self, exhibit,
                    _ ("Which score will come up most often, and why? What will the scores "
                       "average?"),
                    dup_prediction);
  if (exhibit->n_rolls > 0)
    set_task (self, exhibit, PIPSUM_FIGURE_TALLY);
  if (charted)
    pipsum_handout_ask (
        self, exhibit,
        (PipsumAsking){ _ ("Number the upright axis, and draw a bar for each count."),
                        .answer =
                            _ ("These are the chances. A pupil’s bars will differ from them, and "
                               "differ less the more rolls are pooled."),
                        .figure = PIPSUM_FIGURE_GRAPH, .instructs = TRUE });
  else
    set_task (self, exhibit, PIPSUM_FIGURE_GRAPH);
  if (pipsum_exhibit_has_grid (exhibit))
    pipsum_handout_ask (self, exhibit,
                        (PipsumAsking){ _ ("How many cells of the grid does each score have?"),
                                        .figure = PIPSUM_FIGURE_GRID });
  if (exhibit->n_rolls == 0 && listed
      && pipsum_roll_get_n_dice (pipsum_distribution_get_roll (first)) <= MAX_COUNTED_DICE)
    instruct (self, exhibit, PIPSUM_FIGURE_WAYS, _ ("Work out the chance of each score."));
}

static void
ask_about_exhibit (PipsumHandout *self, const PipsumExhibit *exhibit)
{
  const PipsumFigureKind figure = pipsum_exhibit_choose_figure (exhibit);

  if (figure == PIPSUM_FIGURE_TRACK)
    {
      ask_of_each_roll (self, exhibit, _ ("Which horse would you back, and why?"), dup_prediction);
      set_task (self, exhibit, figure);
    }
  else if (figure == PIPSUM_FIGURE_DP_TABLE)
    pipsum_handout_ask (
        self, exhibit,
        (PipsumAsking){ _ ("Fill in the table, one die at a time. How do the numbers for one more "
                           "die follow from those that you have?"),
                        .answer = _ ("For each face of the new die, take the ways for the sum less "
                                     "that face, and add them up."),
                        .figure = figure });
  else if (exhibit->selection != NULL)
    ask_about_events (self, exhibit);
  else
    ask_about_scores (self, exhibit);
}

PipsumHandout *
pipsum_handout_new_for_setup (GVariant *setup, const PipsumLineup *counted,
                              PipsumHandoutChoices choices, PipsumProgress *progress,
                              GError **error)
{
  g_autoptr (PipsumExhibit) exhibit =
      pipsum_exhibit_new (setup, choices.n_rolls, counted, progress, error);
  g_autofree char *rolls = NULL;
  PipsumHandout *self;
  gboolean compared;

  if (exhibit == NULL)
    return NULL;
  rolls = dup_for_each_roll (exhibit, dup_roll_words);
  compared = pipsum_lineup_get_size (exhibit->lineup) > 1;
  self = pipsum_handout_new (compared ? _ ("Rolls compared") : rolls, choices.answers);
  if (compared)
    pipsum_handout_introduce (self, rolls, FALSE);
  ask_about_exhibit (self, exhibit);
  return self;
}
