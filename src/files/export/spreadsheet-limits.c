#include "files/export/spreadsheet-limits.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

#define MAX_DIGITS 15
#define MAX_WHOLE G_GINT64_CONSTANT (999999999999999)
#define MAX_EXPONENT 308
#define MIN_EXPONENT (-307)
#define MAX_CELL_CHARACTERS 32767
#define MAX_ROWS 1048576
/* Chances are least at the ends of a range, unless odd dice leave troughs inside it. Those are
 * looked for at no more than this many evenly spaced rows. */
#define MAX_PROBES 1000
/* Above the error of a double in the logarithm of the largest count, which is about 10⁷. */
#define LOG_MARGIN 1e-7

static double
get_log_outcomes (const PipsumDistribution *distribution)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  double total = 0;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    total += dice->count * log10 ((double) dice->weight);
  return total;
}

static gsize
count_digits (double logarithm)
{
  return (gsize) (MAX (logarithm, 0) + LOG_MARGIN) + 1;
}

gsize
pipsum_sheet_count_outcomes_digits (const PipsumDistribution *distribution)
{
  return count_digits (get_log_outcomes (distribution));
}

gsize
pipsum_sheet_count_ways_digits (const PipsumDistribution *distribution, PipsumRange range)
{
  if (pipsum_distribution_find_rows (distribution, range, NULL) == 0)
    return 1;
  return count_digits (pipsum_distribution_get_log_peak (distribution, PIPSUM_VIEW_EXACTLY, range)
                       + get_log_outcomes (distribution));
}

static PipsumSpreadsheetLoss
get_ways_loss (const PipsumDistribution *distribution, PipsumRange range)
{
  const gsize digits = pipsum_sheet_count_ways_digits (distribution, range);

  /* Rounded counts are written with no more digits than a spreadsheet keeps. */
  if (!pipsum_distribution_is_exact (distribution))
    return digits > MAX_EXPONENT ? PIPSUM_LOSS_DIGITS : PIPSUM_LOSS_NONE;
  if (digits > MAX_CELL_CHARACTERS)
    return PIPSUM_LOSS_DIGITS | PIPSUM_LOSS_CELLS;
  return digits > MAX_DIGITS ? PIPSUM_LOSS_DIGITS : PIPSUM_LOSS_NONE;
}

/* Of @n_rows under a header, whose sums run over @sums. */
static PipsumSpreadsheetLoss
get_sums_loss (gsize n_rows, PipsumRange sums)
{
  return (n_rows + 1 > MAX_ROWS ? PIPSUM_LOSS_ROWS : PIPSUM_LOSS_NONE)
         | (sums.from < -MAX_WHOLE || sums.to > MAX_WHOLE ? PIPSUM_LOSS_DIGITS : PIPSUM_LOSS_NONE);
}

static gsize
get_probed_row (gsize probe, gsize n_rows)
{
  return n_rows <= MAX_PROBES ? probe : probe * (n_rows - 1) / (MAX_PROBES - 1);
}

static gboolean
has_tiny_chance (const PipsumDistribution *distribution, PipsumRange range)
{
  gsize first;
  const gsize n_rows = pipsum_distribution_find_rows (distribution, range, &first);

  if (pipsum_sheet_count_outcomes_digits (distribution) <= -MIN_EXPONENT)
    return FALSE;

  for (gsize i = 0; i < MIN (n_rows, MAX_PROBES); i++)
    {
      const gint64 sum =
          pipsum_distribution_get_sum (distribution, first + get_probed_row (i, n_rows));

      if (pipsum_distribution_get_log (distribution, PIPSUM_RANGE (sum, sum)) < MIN_EXPONENT)
        return TRUE;
    }
  return FALSE;
}

PipsumSpreadsheetLoss
pipsum_sheet_get_loss (const PipsumSheet *self)
{
  gsize first;
  const gsize n_rows = pipsum_lineup_find_rows (self->lineup, self->range, &first);
  PipsumSpreadsheetLoss loss;
  PipsumRange scores;

  if (n_rows == 0)
    return PIPSUM_LOSS_NONE;

  scores = PIPSUM_RANGE (pipsum_lineup_get_sum (self->lineup, first),
                         pipsum_lineup_get_sum (self->lineup, first + n_rows - 1));
  loss = get_sums_loss (n_rows, pipsum_scale_convert (pipsum_lineup_get_scale (self->lineup),
                                                      scores, PIPSUM_SCALE_WHOLE));
  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      const PipsumDistribution *distribution = pipsum_lineup_get (self->lineup, i);

      loss |= get_ways_loss (distribution, self->range);
      if (has_tiny_chance (distribution, self->range))
        loss |= PIPSUM_LOSS_TINY;
    }
  return loss;
}

static gboolean
has_tiny_expected (const PipsumExperimentSheet *sheet, gsize n_rows)
{
  const guint64 n_rolls = pipsum_tally_get_n_rolls (sheet->tally);

  for (gsize i = 0; n_rolls > 0 && i < MIN (n_rows, MAX_PROBES); i++)
    {
      const gint64 sum = pipsum_experiment_sheet_get_sum (sheet, get_probed_row (i, n_rows));
      const double chance =
          pipsum_distribution_get_log (sheet->distribution, PIPSUM_RANGE (sum, sum));

      if (chance + log10 ((double) n_rolls) < MIN_EXPONENT)
        return TRUE;
    }
  return FALSE;
}

PipsumSpreadsheetLoss
pipsum_experiment_sheet_get_loss (const PipsumExperimentSheet *self)
{
  const gsize n_rows = pipsum_experiment_sheet_get_n_rows (self);

  if (n_rows == 0)
    return PIPSUM_LOSS_NONE;
  return get_sums_loss (n_rows, PIPSUM_RANGE (pipsum_experiment_sheet_get_sum (self, 0),
                                              pipsum_experiment_sheet_get_sum (self, n_rows - 1)))
         | (has_tiny_expected (self, n_rows) ? PIPSUM_LOSS_TINY : PIPSUM_LOSS_NONE);
}

char *
pipsum_spreadsheet_loss_describe (PipsumSpreadsheetLoss loss)
{
  static const struct
  {
    PipsumSpreadsheetLoss loss;
    const char *sentence;
  } sentences[] = {
    { PIPSUM_LOSS_DIGITS,
      N_ ("A spreadsheet will not keep numbers of more than 15 digits exact.") },
    { PIPSUM_LOSS_TINY, N_ ("A spreadsheet will turn numbers under 10⁻³⁰⁷ into text or 0.") },
    { PIPSUM_LOSS_CELLS, N_ ("A spreadsheet may cut off counts of more than 32,767 digits.") },
    { PIPSUM_LOSS_ROWS, N_ ("A spreadsheet may open only the first 1,048,576 rows.") },
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (loss & sentences[i].loss)
      g_string_append_printf (text, "%s ", _ (sentences[i].sentence));
  g_string_append (text, _ ("The file itself loses nothing."));
  return g_string_free (text, FALSE);
}

gboolean
pipsum_locale_has_decimal_comma (void)
{
  return g_str_equal (nl_langinfo (RADIXCHAR), ",");
}
