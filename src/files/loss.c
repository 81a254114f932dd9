/* What spreadsheets cannot hold. They keep numbers in doubles; the limits on rows and cells are
 * those that Excel documents. */

#include "files/sheet.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "files/extent.h"

#define MAX_DIGITS 15
#define MAX_WHOLE G_GINT64_CONSTANT (999999999999999)
#define MAX_EXPONENT 308
#define MIN_EXPONENT (-307)
#define MAX_CELL_CHARACTERS 32767
#define MAX_ROWS 1048576
/* Chances are least at the ends of a range, unless odd dice leave troughs inside it. Those are
 * looked for at no more than this many evenly spaced rows. */
#define MAX_PROBES 1000

static PipsumLoss
get_ways_loss (const PipsumDistribution *distribution, PipsumRange range)
{
  const gsize digits = pipsum_extent_get_ways_digits (distribution, range);

  /* Rounded counts are written with no more digits than a spreadsheet keeps. */
  if (!pipsum_distribution_is_exact (distribution))
    return digits > MAX_EXPONENT ? PIPSUM_LOSS_DIGITS : PIPSUM_LOSS_NONE;
  if (digits > MAX_CELL_CHARACTERS)
    return PIPSUM_LOSS_DIGITS | PIPSUM_LOSS_CELLS;
  return digits > MAX_DIGITS ? PIPSUM_LOSS_DIGITS : PIPSUM_LOSS_NONE;
}

static gboolean
has_tiny_chance (const PipsumDistribution *distribution, PipsumRange range)
{
  gsize first;
  const gsize n_rows = pipsum_distribution_find_rows (distribution, range, &first);
  const gsize n_probes = MIN (n_rows, MAX_PROBES);

  if (pipsum_extent_get_outcomes_digits (distribution) <= -MIN_EXPONENT)
    return FALSE;

  for (gsize i = 0; i < n_probes; i++)
    {
      const gsize row = first + i * (n_rows - 1) / MAX (n_probes - 1, 1);
      const gint64 sum = pipsum_distribution_get_sum (distribution, row);

      if (pipsum_distribution_get_log (distribution, PIPSUM_RANGE (sum, sum)) < MIN_EXPONENT)
        return TRUE;
    }
  return FALSE;
}

PipsumLoss
pipsum_sheet_get_loss (const PipsumSheet *self)
{
  gsize first;
  const gsize n_rows = pipsum_lineup_find_rows (self->lineup, self->range, &first);
  PipsumLoss loss = PIPSUM_LOSS_NONE;

  if (n_rows == 0)
    return loss;

  if (n_rows + 1 > MAX_ROWS)
    loss |= PIPSUM_LOSS_ROWS;
  if (pipsum_lineup_get_sum (self->lineup, first) < -MAX_WHOLE
      || pipsum_lineup_get_sum (self->lineup, first + n_rows - 1) > MAX_WHOLE)
    loss |= PIPSUM_LOSS_DIGITS;

  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      const PipsumDistribution *distribution = pipsum_lineup_get (self->lineup, i);

      loss |= get_ways_loss (distribution, self->range);
      if (has_tiny_chance (distribution, self->range))
        loss |= PIPSUM_LOSS_TINY;
    }
  return loss;
}

char *
pipsum_loss_describe (PipsumLoss loss)
{
  static const struct
  {
    PipsumLoss loss;
    const char *sentence;
  } sentences[] = {
    { PIPSUM_LOSS_DIGITS,
      N_ ("A spreadsheet will not keep numbers of more than 15 digits exact.") },
    { PIPSUM_LOSS_TINY, N_ ("A spreadsheet will turn probabilities under 10⁻³⁰⁷ into text or 0.") },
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
