/* How scores are read. They are always held as whole numbers: a mean of 3.5 is 14 on a scale with
 * the divisor 4, or 56 on one that it shares with the mean of 16 dice. */

#pragma once

#include "core/base/integer.h"
#include "core/dice/scoring.h"

typedef struct
{
  gint64 divisor;
  gboolean mean;
  PipsumScoring scoring;
  const char *noun; /* translated, to head a column or an axis: "Sum", "Product", "Mean" */
} PipsumScale;

/* For plain sums that need no heading. */
#define PIPSUM_SCALE_WHOLE ((PipsumScale){ 1 })

PipsumScale pipsum_scale_for_roll (const PipsumRoll *roll);
PipsumScale pipsum_scale_for_means (gint64 divisor);
/* Two with one divisor, in words that are true of both. */
PipsumScale pipsum_scale_join (PipsumScale a, PipsumScale b);

/* The whole number nearest to @value on the scale: not below it if @upward, or else not above. */
gint64 pipsum_scale_place (PipsumScale self, mpq_srcptr value, gboolean upward);
/* The inverse. */
void pipsum_scale_read (PipsumScale self, gint64 score, mpq_ptr value);
/* All on the scale @to that lies within @range on the scale @from. Open ends stay open. */
PipsumRange pipsum_scale_convert (PipsumScale from, PipsumRange range, PipsumScale to);

/* For a file: 12, 3.5 or 3.33333333333333. */
void pipsum_scale_print (PipsumScale self, gint64 score, char point, GString *text);

/* These are for people, and translated. 12, 3.5 or 3.333: no two scores read alike. */
char *pipsum_scale_dup_score (PipsumScale self, gint64 score);
/* "7" or "9 to 10", for a range with both of its ends. */
char *pipsum_scale_dup_scores (PipsumScale self, PipsumRange range);
/* "Sum 7", "Products 10 to 12", "At least 9" or "At most 4". */
char *pipsum_scale_dup_range (PipsumScale self, PipsumRange range);
