/* Any bytes are either readings, each of which holds only possible sums and survives being exported
 * and read again, or an error. */

#include "core/base/error.h"
#include "core/dice/notation.h"
#include "experiment/fit.h"
#include "files/export/experiment-sheet.h"
#include "files/rolls/reading.h"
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
  g_autoptr (PipsumRecord) record = pipsum_record_new (bytes, NULL, NULL);
  g_autoptr (GPtrArray) readings =
      pipsum_record_read (record, distribution, PIPSUM_LAYOUT_ANY, PIPSUM_ANY_COLUMN, NULL, NULL);

  g_assert_true (readings != NULL && readings->len == 1);
  g_assert_true (pipsum_tally_equal (((PipsumReading *) readings->pdata[0])->tally, tally));
}

static void
check_readings (const PipsumRecord *record, const PipsumDistribution *distribution,
                PipsumLayout layout, int column)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) readings =
      pipsum_record_read (record, distribution, layout, column, NULL, &error);

  if (readings == NULL)
    {
      check_failure (error);
      return;
    }

  g_assert_cmpuint (readings->len, >, 0);
  for (guint i = 0; i < readings->len; i++)
    {
      const PipsumReading *reading = readings->pdata[i];

      g_assert_true (layout == PIPSUM_LAYOUT_ANY || reading->layout == layout);
      g_assert_cmpuint (pipsum_tally_get_n_rolls (reading->tally), >, 0);
      g_assert_true (pipsum_fit_check (distribution, reading->tally, NULL));
      if (layout == PIPSUM_LAYOUT_ANY && column == PIPSUM_ANY_COLUMN)
        check_export (distribution, reading->tally);
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (PipsumRecord) record = pipsum_record_new (bytes, NULL, &error);

  if (record == NULL)
    {
      check_failure (error);
      return 0;
    }

  for (guint column = 0; column < pipsum_record_get_n_columns (record); column++)
    {
      check_text (pipsum_record_get_heading (record, column));
      check_text (pipsum_record_get_preview (record, 0, column));
    }

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PipsumRoll) roll = pipsum_roll_parse (rolls[i], NULL, NULL);
      g_autoptr (PipsumDistribution) distribution = pipsum_distribution_new (roll, NULL, NULL);
      const gsize choice = size + i;

      check_readings (record, distribution, PIPSUM_LAYOUT_ANY, PIPSUM_ANY_COLUMN);
      check_readings (record, distribution, choice % 4,
                      (int) (choice / 4 % (pipsum_record_get_n_columns (record) + 1)) - 1);
    }
  return 0;
}
