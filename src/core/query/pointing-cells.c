/* The cells that an event is to hold are marked in a grid. Several ways to say so are proposed, and
 * the shortest that is right wins. */

#include "core/base/limits.h"
#include "core/count/walk.h"
#include "core/query/pointing.h"

typedef struct
{
  const PipsumDistribution *distribution;
  guint n_dice;
  GArray *faces;    /* of every cell in turn, with the last die changing fastest */
  GArray *cells;    /* a PipsumOutcome for each */
  gboolean *wanted; /* likewise */
  PipsumEvent *best;
} Grid;

static void
grid_clear (Grid *self)
{
  g_array_unref (self->faces);
  g_array_unref (self->cells);
  g_free (self->wanted);
  g_clear_pointer (&self->best, pipsum_event_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, grid_clear)

static void
add_cell (const PipsumWalkStep *step, gpointer faces)
{
  g_array_append_vals (faces, step->faces, step->n_faces);
}

static Grid
grid_start (const PipsumDistribution *distribution)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  Grid self = { distribution, pipsum_roll_get_n_dice (roll),
                g_array_new (FALSE, FALSE, sizeof (gint64)),
                g_array_new (FALSE, FALSE, sizeof (PipsumOutcome)) };

  g_assert (pipsum_walk_count_steps (roll, TRUE) <= PIPSUM_POINTING_MAX_CELLS);

  pipsum_walk (roll, TRUE, add_cell, self.faces, NULL, NULL);
  for (guint i = 0; i < self.faces->len; i += self.n_dice)
    {
      const PipsumOutcome cell =
          pipsum_outcome_of_faces (distribution, &g_array_index (self.faces, gint64, i));

      g_array_append_val (self.cells, cell);
    }
  self.wanted = g_new (gboolean, self.cells->len);
  return self;
}

static const PipsumOutcome *
get_cell (const Grid *self, guint index)
{
  return &g_array_index (self->cells, PipsumOutcome, index);
}

static gboolean
holds (const Grid *self, const PipsumEvent *event, guint index)
{
  return event != NULL && pipsum_event_holds (event, get_cell (self, index));
}

/* Takes @event, which may be NULL. */
static void
propose (Grid *self, PipsumEvent *event)
{
  g_autoptr (PipsumEvent) taken = event;

  if (event == NULL || (self->best != NULL && strlen (event->text) >= strlen (self->best->text)))
    return;
  for (guint i = 0; i < self->cells->len; i++)
    if (holds (self, event, i) != self->wanted[i])
      return;
  if (self->best != NULL && !pipsum_event_check_text (event, NULL))
    return;
  g_clear_pointer (&self->best, pipsum_event_unref);
  self->best = g_steal_pointer (&taken);
}

/* Takes both. */
static PipsumEvent *
join (PipsumEventKind kind, PipsumEvent *first, PipsumEvent *second)
{
  g_autoptr (PipsumEvent) taken_first = first;
  g_autoptr (PipsumEvent) taken_second = second;

  return pipsum_event_new_join (kind, taken_first, taken_second);
}

static gboolean
is_hopeless (const PipsumEvent *event)
{
  return event != NULL && strlen (event->text) > PIPSUM_MAX_CHARACTERS;
}

static PipsumEvent *
new_outcome (const gint64 *faces, guint n_dice)
{
  g_autofree PipsumValue *values = g_new (PipsumValue, n_dice);

  for (guint i = 0; i < n_dice; i++)
    values[i] = (PipsumValue){ faces[i], 1 };
  return pipsum_event_new (
      &(PipsumCondition){ PIPSUM_EVENT_OUTCOME, .values = values, .n_values = n_dice });
}

/* @runs is as for pipsum_event_new_scores(). */
static PipsumEvent *
new_faces (guint die, const PipsumRange *runs, guint n_runs)
{
  g_autoptr (PipsumEvent) scores = pipsum_event_new_scores (runs, n_runs, 1);
  PipsumCondition is = scores->is;

  is.subject = PIPSUM_SUBJECT_DIE;
  is.die = die + 1;
  return pipsum_event_new (&is);
}

static PipsumEvent *
list_cells (const Grid *self, gboolean wanted)
{
  PipsumEvent *list = NULL;

  for (guint i = 0; i < self->cells->len && !is_hopeless (list); i++)
    if (self->wanted[i] == wanted)
      list = join (PIPSUM_EVENT_OR, list, new_outcome (get_cell (self, i)->faces, self->n_dice));
  return list;
}

/* The wanted ones among @n_cells from @first, where the dice before @die do not change. The faces
 * of @die that have the same cells wanted are named together. */
static PipsumEvent *
group_cells (const Grid *self, guint die, guint first, guint n_cells)
{
  const guint end = first + n_cells;
  g_autofree gboolean *named = g_new0 (gboolean, n_cells);
  PipsumEvent *all = NULL;
  guint width = 1;

  while (width < n_cells
         && get_cell (self, first + width)->faces[die] == get_cell (self, first)->faces[die])
    width++;
  for (guint slice = first; slice < end && !is_hopeless (all); slice += width)
    {
      g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (PipsumRange));
      guint n_wanted = 0;
      guint n_faces = 0;

      for (guint i = slice; i < slice + width; i++)
        n_wanted += self->wanted[i];
      if (n_wanted == 0 || named[slice - first])
        continue;
      for (guint other = slice; other < end; other += width)
        if (memcmp (self->wanted + slice, self->wanted + other, width * sizeof (gboolean)) == 0)
          {
            const gint64 face = get_cell (self, other)->faces[die];

            if (n_faces++ > 0 && g_array_index (runs, PipsumRange, runs->len - 1).to == face - 1)
              g_array_index (runs, PipsumRange, runs->len - 1).to = face;
            else
              g_array_append_vals (runs, &PIPSUM_RANGE (face, face), 1);
            named[other - first] = TRUE;
          }
      all = join (PIPSUM_EVENT_OR, all,
                  join (PIPSUM_EVENT_AND,
                        n_faces * width < n_cells
                            ? new_faces (die, (PipsumRange *) runs->data, runs->len)
                            : NULL,
                        n_wanted < width ? group_cells (self, die + 1, slice, width) : NULL));
    }
  return all;
}

static void
propose_afresh (Grid *self)
{
  g_autoptr (PipsumEvent) others = list_cells (self, FALSE);

  propose (self, pipsum_event_new (&(PipsumCondition){ PIPSUM_EVENT_SAME }));
  propose (self, pipsum_event_new (&(PipsumCondition){ PIPSUM_EVENT_DIFFERENT }));
  propose (self, list_cells (self, TRUE));
  propose (self, others != NULL ? pipsum_event_new_not (others) : NULL);
  propose (self, group_cells (self, 0, 0, self->cells->len));
}

static PipsumEvent *
toggle (const PipsumEvent *event, const PipsumDistribution *distribution, const PipsumEvent *part,
        GError **error)
{
  g_auto (Grid) grid = grid_start (distribution);
  g_autoptr (PipsumEvent) rest = pipsum_event_new_not (part);
  gboolean adding = FALSE;

  for (guint i = 0; i < grid.cells->len; i++)
    {
      grid.wanted[i] = holds (&grid, event, i);
      adding = adding || (!grid.wanted[i] && holds (&grid, part, i));
    }
  for (guint i = 0; i < grid.cells->len; i++)
    if (holds (&grid, part, i))
      grid.wanted[i] = adding;

  /* Nothing and everything are said in one way, however long. */
  propose (&grid, pipsum_event_new_scores (NULL, 0, 1));
  propose (&grid, pipsum_event_new_scores (&PIPSUM_RANGE_ALL, 1, 1));
  if (grid.best != NULL)
    return g_steal_pointer (&grid.best);

  propose (&grid, adding ? pipsum_event_new_join (PIPSUM_EVENT_OR, event, part)
                         : pipsum_event_new_join (PIPSUM_EVENT_AND, event, rest));
  for (guint i = 0; event != NULL && event->is.kind > PIPSUM_EVENT_NOT && i < event->parts->len;
       i++)
    if (g_str_equal (pipsum_event_get_part (event, i)->text, (adding ? rest : part)->text))
      propose (&grid, pipsum_event_with_part (event, i, NULL));
  propose_afresh (&grid);
  return pipsum_event_check_text (grid.best, error) ? g_steal_pointer (&grid.best) : NULL;
}

PipsumEvent *
pipsum_event_toggle_outcome (const PipsumEvent *event, const PipsumDistribution *distribution,
                             const gint64 *faces, GError **error)
{
  g_autoptr (PipsumEvent) part =
      new_outcome (faces, pipsum_roll_get_n_dice (pipsum_distribution_get_roll (distribution)));

  return toggle (event, distribution, part, error);
}

PipsumEvent *
pipsum_event_toggle_face (const PipsumEvent *event, const PipsumDistribution *distribution,
                          guint die, gint64 face, GError **error)
{
  g_autoptr (PipsumEvent) part = new_faces (die, &PIPSUM_RANGE (face, face), 1);

  return toggle (event, distribution, part, error);
}
