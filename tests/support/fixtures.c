#include "support/fixtures.h"

#include <locale.h>

#include "core/dice/notation.h"

PipsumRoll *
fixture_roll (const char *text)
{
  g_autoptr (GError) error = NULL;
  PipsumRoll *roll = pipsum_roll_parse (text, NULL, &error);

  if (roll == NULL)
    g_error ("%s: %s", text, error->message);
  return roll;
}

PipsumDistribution *
fixture_distribution (const char *text)
{
  g_autoptr (PipsumRoll) roll = fixture_roll (text);

  return fixture_distribution_for (roll);
}

PipsumDistribution *
fixture_distribution_for (const PipsumRoll *roll)
{
  g_autoptr (GError) error = NULL;
  PipsumDistribution *distribution = pipsum_distribution_new (roll, NULL, &error);

  if (distribution == NULL)
    g_error ("%s: %s", pipsum_roll_get_name (roll), error->message);
  return distribution;
}

PipsumEvent *
fixture_event (const char *text)
{
  g_autoptr (GError) error = NULL;
  PipsumEvent *event = pipsum_event_parse (text, NULL, NULL, &error);

  g_assert_no_error (error);
  return event;
}

PipsumChance *
fixture_chance (const char *ways, const char *outcomes)
{
  g_auto (PipsumInteger) numerator = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) denominator = PIPSUM_INTEGER_INIT;

  g_assert_cmpint (mpz_set_str (&numerator, ways, 10), ==, 0);
  g_assert_cmpint (mpz_set_str (&denominator, outcomes, 10), ==, 0);
  return pipsum_chance_new (&numerator, &denominator);
}

gboolean
fixture_use_german_numbers (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_BUILT, "support", NULL);

  g_setenv ("LOCPATH", folder, TRUE);
  if (setlocale (LC_NUMERIC, "de_DE.UTF-8") != NULL)
    return TRUE;
  g_test_skip ("There is no German locale");
  return FALSE;
}

void
fixture_use_plain_numbers (void)
{
  setlocale (LC_NUMERIC, "C");
}
