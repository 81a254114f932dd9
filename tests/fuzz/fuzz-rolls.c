/* Any bytes are either readings, each of which holds only possible sums and survives being exported
 * and read again, or an error. */

#include "core/base/error.h"
#include "core/dice/notation.h"
#include "experiment/fit.h"
#include "files/export/experiment-sheet.h"
#include "files/import/propose/propose.h"
#include "fuzz.h"

/* Ample for the few sums of these rolls. */
#define EXPORT_BYTES 4096

static const char *const rolls[] = { "2d6", "d6", "3d{-1,0,2}kh2+1" };

static void
check_text (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

static void
check_failure (GError *error)
{
  g_assert_true (error != NULL && error->domain == PIPSUM_ERROR);
  check_text (error->message);
  g_error_free (error);
}

static void
check_export (const PipsumDistribution *distribution, const PipsumTally *tally)
{
  PipsumExperimentSheet sheet = { distribution, tally, pipsum_tally_get_n_rolls (tally) % 2 == 0 };
  g_autofree char *text =
      pipsum_save_to_string (EXPORT_BYTES, pipsum_experiment_sheet_write, &sheet, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (PipsumGrid) table = pipsum_grid_new (bytes, PIPSUM_SEPARATOR_ANY, NULL, NULL);
  g_autoptr (GPtrArray) readings =
      pipsum_propose (table, distribution, &PIPSUM_HINTS_NONE, NULL, NULL);
  const PipsumReading *best = readings->pdata[0];

  g_assert_true (best->tally != NULL && best->doubt == NULL);
  g_assert_true (pipsum_tally_equal (best->tally, tally));
}

static void
check_readings (const PipsumGrid *table, const PipsumDistribution *distribution,
                const PipsumHints *hints)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) readings = pipsum_propose (table, distribution, hints, NULL, &error);

  if (readings == NULL)
    {
      check_failure (error);
      return;
    }

  g_assert_cmpuint (readings->len, >, 0);
  for (guint i = 0; i < readings->len; i++)
    {
      const PipsumReading *reading = readings->pdata[i];
      g_autofree char *uses = pipsum_reading_dup_uses (reading);
      g_autofree char *omissions = pipsum_reading_dup_omissions (reading);

      check_text (uses);
      check_text (omissions != NULL ? omissions : "");
      check_text (reading->doubt != NULL ? reading->doubt : "");
      if (reading->tally == NULL)
        {
          check_failure (g_error_copy (reading->error));
          continue;
        }
      g_assert_true (hints->layout == PIPSUM_LAYOUT_ANY || reading->layout == hints->layout);
      g_assert_cmpuint (pipsum_tally_get_n_rolls (reading->tally), >, 0);
      g_assert_true (pipsum_fit_check (distribution, reading->tally, NULL));
      if (i == 0)
        check_export (distribution, reading->tally);
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char *const columns[] = { "1", "2", NULL };
  GError *error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (PipsumRange));
  g_autoptr (PipsumGrid) table =
      pipsum_grid_new (bytes, MIN (size % 23, PIPSUM_SEPARATOR_ANY), NULL, &error);

  if (table == NULL)
    {
      check_failure (error);
      return 0;
    }
  check_text (table->text);
  g_array_append_vals (lines, &PIPSUM_RANGE (2, 5), 1);

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PipsumRoll) roll = pipsum_roll_parse (rolls[i], NULL, NULL);
      g_autoptr (PipsumDistribution) distribution = pipsum_distribution_new (roll, NULL, NULL);
      const gsize choice = size + i;
      const PipsumHints hints = { choice % 4, choice / 4 % 3,
                                  choice % 5 < 2 ? columns + choice % 5 : NULL,
                                  choice % 7 < 2 ? lines : NULL };

      check_readings (table, distribution, &PIPSUM_HINTS_NONE);
      check_readings (table, distribution, &hints);
    }
  return 0;
}
