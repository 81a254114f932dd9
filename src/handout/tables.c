#include "handout/tables.h"

#include <glib/gi18n.h>

#include "core/dice/notation.h"
#include "core/query/first-home.h"
#include "core/query/readable-chance.h"
#include "experiment/horses.h"
#include "handout/bins.h"

#define COUNT_DIGITS 9
#define MAX_RACE_SECONDS 0.5

static PipsumFigure *
start_table (const char *const *headings, guint wide)
{
  PipsumFigure *table = pipsum_table_figure_new (g_strv_length ((GStrv) headings), wide);

  for (; *headings != NULL; headings++)
    pipsum_table_figure_add (table, g_strdup (*headings));
  return table;
}

static char *
dup_ways (const PipsumChance *chance)
{
  return pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, COUNT_DIGITS);
}

static char *
dup_percent (const PipsumChance *chance)
{
  return pipsum_readable_chance (chance, PIPSUM_FORM_PERCENT);
}

/* How often @chance, which has exact counts, is expected in @n_rolls; or else by how much
 * @observed passes that. */
static char *
dup_expected (const PipsumChance *chance, guint64 n_rolls, const guint64 *observed)
{
  g_auto (PipsumRational) times = PIPSUM_RATIONAL_INIT;

  mpz_mul_ui (mpq_numref (&times), pipsum_chance_get_ways (chance), n_rolls);
  mpq_set_den (&times, pipsum_chance_get_outcomes (chance));
  if (observed != NULL)
    {
      mpq_neg (&times, &times);
      mpz_addmul_ui (mpq_numref (&times), mpq_denref (&times), *observed);
    }
  mpq_canonicalize (&times);
  return pipsum_readable_rational (&times, 1);
}

static PipsumRange
get_selected (const PipsumExhibit *exhibit)
{
  return exhibit->selection != NULL ? pipsum_selection_get_shown (exhibit->selection)
                                    : PIPSUM_RANGE_NONE;
}

static char *
dup_bin_name (const PipsumExhibit *exhibit, PipsumRange bin)
{
  const gboolean open = bin.from == PIPSUM_OPEN_BELOW || bin.to == PIPSUM_OPEN_ABOVE;

  return (open ? pipsum_scale_dup_range
               : pipsum_scale_dup_scores) (pipsum_lineup_get_scale (exhibit->lineup), bin);
}

static const char *
get_noun (const PipsumExhibit *exhibit)
{
  return pipsum_distribution_get_scale (pipsum_exhibit_get_first (exhibit)).noun;
}

gboolean
pipsum_tally_is_of_events (const PipsumExhibit *exhibit)
{
  const PipsumSelection *selection = exhibit->selection;

  return selection != NULL
         && (selection->a->need != PIPSUM_NEED_SCORE
             || (selection->b != NULL && selection->b->need != PIPSUM_NEED_SCORE)
             || !pipsum_bins_single_out (pipsum_exhibit_get_first (exhibit),
                                         get_selected (exhibit)));
}

/* Takes @name and @chance. */
static void
add_tally (PipsumFigure *table, const PipsumExhibit *exhibit, gboolean solved, char *name,
           PipsumChance *chance)
{
  pipsum_table_figure_add (table, name);
  pipsum_table_figure_add (table, solved ? dup_ways (chance) : NULL);
  if (solved)
    pipsum_table_figure_add (table, dup_percent (chance));
  pipsum_table_figure_add (table, solved ? dup_expected (chance, exhibit->n_rolls, NULL) : NULL);
  pipsum_chance_free (chance);
}

static void
tally_events (PipsumFigure *table, const PipsumExhibit *exhibit, gboolean solved)
{
  const char *const names[2][2] = { { _ ("A and B"), _ ("A only") },
                                    { _ ("B only"), _ ("Neither") } };
  const PipsumFinding *finding = &exhibit->selection->rolls[0];
  /* With A in the place of a missing B, the totals of the rows are those of A and of the rest. */
  const PipsumFinding alone = { finding->a, finding->a, finding->a };
  g_autoptr (PipsumTwoWay) ways =
      pipsum_two_way_new (finding->b != NULL ? finding : &alone, NULL, NULL);

  for (int a = 0; a < 2; a++)
    if (finding->b == NULL)
      add_tally (table, exhibit, solved, g_strdup (a == 0 ? "A" : _ ("Not A")),
                 pipsum_chance_new (&ways->ways[a][2], &ways->ways[2][2]));
    else
      for (int b = 0; b < 2; b++)
        add_tally (table, exhibit, solved, g_strdup (names[a][b]),
                   pipsum_chance_new (&ways->ways[a][b], &ways->ways[2][2]));
}

PipsumFigure *
pipsum_tally_table_new (const PipsumExhibit *exhibit, gboolean solved)
{
  const PipsumDistribution *distribution = pipsum_exhibit_get_first (exhibit);
  const gboolean events = pipsum_tally_is_of_events (exhibit);
  const char *noun = events ? "" : get_noun (exhibit);
  g_autoptr (GArray) bins = pipsum_bins_new (distribution, get_selected (exhibit));
  PipsumFigure *table =
      solved ? start_table (
          (const char *[]){ noun, _ ("Ways"), _ ("Chance"), _ ("Expected"), NULL }, 0)
             : start_table ((const char *[]){ noun, _ ("Tally"), _ ("Count"), NULL }, 1);

  if (events)
    tally_events (table, exhibit, solved);
  for (guint i = 0; !events && i < bins->len; i++)
    {
      const PipsumRange bin = g_array_index (bins, PipsumRange, i);

      add_tally (table, exhibit, solved, dup_bin_name (exhibit, bin),
                 pipsum_distribution_dup_chance (distribution, bin));
    }
  return table;
}

PipsumFigure *
pipsum_counts_table_new (const PipsumExhibit *exhibit, gboolean solved)
{
  const PipsumDistribution *first = pipsum_exhibit_get_first (exhibit);
  const guint64 n_rolls = pipsum_tally_get_n_rolls (exhibit->counts);
  g_autoptr (PipsumDistribution) alone = pipsum_distribution_dup_alone (first);
  g_autoptr (GArray) bins = pipsum_bins_new (alone, PIPSUM_RANGE_NONE);
  PipsumFigure *table =
      start_table ((const char *[]){ get_noun (exhibit), _ ("Observed"), _ ("Expected"),
                                     C_ ("observed less expected", "Difference"), NULL },
                   0);

  for (guint i = 0; i < bins->len; i++)
    {
      const PipsumRange bin = g_array_index (bins, PipsumRange, i);
      const guint64 observed = pipsum_tally_count_range (exhibit->counts, bin);
      g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (alone, bin);

      pipsum_table_figure_add (
          table, pipsum_scale_dup_scores (pipsum_distribution_get_scale (alone), bin));
      pipsum_table_figure_add (table, pipsum_readable_sum ((gint64) observed));
      pipsum_table_figure_add (table, solved ? dup_expected (chance, n_rolls, NULL) : NULL);
      pipsum_table_figure_add (table, solved ? dup_expected (chance, n_rolls, &observed) : NULL);
    }
  return table;
}

PipsumFigure *
pipsum_ways_table_new (const PipsumExhibit *exhibit, gboolean solved)
{
  const PipsumDistribution *distribution = pipsum_exhibit_get_first (exhibit);
  g_autoptr (GArray) bins = pipsum_bins_new (distribution, get_selected (exhibit));
  PipsumFigure *table =
      start_table ((const char *[]){ get_noun (exhibit), _ ("Ways"), _ ("Chance"), NULL }, 0);

  for (guint i = 0; i < bins->len; i++)
    {
      const PipsumRange bin = g_array_index (bins, PipsumRange, i);
      g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (distribution, bin);

      pipsum_table_figure_add (table, dup_bin_name (exhibit, bin));
      pipsum_table_figure_add (table, solved ? dup_ways (chance) : NULL);
      pipsum_table_figure_add (table, solved ? dup_percent (chance) : NULL);
    }
  return table;
}

PipsumFigure *
pipsum_two_way_table_new (const PipsumExhibit *exhibit, gboolean solved)
{
  const char *const names[] = { "A", _ ("Not A"), _ ("Total") };
  g_autoptr (PipsumTwoWay) ways = pipsum_two_way_new (&exhibit->selection->rolls[0], NULL, NULL);
  PipsumFigure *table =
      start_table ((const char *[]){ "", "B", _ ("Not B"), _ ("Total"), NULL }, 0);

  for (guint row = 0; row < G_N_ELEMENTS (names); row++)
    {
      pipsum_table_figure_add (table, g_strdup (names[row]));
      for (guint column = 0; column < G_N_ELEMENTS (names); column++)
        pipsum_table_figure_add (
            table, solved ? pipsum_readable_count (&ways->ways[row][column], COUNT_DIGITS) : NULL);
    }
  return table;
}

PipsumFigure *
pipsum_dp_table_new (const PipsumExhibit *exhibit, gboolean solved)
{
  const PipsumDice *dice = pipsum_roll_get_first_dice (
      pipsum_distribution_get_roll (pipsum_exhibit_get_first (exhibit)));
  const guint n_sums = dice->count * dice->n_sides;
  PipsumFigure *table = pipsum_table_figure_new (n_sums + 1, 0);

  pipsum_table_figure_add (table, g_strdup (_ ("Sum")));
  for (guint sum = 1; sum <= n_sums; sum++)
    pipsum_table_figure_add (table, pipsum_readable_sum (sum));
  for (guint n = 1; n <= dice->count; n++)
    {
      g_autoptr (PipsumRoll) roll = pipsum_roll_new_plain (n, dice->n_sides, NULL);
      g_autoptr (PipsumDistribution) row = pipsum_distribution_new (roll, NULL, NULL);
      g_autofree char *count = pipsum_readable_integer (n);

      pipsum_table_figure_add (table, g_strdup_printf (ngettext ("%s die", "%s dice", n), count));
      for (guint sum = 1; sum <= n_sums; sum++)
        {
          g_autoptr (PipsumChance) chance =
              pipsum_distribution_dup_chance (row, PIPSUM_RANGE (sum, sum));

          pipsum_table_figure_add (table, solved ? dup_ways (chance) : NULL);
        }
    }
  return table;
}

PipsumFigure *
pipsum_race_table_new (const PipsumExhibit *exhibit)
{
  const PipsumDistribution *distribution = pipsum_exhibit_get_first (exhibit);
  g_autoptr (GPtrArray) wins = NULL;
  PipsumFigure *table;
  PipsumLanes lanes;

  pipsum_lanes_init (&lanes, distribution, NULL);
  if (pipsum_distribution_is_exact (distribution)
      && pipsum_first_home_estimate (distribution, exhibit->race_length) <= MAX_RACE_SECONDS)
    wins = pipsum_first_home_compute (distribution, lanes.scores, lanes.count, exhibit->race_length,
                                      NULL, NULL);
  table = start_table ((const char *[]){ _ ("Horse"), _ ("Chance to move"),
                                         wins != NULL ? _ ("Chance to win") : NULL, NULL },
                       0);
  for (guint i = 0; i < lanes.count; i++)
    {
      const PipsumRange score = PIPSUM_RANGE (lanes.scores[i], lanes.scores[i]);
      g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (distribution, score);

      pipsum_table_figure_add (table, dup_bin_name (exhibit, score));
      pipsum_table_figure_add (table, dup_percent (chance));
      if (wins != NULL)
        pipsum_table_figure_add (table, dup_percent (wins->pdata[i]));
    }
  return table;
}
