/* What every benchmark shares: the filter, interleaved timing, and the rows of the table. */

#pragma once

#include <glib.h>

/* Whether the row called @name is asked for: it holds one of the arguments, or there are none. */
gboolean bench_is_wanted (char *const *argv, const char *name);

typedef struct
{
  void (*run) (gconstpointer data);
  gconstpointer data;
} BenchWork;

/* Pipsum's figure, and the one that it is held against. */
typedef struct
{
  double ours;
  double reference;
} BenchPair;

/* Sorts @values. */
double bench_median (double *values, guint n_values);
/* Runs the two by turns. The result is their medians, in milliseconds. */
BenchPair bench_time (BenchWork ours, BenchWork reference);

typedef enum
{
  BENCH_TIMES_FASTER, /* reference ÷ ours must reach the target */
  BENCH_SHARE, /* ours ÷ reference must not pass it; for a fixed budget, it is the reference */
} BenchGoal;

void bench_report (const char *name, BenchPair figures, const char *unit, BenchGoal goal,
                   double target);
