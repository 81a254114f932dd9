/* A selection's question and its answer as a textbook would put them, translated. */

#pragma once

#include "core/number/readable.h"
#include "core/query/selection.h"

/* Whether it is no more than a range of scores, which needs no letter. */
gboolean pipsum_selection_is_plain (const PipsumSelection *self);

/* "P(A)", "P(A and B)" or "P(A | B)". For Each it is the first of these. */
const char *pipsum_relation_get_symbol (PipsumRelation relation);
/* "A: the sum is even", and a line for @b unless it is NULL. It gives no answer away. */
char *pipsum_events_dup_question (const PipsumEvent *a, const PipsumEvent *b, PipsumScale scale);

/* These two are of the first roll. "P(A) = 24/36 = 2/3 ≈ 66.67%", with a line for B under Each. */
char *pipsum_selection_dup_equation (const PipsumSelection *self, PipsumForm form);
/* A sentence to copy, and on further lines what else there is to see: a complement, or whether A
 * and B are independent and whether they exclude each other. */
char *pipsum_selection_dup_sentences (const PipsumSelection *self);
/* For "at least one six" and its like, the sentence that ends in 1 − (5/6)⁴. Otherwise NULL. */
char *pipsum_subset_dup_complement (const PipsumSubset *subset);
