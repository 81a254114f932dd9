/* The limits of the product. Each is checked before any large allocation, because GMP aborts when
 * memory runs out. */

#pragma once

/* Dice in a whole roll. With the limit on faces this keeps every sum exact in a double. */
#define PIPSUM_MAX_DICE 1000000
#define PIPSUM_MAX_SIDES 10000
/* The size of a face, a modifier or a weight. */
#define PIPSUM_MAX_NUMBER 1000000000
/* From the lowest sum to the highest. */
#define PIPSUM_MAX_SPAN 10000000
/* An exact table is reckoned as (span + 1) × the bytes in the number of outcomes, however it is
 * stored, and a rounded one by its rows. Any two rolls can be compared. */
#define PIPSUM_MAX_TABLE_MIB 256
#define PIPSUM_MAX_LINEUP_MIB (2 * PIPSUM_MAX_TABLE_MIB)
#define PIPSUM_ROUNDED_ROW_BYTES 10
/* Estimated, on the machine described in docs/performance.md. */
#define PIPSUM_MAX_SECONDS 20
#define PIPSUM_MAX_CHARACTERS 1000
#define PIPSUM_MAX_TERMS 32
#define PIPSUM_MAX_ROLLS 6
