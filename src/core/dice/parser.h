/* The parser of rolls, a file for each level of the grammar. Private to core/dice.
 *
 * On failure each function has set the scanner's error. @start is where the text to blame begins.
 */

#pragma once

#include "core/dice/roll-private.h"
#include "core/dice/scanner.h"

typedef struct
{
  PipsumScanner scanner;
  guint nesting; /* brackets that are open */
  gint64 n_dice; /* thrown so far, with those inside other dice */
  double work;   /* spent so far on working out faces */
} PipsumParser;

/* parse-roll.c */
PipsumRoll *pipsum_parse_sum (PipsumParser *parser);
/* A roll in the brackets that come next. */
PipsumRoll *pipsum_parse_bracket (PipsumParser *parser);
gboolean pipsum_parse_check_has_dice (PipsumScanner *scanner, guint start, const PipsumRoll *roll);

/* parse-dice.c */
/* The "d" comes next. @term has its pool. */
gboolean pipsum_parse_dice (PipsumParser *parser, guint start, gint64 count, PipsumTerm *term);
gboolean pipsum_parse_check_dice (PipsumScanner *scanner, guint start, gint64 dice);

/* parse-die.c */
gboolean pipsum_parse_die (PipsumScanner *scanner, PipsumTerm *term);
gboolean pipsum_parse_face (PipsumScanner *scanner, gint64 *face);
/* 1 or −1, or 0 if no sign comes next. */
int pipsum_parse_sign (PipsumScanner *scanner);
gboolean pipsum_parse_check_sides (PipsumScanner *scanner, guint start, gint64 sides);
gboolean pipsum_parse_check_number (PipsumScanner *scanner, guint start, gint64 size);
