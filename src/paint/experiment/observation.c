#include "paint/experiment/observation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"

#define HISTOGRAM_SHARE 0.66
#define AVERAGE_PLACES 3

void
pipsum_observation_paint (const PipsumObservation *self, const PipsumCanvas *canvas)
{
  PipsumCanvas part = *canvas;
  double top;

  part.height = round (HISTOGRAM_SHARE * canvas->height);
  pipsum_paint_histogram (self, &part);

  top = round (part.height + 0.5 * canvas->line);
  part.height = canvas->height - top;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, 0, top);
  pipsum_paint_average (self, &part);
  cairo_restore (canvas->cr);
}

char *
pipsum_observation_dup_average (const PipsumObservation *self)
{
  g_auto (PipsumRational) average = PIPSUM_RATIONAL_INIT;

  pipsum_tally_compute_mean (self->tally, &average);
  mpz_mul_si (mpq_denref (&average), mpq_denref (&average),
              pipsum_lineup_get_scale (self->lineup).divisor);
  mpq_canonicalize (&average);
  return pipsum_readable_rational (&average, AVERAGE_PLACES);
}

static char *
describe_rolls (const PipsumObservation *self)
{
  const PipsumScale scale = pipsum_lineup_get_scale (self->lineup);
  gsize n_rows = 0;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (self->tally, PIPSUM_RANGE_ALL, &n_rows);
  gsize peak = 0;
  g_autofree char *lowest = NULL;
  g_autofree char *highest = NULL;
  g_autofree char *commonest = NULL;

  if (n_rows == 0)
    return g_strdup (_ ("There are no rolls yet."));
  for (gsize i = 1; i < n_rows; i++)
    if (rows[i].count > rows[peak].count)
      peak = i;
  lowest = pipsum_scale_dup_score (scale, rows[0].sum);
  highest = pipsum_scale_dup_score (scale, rows[n_rows - 1].sum);
  commonest = pipsum_scale_dup_score (scale, rows[peak].sum);
  /* Translators: the first is a title such as "360 real rolls"; the others are scores. */
  return g_strdup_printf (_ ("%1$s: scores from %2$s to %3$s, and none more often than %4$s."),
                          self->label, lowest, highest, commonest);
}

static void
describe_prediction (const PipsumObservation *self, GString *text)
{
  g_autofree char *peak = pipsum_scale_dup_score (
      pipsum_lineup_get_scale (self->lineup),
      pipsum_lineup_get_sum (self->lineup, pipsum_prediction_find_peak (self->prediction)));

  g_string_append_c (text, ' ');
  g_string_append_printf (text, _ ("The prediction is highest at %s."), peak);
}

static void
describe_theory (const PipsumObservation *self, GString *text)
{
  g_autofree char *mode = pipsum_scale_dup_score (
      pipsum_lineup_get_scale (self->lineup),
      pipsum_distribution_get_mode (pipsum_lineup_get (self->lineup, 0), NULL));

  g_string_append_c (text, ' ');
  g_string_append_printf (text, _ ("In theory no score is more likely than %s."), mode);
}

char *
pipsum_histogram_describe (const PipsumObservation *self)
{
  g_autofree char *rolls = describe_rolls (self);
  GString *text = g_string_new (rolls);

  if (self->prediction != NULL)
    describe_prediction (self, text);
  if (self->theory)
    describe_theory (self, text);
  return g_string_free (text, FALSE);
}

static char *
describe_event (const PipsumObservation *self)
{
  g_autofree char *share = pipsum_readable_double (
      100 * pipsum_frequencies_get_share (self->events, PIPSUM_HIT_A, PIPSUM_RANGE_ALL), 4);
  g_autofree char *percent = g_strconcat (share, "%", NULL);

  return g_strdup_printf (_ ("So far A has happened in %s of the rolls."), percent);
}

char *
pipsum_average_describe (const PipsumObservation *self)
{
  g_autofree char *average = NULL;
  g_autofree char *mean = NULL;

  if (pipsum_tally_get_n_rolls (self->tally) == 0)
    return describe_rolls (self);
  if (self->follow_event && self->events != NULL)
    return describe_event (self);
  average = pipsum_observation_dup_average (self);
  if (!self->theory)
    return g_strdup_printf (_ ("The average so far is %s."), average);
  mean = pipsum_readable_rational (
      pipsum_distribution_get_mean (pipsum_lineup_get (self->lineup, 0)), AVERAGE_PLACES);
  return g_strdup_printf (_ ("The average so far is %1$s, and the mean in theory is %2$s."),
                          average, mean);
}
