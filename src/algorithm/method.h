/* The table of textbook methods. Each row stands in its own file, beside the code that it runs. */

#pragma once

#include <mpfr.h>

#include "algorithm/cells.h"
#include "algorithm/exercise.h"
#include "algorithm/step.h"

typedef struct _PipsumSolver PipsumSolver;

typedef enum
{
  PIPSUM_DIAGRAM_CHOICES, /* a tree that adds a die at each level */
  PIPSUM_DIAGRAM_CALLS,   /* a tree that takes one away */
  PIPSUM_DIAGRAM_ROWS,
  PIPSUM_DIAGRAM_TWO_ROWS,
  PIPSUM_DIAGRAM_ARRAY, /* one row, overwritten in place */
  PIPSUM_DIAGRAM_MAP,
} PipsumDiagram;

/* What an estimate of time is made from. Times are in nanoseconds, on the machine described in
 * docs/performance.md. */
typedef struct
{
  int dice;
  int sides;
  double steps;
  double cells_ns;    /* to set up a cell for every sum of every number of dice */
  double addition_ns; /* to add two counts of average length */
} PipsumWorkload;

struct _PipsumMethod
{
  const char *name;  /* in pipsum-cli solve, and in the window's actions */
  const char *title; /* untranslated, in the context "method" */
  char key;          /* 0 for a method that has no button either, and is reached by Remember */
  const PipsumMethod *with_memo;
  const PipsumMethod *without_memo;

  /* Returns cells that include every sum of all the dice. */
  PipsumCells *(*run) (PipsumSolver *solver);
  gboolean holds_probabilities; /* and not counts */

  /* Exactly those that a run counts, for @n dice with @s sides. */
  void (*count_steps) (mpfr_ptr steps, guint64 n, guint64 s);
  double (*estimate_ns) (const PipsumWorkload *work);
  gboolean recursive;       /* one call deep for each die, which limits the dice run and drawn */
  gboolean keeps_every_row; /* and not just two, which the limit on memory allows for */

  PipsumDiagram diagram;
  /* Its listings are the files of its name. These three are for pipsum_code_dup_for_sides(). */
  const char *recurrence;
  const char *time;
  const char *memory;
  guint64 (*count_numbers) (guint64 n, guint64 s); /* that the listings hold at once */
  gboolean brute_force;                            /* and not dynamic programming */
  const char *introduction;                        /* untranslated */
  /* The sentence for a PIPSUM_STEP_ADD, if the method reports any. */
  char *(*describe_addition) (const PipsumExercise *exercise, const PipsumStep *step);
};

extern const PipsumMethod pipsum_method_backtracking;
extern const PipsumMethod pipsum_method_recursion;
extern const PipsumMethod pipsum_method_memo;
extern const PipsumMethod pipsum_method_table;
extern const PipsumMethod pipsum_method_two_rows;
extern const PipsumMethod pipsum_method_one_array;
extern const PipsumMethod pipsum_method_map;

/* In the order in which they are shown. It ends with NULL. */
extern const PipsumMethod *const pipsum_methods[];

/* NULL for an unknown name. */
const PipsumMethod *pipsum_method_find (const char *name);
const char *pipsum_method_get_title (const PipsumMethod *self);
