/* The table of counts as a user of FLINT would compute it: each die is a polynomial, raised to the
 * number of dice with fmpz_poly_pow(). Of the dice that can be dropped, it knows only the lowest.
 */

#pragma once

#include "core/query/distribution.h"

/* Each computes the whole table of a PipsumRoll and frees it. */
void peer_run_flint (gconstpointer roll);
void peer_run_pipsum (gconstpointer roll);
/* FLINT's table, and then fmpz_get_str() on every count. */
void peer_spell_flint (gconstpointer roll);

/* Aborts unless FLINT and Pipsum give the same count for every sum. */
void peer_compare (const PipsumRoll *roll);
/* The same for the digits that go into a file. */
void peer_compare_digits (const PipsumRoll *roll);
