/* The table of small wrong programs, by whose output a learner's mistake is recognised. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *name;   /* in pipsum-cli check; that of a PipsumMistake if Break It has it */
  const char *advice; /* untranslated: what to look for in the code */
} PipsumVariant;

/* The first whose output is @values, an array of doubles, or NULL. */
const PipsumVariant *pipsum_variant_recognise (int dice, int sides, const GArray *values);
