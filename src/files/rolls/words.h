/* What a heading or the label of a row says about its numbers, in English, Chinese and the larger
 * Western languages. Private to the reader. */

#pragma once

#include <glib.h>

/* A heading that has several kinds of word takes the first of them in this order. */
typedef enum
{
  PIPSUM_WORD_NONE,
  PIPSUM_WORD_LABEL,   /* Trial, Time, Group: it only tells rows apart */
  PIPSUM_WORD_DERIVED, /* Expected, Percent, Mean */
  PIPSUM_WORD_EXTREME, /* Max, Min: also first names */
  PIPSUM_WORD_TOTAL,
  PIPSUM_WORD_COUNT,
  PIPSUM_WORD_SUM,
  PIPSUM_WORD_RESULT, /* Roll, Value: a sum, a die or the number of a throw */
  PIPSUM_WORD_DIE,
  PIPSUM_N_WORDS,
} PipsumWord;

PipsumWord pipsum_word_classify (const char *text);
