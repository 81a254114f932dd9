#include "paint/algorithm/ledger.h"

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/cost.h"
#include "algorithm/narration.h"
#include "core/query/readable-chance.h"

#define N_COLUMNS 3
#define N_SAMPLES 5
#define MAX_SAMPLE 14

typedef struct
{
  char *cells[N_COLUMNS];
  gboolean wrong;
} Row;

struct _PipsumLedger
{
  gboolean broken;
  Row rows[1 + N_SAMPLES + 1]; /* the headings, the samples and the exercise */
  int n_rows;
  int lit; /* 0 for none */
};

static Row
compare_work (PipsumExercise exercise)
{
  const PipsumExercise rolls = { exercise.dice, exercise.sides, &pipsum_method_backtracking };
  const PipsumExercise cells = { exercise.dice, exercise.sides, &pipsum_method_table };

  return (Row){ { pipsum_readable_integer (exercise.dice),
                  pipsum_exercise_dup_readable_steps (&rolls),
                  pipsum_exercise_dup_readable_steps (&cells) } };
}

static Row
compare_totals (PipsumExercise exercise)
{
  g_autoptr (PipsumSolution) solution = pipsum_solution_new (&exercise, NULL, NULL, NULL);
  mpz_srcptr total = pipsum_solution_get_total (solution);
  g_autofree char *number = pipsum_readable_count (total, PIPSUM_LESSON_DIGITS);
  g_auto (PipsumInteger) right = PIPSUM_INTEGER_INIT;
  gboolean wrong;

  mpz_ui_pow_ui (&right, exercise.sides, exercise.dice);
  wrong = mpz_cmp (total, &right) != 0;
  return (Row){ { pipsum_readable_integer (exercise.dice),
                  g_strconcat (number, wrong ? " ≠" : " =", NULL),
                  pipsum_readable_count (&right, PIPSUM_LESSON_DIGITS) },
                wrong };
}

static gboolean
is_sample (const PipsumMistake *mistake, int dice)
{
  if (mistake == NULL)
    return (dice >= 2 && dice <= 4) || dice == 6 || dice == 11;
  return pipsum_range_contains (mistake->samples, dice);
}

PipsumLedger *
pipsum_ledger_new (const PipsumExercise *exercise)
{
  PipsumLedger *self = g_new0 (PipsumLedger, 1);
  const PipsumExercise nearest = pipsum_trace_limit (*exercise);
  const gboolean traced = nearest.dice == exercise->dice && nearest.sides == exercise->sides;
  const int own = exercise->mistake == NULL || traced ? exercise->dice : 0;
  PipsumExercise sample = exercise->mistake != NULL ? nearest : *exercise;

  self->broken = exercise->mistake != NULL;
  self->rows[self->n_rows++] = (Row){ {
      g_strdup (_ ("Dice")),
      g_strdup (self->broken ? _ ("This Code") : _ ("Rolls Tried")),
      g_strdup (self->broken ? C_ ("correct", "Right") : _ ("Table Cells")),
  } };
  for (sample.dice = 1; sample.dice <= MAX (own, MAX_SAMPLE); sample.dice++)
    {
      if (sample.dice == own)
        self->lit = self->n_rows;
      if (sample.dice == own || is_sample (exercise->mistake, sample.dice))
        self->rows[self->n_rows++] = self->broken ? compare_totals (sample) : compare_work (sample);
    }
  return self;
}

void
pipsum_ledger_free (PipsumLedger *self)
{
  for (int row = 0; row < self->n_rows; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      g_free (self->rows[row].cells[column]);
  g_free (self);
}

const char *
pipsum_ledger_get_title (const PipsumLedger *self)
{
  return self->broken ? _ ("What the counts add up to") : _ ("How the work grows");
}

char *
pipsum_ledger_dup_text (const PipsumLedger *self)
{
  GString *text = g_string_new (NULL);

  for (int row = 1; row < self->n_rows; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      g_string_append_printf (text, "%s %s%s", self->rows[0].cells[column],
                              self->rows[row].cells[column], column < N_COLUMNS - 1 ? "; " : "\n");
  return g_string_free (text, FALSE);
}

/* Sets the right edge of each column, and returns the scale at which the text fits. */
static double
fit_columns (const PipsumLedger *self, const PipsumCanvas *canvas, double edges[N_COLUMNS])
{
  const double room = canvas->width - 0.8 * canvas->em;
  double width = 0;
  double scale;

  for (int column = 0; column < N_COLUMNS; column++)
    {
      double widest = 0;

      for (int row = 0; row < self->n_rows; row++)
        widest = fmax (widest, pipsum_canvas_measure (canvas, (PipsumTextStyle){ .bold = TRUE },
                                                      self->rows[row].cells[column])
                                   .width);
      width += widest + (column > 0 ? 0.6 * canvas->em : 0);
      edges[column] = width;
    }
  scale = CLAMP (floor (20 * room / width) / 20, 0.5, 1);
  for (int column = 0; column < N_COLUMNS; column++)
    edges[column] = 0.4 * canvas->em + edges[column] * room / width;
  return scale;
}

void
pipsum_ledger_paint (const PipsumLedger *self, const PipsumCanvas *canvas)
{
  const PipsumPalette *palette = canvas->palette;
  const double pitch =
      round (CLAMP (canvas->height / (self->n_rows + 1), 1.1 * canvas->line, 1.5 * canvas->line));
  const int room = (int) ((canvas->height - 0.2 * canvas->em) / pitch) - 2;
  const int first = MAX (1, self->lit - room + 1);
  double edges[N_COLUMNS];
  const double scale = fit_columns (self, canvas, edges);
  double y = pitch;

  if (room < 1)
    return;
  pipsum_canvas_write (canvas, 0, 0, (PipsumTextStyle){ palette->text, .bold = TRUE },
                       pipsum_ledger_get_title (self));
  for (int row = 0; row < MIN (self->n_rows, first + room); row = MAX (row + 1, first))
    {
      const PipsumTextStyle style = { self->rows[row].wrong ? palette->error : palette->text, 1,
                                      0.5, scale, row == 0 || row == self->lit };

      if (row > 0 && row == self->lit)
        pipsum_canvas_fill_box (canvas, (PipsumBox){ 0, y, canvas->width, pitch }, 0.3 * canvas->em,
                                pipsum_palette_tint (palette, palette->series[0], 0.18));
      for (int column = 0; column < N_COLUMNS; column++)
        pipsum_canvas_write (canvas, edges[column], y + pitch / 2, style,
                             self->rows[row].cells[column]);
      y += pitch;
    }
}
