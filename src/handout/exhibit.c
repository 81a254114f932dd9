#include "handout/exhibit.h"

#include "core/dice/notation.h"
#include "experiment/horses.h"
#include "handout/figure.h"

#define MAX_THROWN_DICE 10
#define MAX_THROWN_SIDES 100
#define MAX_DP_SUMS 24
#define USUAL_RACE_LENGTH 10

static const char *
get_word (GVariant *setup, const char *name, const char *otherwise)
{
  g_variant_lookup (setup, name, "&s", &otherwise);
  return otherwise;
}

/* The place in @words of the value of @name, or 0. */
static int
find_word (GVariant *setup, const char *name, const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_str_equal (get_word (setup, name, ""), words[i]))
      return i;
  return 0;
}

static gboolean
says (const PipsumExhibit *self, const char *name, const char *word)
{
  return g_str_equal (get_word (self->setup, name, ""), word);
}

gboolean
pipsum_exhibit_is_on (const PipsumExhibit *self, const char *name)
{
  gboolean on = FALSE;

  return g_variant_lookup (self->setup, name, "b", &on) && on;
}

/* Whether a pupil could throw it. */
static gboolean
is_handy (const PipsumRoll *roll)
{
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    {
      if (dice->inner != NULL || dice->n_sides > MAX_THROWN_SIDES)
        return FALSE;
      for (guint i = 0; i < dice->n_sides; i++)
        if (dice->sides[i].weight != dice->sides[0].weight)
          return FALSE;
    }
  return pipsum_roll_get_n_dice (roll) <= MAX_THROWN_DICE;
}

static PipsumLineup *
count_rolls (GVariant *setup, const PipsumLineup *previous, PipsumProgress *progress,
             GError **error)
{
  const gboolean mean = g_str_equal (get_word (setup, "score", ""), "mean");
  g_autofree const char **names = NULL;
  g_autoptr (GPtrArray) rolls = NULL;

  g_variant_lookup (setup, "rolls", "^a&s", &names);
  rolls = pipsum_roll_parse_all (names, error);
  if (rolls == NULL)
    return NULL;
  return (mean ? pipsum_lineup_new_means : pipsum_lineup_new) (
      (const PipsumRoll *const *) rolls->pdata, rolls->len, previous, progress, error);
}

static PipsumSelection *
count_events (GVariant *setup, const PipsumLineup *lineup, PipsumProgress *progress)
{
  static const char *const relations[] = { "each", "and", "or", "given", NULL };
  g_autoptr (PipsumEvent) a =
      pipsum_event_parse (get_word (setup, "event-a", ""), NULL, NULL, NULL);
  g_autoptr (PipsumEvent) b =
      pipsum_event_parse (get_word (setup, "event-b", ""), NULL, NULL, NULL);

  return a != NULL ? pipsum_selection_new (lineup, a, b, find_word (setup, "relation", relations),
                                           progress, NULL)
                   : NULL;
}

PipsumExhibit *
pipsum_exhibit_new (GVariant *setup, guint n_rolls, const PipsumLineup *previous,
                    PipsumProgress *progress, GError **error)
{
  static const char *const views[] = { "exactly", "at-least", "at-most", NULL };
  PipsumLineup *lineup = count_rolls (setup, previous, progress, error);
  g_autoptr (PipsumExhibit) self = NULL;

  if (lineup == NULL)
    return NULL;
  self = g_new (PipsumExhibit, 1);
  *self = (PipsumExhibit){ g_variant_ref (setup), lineup, count_events (setup, lineup, progress),
                           find_word (setup, "view", views), USUAL_RACE_LENGTH };
  g_variant_lookup (setup, "race-length", "u", &self->race_length);
  self->race_length = CLAMP (self->race_length, 1, PIPSUM_MAX_RACE_LENGTH);
  if (is_handy (pipsum_distribution_get_roll (pipsum_exhibit_get_first (self))))
    self->n_rolls = n_rolls;
  return pipsum_progress_check (progress, error) ? g_steal_pointer (&self) : NULL;
}

void
pipsum_exhibit_free (PipsumExhibit *self)
{
  g_variant_unref (self->setup);
  g_clear_pointer (&self->selection, pipsum_selection_unref);
  pipsum_lineup_unref (self->lineup);
  g_free (self);
}

gboolean
pipsum_exhibit_has_grid (const PipsumExhibit *self)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (pipsum_exhibit_get_first (self));

  return pipsum_grid_fits_paper (roll)
         && (pipsum_exhibit_is_on (self, "outcomes") || pipsum_roll_get_n_dice (roll) == 2);
}

gboolean
pipsum_exhibit_has_two_way (const PipsumExhibit *self)
{
  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    if (!pipsum_distribution_is_exact (pipsum_lineup_get (self->lineup, i)))
      return FALSE;
  return self->selection != NULL && self->selection->b != NULL;
}

static PipsumFigureKind
choose_for_algorithm (const PipsumExhibit *self)
{
  static const char *const tabular[] = { "table", "two-rows", "one-array", NULL };
  const PipsumRoll *roll = pipsum_distribution_get_roll (pipsum_exhibit_get_first (self));

  return g_strv_contains (tabular, get_word (self->setup, "method", "table"))
                 && g_str_equal (get_word (self->setup, "mistake", "none"), "none")
                 && pipsum_roll_is_plain (roll) && pipsum_roll_get_span (roll).to <= MAX_DP_SUMS
             ? PIPSUM_FIGURE_DP_TABLE
             : PIPSUM_FIGURE_NONE;
}

static PipsumFigureKind
choose_for_experiment (const PipsumExhibit *self)
{
  const gboolean exact = pipsum_distribution_is_exact (pipsum_exhibit_get_first (self));
  PipsumLanes lanes;

  if (says (self, "experiment-view", "race"))
    return pipsum_lanes_init (&lanes, pipsum_exhibit_get_first (self), NULL) ? PIPSUM_FIGURE_TRACK
                                                                             : PIPSUM_FIGURE_NONE;
  if (self->counts != NULL)
    return exact ? PIPSUM_FIGURE_COUNTS : PIPSUM_FIGURE_NONE;
  if (says (self, "predict", "shape"))
    return PIPSUM_FIGURE_GRAPH;
  return self->n_rolls > 0 && !says (self, "predict", "hands") ? PIPSUM_FIGURE_TALLY
                                                               : PIPSUM_FIGURE_NONE;
}

static PipsumFigureKind
choose_for_distribution (const PipsumExhibit *self)
{
  if (says (self, "details", "table") && pipsum_exhibit_has_two_way (self))
    return PIPSUM_FIGURE_TWO_WAY;
  if (pipsum_exhibit_has_grid (self)
      && (self->selection != NULL || pipsum_exhibit_is_on (self, "outcomes")))
    return PIPSUM_FIGURE_GRID;
  return self->selection == NULL || pipsum_exhibit_is_on (self, "normal-curve")
             ? PIPSUM_FIGURE_GRAPH
             : PIPSUM_FIGURE_NONE;
}

PipsumFigureKind
pipsum_exhibit_choose_figure (const PipsumExhibit *self)
{
  if (says (self, "page", "algorithm"))
    return choose_for_algorithm (self);
  return says (self, "page", "experiment") ? choose_for_experiment (self)
                                           : choose_for_distribution (self);
}
