#include "core/count/peaks.h"

#include <math.h>

/* With ten million rows over a thousand pixels, this makes a pixel about a hundred blocks. */
#define BLOCK 128
/* Well above the error in a logarithm, whose size can reach 10⁷. */
#define LOG_TOLERANCE 1e-6

struct _PipsumPeaks
{
  double *rows;
  double *blocks;
};

PipsumPeaks *
pipsum_peaks_new (const PipsumTable *table)
{
  PipsumPeaks *self = g_new (PipsumPeaks, 1);

  self->rows = g_new (double, table->n_rows);
  self->blocks = g_new (double, table->n_rows / BLOCK + 1);
  for (gsize row = 0; row < table->n_rows; row++)
    {
      const double value = row < table->lower.n_rows || !table->symmetric
                               ? pipsum_table_get_log (table, (PipsumRows){ row, row + 1 })
                               : self->rows[table->n_rows - 1 - row];

      self->rows[row] = value;
      if (row % BLOCK == 0 || value > self->blocks[row / BLOCK])
        self->blocks[row / BLOCK] = value;
    }
  return self;
}

void
pipsum_peaks_free (PipsumPeaks *self)
{
  g_free (self->rows);
  g_free (self->blocks);
  g_free (self);
}

double
pipsum_peaks_get_log (const PipsumPeaks *self, PipsumRows rows)
{
  double peak = -INFINITY;

  for (gsize row = rows.first; row < rows.end;)
    {
      const gboolean whole_block = row % BLOCK == 0 && row + BLOCK <= rows.end;
      const double value = whole_block ? self->blocks[row / BLOCK] : self->rows[row];

      peak = MAX (peak, value);
      row += whole_block ? BLOCK : 1;
    }
  return peak;
}

PipsumModes
pipsum_peaks_find_modes (const PipsumPeaks *self, const PipsumTable *table)
{
  g_auto (PipsumInteger) most = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) count = PIPSUM_INTEGER_INIT;
  const double threshold =
      pipsum_peaks_get_log (self, (PipsumRows){ 0, table->n_rows }) - LOG_TOLERANCE;
  PipsumModes modes = { 0 };
  for (gsize row = 0; row < table->n_rows; row++)
    {
      int order;

      if (self->rows[row] < threshold)
        continue;
      pipsum_table_count_row (table, row, &count);
      order = mpz_cmp (&count, &most);
      if (order > 0)
        {
          mpz_swap (&most, &count);
          modes = (PipsumModes){ row, row, 1 };
        }
      else if (order == 0)
        modes = (PipsumModes){ modes.first, row, modes.count + 1 };
    }
  return modes;
}
