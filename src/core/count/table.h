/* Exact counts, stored as running totals, so that the ways for any range of sums are one
 * subtraction. The totals run from the lowest sum, or from both ends until they meet. A symmetric
 * table stores only its lower half. Private to core.
 *
 * A "place" is a sum counted in steps from the lowest. A "row" is a place whose count is not 0. */

#pragma once

#include "core/base/integer.h"

/* The rows at one end of a table. Rows and places are counted from that end. */
typedef struct
{
  gsize n_rows;
  guint32 *places; /* NULL when each row is its own place */
  guint32 *starts; /* the total of the first i rows lies from limb starts[i] to starts[i + 1] */
  mp_limb_t *limbs;
} PipsumTotals;

typedef struct
{
  gsize length; /* in places */
  gint64 step;  /* 0 when there is one place */
  gboolean symmetric;
  mpz_t outcomes;

  gsize n_rows;
  PipsumTotals lower;
  PipsumTotals upper;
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

/* Lets a table that is not symmetric take its last places from the top down. Each end may have a
 * thread of its own. */
gboolean pipsum_table_open_upper (PipsumTable *self, GError **error);
void pipsum_table_append_upper (PipsumTable *self, gsize place_from_top, mpz_srcptr count);

/* As many limbs as the outcomes have, for a kernel to work in until it appends @place. */
mp_limb_t *pipsum_table_get_scratch (const PipsumTable *self, gsize place);

gsize pipsum_table_get_place (const PipsumTable *self, gsize row);
/* How many rows lie below @place. */
gsize pipsum_table_count_rows_below (const PipsumTable *self, gsize place);
void pipsum_table_count (const PipsumTable *self, PipsumRows rows, mpz_ptr count);
void pipsum_table_count_row (const PipsumTable *self, gsize row, mpz_ptr count);
/* log₁₀ of the share of all outcomes. It reads only the leading limbs. */
double pipsum_table_get_log (const PipsumTable *self, PipsumRows rows);

/* Splits @rows into the part among the first @n_lower and the rest, which is counted from the top.
 * Either may be empty. */
void pipsum_rows_fold (PipsumRows rows, gsize n_rows, gsize n_lower, PipsumRows parts[2]);
