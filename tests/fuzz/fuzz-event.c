/* Any bytes are either an event, whose text reads back the same and whose ways are as many as the
 * outcomes that it holds, or an error with a place. */

#include "core/dice/notation.h"
#include "core/query/subset.h"
#include "fuzz.h"

static void
check_counting (const PipsumEvent *event)
{
  g_autoptr (PipsumRoll) roll = pipsum_roll_new_plain (3, 4, NULL);
  g_autoptr (PipsumDistribution) distribution = pipsum_distribution_new (roll, NULL, NULL);
  g_autoptr (PipsumSubset) subset = pipsum_subset_new (event, distribution, NULL, NULL);
  g_autoptr (PipsumChance) chance = NULL;
  guint ways = 0;

  g_assert_cmpint (subset != NULL, ==, pipsum_subset_check (event, roll, FALSE, NULL));
  if (subset == NULL)
    return;
  for (gint64 i = 0; i < 64; i++)
    ways += pipsum_subset_holds (subset, (gint64[]){ 1 + i % 4, 1 + i / 4 % 4, 1 + i / 16 });
  chance = pipsum_subset_dup_chance (subset);
  g_assert_cmpuint (mpz_get_ui (pipsum_chance_get_ways (chance)), ==, ways);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  PipsumPlace place = { G_MAXUINT, G_MAXUINT };
  g_autoptr (PipsumEvent) event = pipsum_event_parse (text, NULL, &place, &error);
  g_autoptr (PipsumEvent) again = NULL;

  if (event == NULL)
    {
      g_assert_true (error != NULL && g_utf8_validate (error->message, -1, NULL));
      g_assert_true (place.start <= place.end && place.end <= size);
      return 0;
    }
  again = pipsum_event_parse (event->text, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (again->text, ==, event->text);
  check_counting (event);
  return 0;
}
