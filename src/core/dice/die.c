#include "core/dice/die.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/dice/ways.h"
#include "core/number/readable.h"

/* In products of one word, of which a face that is stored and planned for costs many. */
#define MAX_WORK 5e7
#define WORK_OF_ROW 100
#define WORK_OF_PLACE 0.5

static gboolean
spend (double *work, PipsumRange span, PipsumEffort effort, GError **error)
{
  g_autofree char *limit = NULL;

  if (span.to - span.from > PIPSUM_MAX_SPAN)
    {
      limit = pipsum_readable_integer (PIPSUM_MAX_SPAN);
      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                   _ ("The totals of this die, and of each part of it, can span at most %s."),
                   limit);
      return FALSE;
    }
  *work += effort.products + WORK_OF_PLACE * effort.places + WORK_OF_ROW * effort.rows;
  if (*work <= MAX_WORK)
    return TRUE;
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                       _ ("Working out the faces of this die is past the limit on work. Use fewer "
                          "sides, or less depth."));
  return FALSE;
}

static gboolean
fail_outcomes (GError **error)
{
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                       _ ("One die can have at most 10¹⁸ outcomes."));
  return FALSE;
}

/* @ways are one word each. Returns their total. */
static guint64
list_faces (const PipsumWays *ways, PipsumFace **faces, guint *n_faces)
{
  guint64 weight = 0;
  mpz_t view;

  *faces = g_renew (PipsumFace, *faces, ways->rows->len);
  *n_faces = 0;
  for (gint64 score = ways->span.from; score <= ways->span.to; score++)
    if (pipsum_ways_view (ways, score, view) != NULL)
      {
        (*faces)[(*n_faces)++] = (PipsumFace){ score, mpz_get_ui (view) };
        weight += mpz_get_ui (view);
      }
  return weight;
}

/* A score with its ways, which are NULL after a failure. */
typedef struct
{
  PipsumSize size;
  PipsumWays *ways;
} Counted;

static Counted count_roll (const PipsumRoll *roll, double *work, GError **error);

static Counted
count_number (gint64 number)
{
  const PipsumSize size = pipsum_size_of_number (number);
  const Counted counted = { size, pipsum_ways_new (size) };

  pipsum_ways_add_word (counted.ways, number, 1);
  return counted;
}

/* Takes both. */
static Counted
combine (PipsumOperation operation, Counted left, Counted right, double *work, GError **error)
{
  g_autoptr (PipsumWays) first = left.ways;
  g_autoptr (PipsumWays) second = right.ways;
  Counted both = { pipsum_size_combine (operation, left.size, right.size) };

  if (second != NULL
      && spend (work, both.size.span,
                pipsum_ways_estimate_combining (operation, left.size, right.size), error))
    both.ways = pipsum_ways_combine (operation, first, second, both.size, NULL, NULL);
  return both;
}

static Counted
count_term (const PipsumTerm *term, double *work, GError **error)
{
  Counted counted = { term->size };

  if (term->left != NULL)
    {
      counted = count_roll (term->left, work, error);
      return counted.ways == NULL ? counted
                                  : combine (term->operation, counted,
                                             count_roll (term->right, work, error), work, error);
    }
  if (term->dice.count == 0)
    return count_number (term->modifier);
  if (spend (work, term->size.span, pipsum_ways_estimate_pool (&term->dice), error))
    counted.ways = pipsum_ways_new_for_pool (&term->dice, NULL, NULL);
  return counted;
}

static Counted
count_roll (const PipsumRoll *roll, double *work, GError **error)
{
  Counted sum = count_number (0);

  for (guint i = 0; i < roll->n_terms && sum.ways != NULL; i++)
    sum = combine (roll->terms[i].sign > 0 ? PIPSUM_OPERATION_ADD : PIPSUM_OPERATION_SUBTRACT, sum,
                   count_term (&roll->terms[i], work, error), work, error);
  return sum;
}

gboolean
pipsum_dice_take_inner_sides (PipsumDice *self, double *work, GError **error)
{
  g_autoptr (PipsumWays) ways = NULL;

  if (self->inner->size.bits > ceil (log2 (PIPSUM_MAX_DIE_OUTCOMES)))
    return fail_outcomes (error);
  ways = count_roll (self->inner, work, error).ways;
  return ways != NULL
         && (list_faces (ways, &self->sides, &self->n_sides) <= PIPSUM_MAX_DIE_OUTCOMES
             || fail_outcomes (error));
}

static gboolean
is_triggered (const PipsumDice *self, const PipsumFace *face)
{
  return pipsum_range_contains (self->trigger, face->value);
}

static gboolean
reroll (PipsumDice *self, GError **error)
{
  const gboolean once = self->again == PIPSUM_AGAIN_ONCE;
  guint64 struck = 0;
  guint n_faces = 0;

  for (const PipsumFace *face = self->faces; face < self->faces + self->n_faces; face++)
    struck += is_triggered (self, face) ? face->weight : 0;
  if (struck == self->weight)
    {
      g_set_error_literal (
          error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
          _ ("This throws every face again. Leave one that stands, as in d6ro<=2."));
      return FALSE;
    }
  if (once && self->weight > PIPSUM_MAX_DIE_OUTCOMES / self->weight)
    return fail_outcomes (error);

  for (const PipsumFace *face = self->faces; face < self->faces + self->n_faces; face++)
    {
      const guint64 stands = !is_triggered (self, face);
      const guint64 weight = face->weight * (once ? stands * self->weight + struck : stands);

      if (weight > 0)
        self->faces[n_faces++] = (PipsumFace){ face->value, weight };
    }
  self->n_faces = n_faces;
  self->weight = once ? self->weight * self->weight : self->weight - struck;
  return TRUE;
}

/* One throw of the die, followed by @later if it explodes. @later has @spare outcomes, which count
 * as made and ignored if it does not. */
static PipsumWays *
throw_before (const PipsumDice *self, const PipsumWays *later, guint64 spare, double *work,
              GError **error)
{
  g_auto (PipsumInteger) weight = PIPSUM_INTEGER_INIT;
  PipsumSize size = { PIPSUM_RANGE_NONE };
  PipsumEffort effort = { 0 };
  PipsumWays *ways;

  for (const PipsumFace *face = self->faces; face < self->faces + self->n_faces; face++)
    {
      const gint64 first = pipsum_dice_read_throw (self, face->value);
      const PipsumRange rest = is_triggered (self, face) ? later->span : PIPSUM_RANGE (0, 0);

      size.span = pipsum_range_join (size.span, PIPSUM_RANGE (first + rest.from, first + rest.to));
      effort.products += is_triggered (self, face) ? later->rows->len : 1;
    }
  effort.places = (double) (size.span.to - size.span.from) + 1;
  effort.rows = MIN (effort.products, effort.places);
  if (!spend (work, size.span, effort, error))
    return NULL;

  ways = pipsum_ways_new (size);
  for (const PipsumFace *face = self->faces; face < self->faces + self->n_faces; face++)
    {
      const gint64 first = pipsum_dice_read_throw (self, face->value);

      mpz_set_ui (&weight, face->weight);
      if (is_triggered (self, face))
        pipsum_ways_add_all (ways, later, PIPSUM_OPERATION_ADD, first, &weight);
      else
        pipsum_ways_add_word (ways, first, face->weight * spare);
    }
  return ways;
}

static gboolean
explode (PipsumDice *self, double *work, GError **error)
{
  g_autoptr (PipsumWays) ways = count_number (0).ways;
  guint64 spare = 1;

  for (guint throw = 0; throw <= self->depth; throw ++, spare *= self->weight)
    {
      g_autoptr (PipsumWays) later = ways;

      ways = throw_before (self, later, spare, work, error);
      if (ways == NULL)
        return FALSE;
    }
  self->weight = list_faces (ways, &self->faces, &self->n_faces);
  return TRUE;
}

gboolean
pipsum_dice_throw_again (PipsumDice *self, double *work, GError **error)
{
  if (self->again == PIPSUM_AGAIN_NEVER)
    return TRUE;
  return pipsum_dice_explode (self) ? explode (self, work, error) : reroll (self, error);
}
