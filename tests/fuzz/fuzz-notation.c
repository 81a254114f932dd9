/* Any bytes are either a roll, whose name reads back as the same roll, or an error with a place. */

#include "core/base/error.h"
#include "core/dice/notation.h"
#include "core/query/distribution.h"
#include "fuzz.h"

/* Rolls no larger than this are counted too. */
#define MAX_DICE_COUNTED 20
#define MAX_SPAN_COUNTED 200

static void
check_error (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (error->domain == PIPSUM_ERROR);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
check_round_trip (const PipsumRoll *roll)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumRoll) again = pipsum_roll_parse (pipsum_roll_get_name (roll), NULL, &error);

  g_assert_true (g_str_is_ascii (pipsum_roll_get_name (roll)));
  g_assert_no_error (error);
  g_assert_true (pipsum_roll_equal (roll, again));
  g_assert_true (pipsum_range_equal (pipsum_roll_get_span (roll), pipsum_roll_get_span (again)));
}

/* The score when every die shows its highest face, or its lowest. */
static gint64
score_extreme (const PipsumRoll *roll, gboolean highest)
{
  gint64 faces[MAX_DICE_COUNTED];
  guint n = 0;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    for (guint i = 0; i < dice->count; i++)
      faces[n++] = dice->faces[highest ? dice->n_faces - 1 : 0].value;
  return pipsum_roll_score (roll, faces, NULL);
}

static void
check_counting (const PipsumRoll *roll)
{
  const PipsumRange span = pipsum_roll_get_span (roll);
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumDistribution) distribution = NULL;
  g_autoptr (PipsumChance) whole = NULL;

  if (!pipsum_distribution_check (roll, &error))
    {
      check_error (error);
      return;
    }
  if (pipsum_roll_get_n_dice (roll) > MAX_DICE_COUNTED || span.to - span.from > MAX_SPAN_COUNTED)
    return;

  distribution = pipsum_distribution_new (roll, NULL, &error);
  g_assert_no_error (error);
  whole = pipsum_distribution_dup_chance (distribution, span);
  g_assert_true (pipsum_chance_is_certain (whole));
  g_assert_true (pipsum_range_contains (pipsum_distribution_get_span (distribution),
                                        score_extreme (roll, FALSE)));
  g_assert_true (pipsum_range_contains (pipsum_distribution_get_span (distribution),
                                        score_extreme (roll, TRUE)));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  PipsumPlace place = { G_MAXUINT, G_MAXUINT };
  g_autoptr (PipsumRoll) roll = pipsum_roll_parse (text, &place, &error);

  if (roll != NULL)
    {
      g_assert_no_error (error);
      check_round_trip (roll);
      check_counting (roll);
      return 0;
    }

  check_error (error);
  g_assert_cmpuint (place.start, <=, place.end);
  g_assert_cmpuint (place.end, <=,
                    g_utf8_validate (text, -1, NULL) ? (gsize) g_utf8_strlen (text, -1) : size);
  return 0;
}
