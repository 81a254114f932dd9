/* The limits of the product. Each is checked before any large allocation, because GMP aborts when
 * memory runs out. */

#pragma once

/* Dice in a whole roll. */
#define PIPSUM_MAX_DICE 1000000
#define PIPSUM_MAX_SIDES 10000
/* The size of a face, a modifier or a weight. */
#define PIPSUM_MAX_NUMBER 1000000000
/* The size of a score, or of any part of one. A double holds it exactly. */
#define PIPSUM_MAX_SCORE G_GINT64_CONSTANT (2000000000000000)
/* The outcomes of one die, with its rerolls and explosions, so that a weight fits in 64 bits. */
#define PIPSUM_MAX_DIE_OUTCOMES G_GUINT64_CONSTANT (1000000000000000000)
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
/* In any one sum. */
#define PIPSUM_MAX_TERMS 32
#define PIPSUM_MAX_NESTING 16
#define PIPSUM_MAX_ROLLS 6
/* For an event about faces: combinations, or orderings if it tells the dice apart. */
#define PIPSUM_MAX_EVENT_STEPS 10000000
