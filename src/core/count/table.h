/* Exact counts, stored as running totals in one arena, so that the ways for any range of sums are
 * one subtraction. A symmetric table stores its lower half. Private to core.
 *
 * A "place" is a sum counted in steps from the lowest. A "row" is a place whose count is not 0. */

#pragma once

#include "core/base/integer.h"

typedef struct
{
  gsize length; /* in places */
  gint64 step;  /* 0 when there is one place */
  gboolean symmetric;
  mpz_t outcomes;

  gsize n_rows;
  gsize n_stored;
  guint32 *places; /* of the stored rows; NULL when each row is its own place */
  guint32 *starts; /* the total of the first i rows lies from limb starts[i] to starts[i + 1] */
  mp_limb_t *limbs;
} PipsumTable;

/* The rows from @first up to but not including @end. */
typedef struct
{
  gsize first;
  gsize end;
} PipsumRows;

PipsumTable *pipsum_table_new (gsize length, gint64 step, mpz_srcptr outcomes, gboolean symmetric,
                               GError **error);
void pipsum_table_free (PipsumTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumTable, pipsum_table_free)

/* A kernel fills the places below this, in rising order, and then calls pipsum_table_finish(). */
gsize pipsum_table_get_n_wanted (const PipsumTable *self);
void pipsum_table_append (PipsumTable *self, gsize place, mpz_srcptr count);
void pipsum_table_finish (PipsumTable *self);

gsize pipsum_table_get_place (const PipsumTable *self, gsize row);
/* How many rows lie below @place. */
gsize pipsum_table_count_rows_below (const PipsumTable *self, gsize place);
void pipsum_table_count (const PipsumTable *self, PipsumRows rows, mpz_ptr count);
void pipsum_table_count_row (const PipsumTable *self, gsize row, mpz_ptr count);
/* log₁₀ of the share of all outcomes. It reads only the leading limbs. */
double pipsum_table_get_log (const PipsumTable *self, PipsumRows rows);

/* Splits @rows of a symmetric table into the part that is stored and the mirror image of the part
 * that is not. Either may be empty. */
void pipsum_rows_fold (PipsumRows rows, gsize n_rows, gsize n_stored, PipsumRows parts[2]);
