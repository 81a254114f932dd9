/* Each method as code, with its mistake written in. Like any code, it is not translated. */

#pragma once

#include "algorithm/trace-state.h"

typedef struct
{
  const char *name;   /* in pipsum-cli code, and in the window's actions */
  const char *title;  /* untranslated */
  const char *suffix; /* of its files in listings/ */
  gboolean has_class;
} PipsumLanguage;

/* In the order in which they are shown. It ends with a row that has no name. */
extern const PipsumLanguage pipsum_languages[];

/* NULL for an unknown name. */
const PipsumLanguage *pipsum_language_find (const char *name);

typedef struct
{
  char *text;
  GStrv events;    /* at which it is carried out */
  gboolean faulty; /* it differs from the right listing */
} PipsumCodeLine;

/* An array of PipsumCodeLine. It fails for a mistake that cannot be made in @language. */
GArray *pipsum_listing_new (const PipsumExercise *exercise, const PipsumLanguage *language,
                            GError **error);
/* The class alone, as practice sites take it. */
char *pipsum_listing_dup_text (const GArray *listing);
/* With a main function, which takes the number of dice and prints the array. */
char *pipsum_listing_dup_program (const GArray *listing, const PipsumLanguage *language);

gboolean pipsum_code_line_is_lit (const PipsumCodeLine *self, const PipsumTraceState *state);

/* @code is written for six sides: its numbers 5, 6 and 7 are changed to suit @sides. */
char *pipsum_code_dup_for_sides (const char *code, int sides);
