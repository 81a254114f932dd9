#include "paint/outcomes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/query/label.h"
#include "core/query/readable-chance.h"
#include "core/query/selection-words.h"
#include "paint/outcome-grid.h"
#include "paint/why.h"

/* The width of the key: a share of the canvas, up to some ems. */
#define KEY_SHARE 0.26
#define KEY_EMS 14
#define COUNT_DIGITS 9
/* An ordinary size of text, which a grid may fall back to where the text has been enlarged. */
#define USUAL_EM 15

/* A line of the key. */
typedef struct
{
  char *text;
  int die; /* or PIPSUM_SPOT_CELL */
  gboolean in_a;
  gboolean in_b;
} Entry;

static void
entry_clear (gpointer data)
{
  g_free (((Entry *) data)->text);
}

static const PipsumDistribution *
get_distribution (const PipsumOutcomes *self)
{
  return pipsum_lineup_get (self->selection->lineup, 0);
}

static PipsumMarks
get_marks (const PipsumOutcomes *self)
{
  const PipsumFinding *finding = &self->selection->rolls[0];

  if (pipsum_secrets_hide (self->secrets, PIPSUM_OUTCOMES_SECRET))
    return (PipsumMarks){ .blank = TRUE, .covered = TRUE };
  if (self->unmarked)
    return (PipsumMarks){ NULL };
  return (PipsumMarks){ finding->a, finding->b, self->selection->relation };
}

/* @name, and how many outcomes @subset has, or with weights how much they weigh. */
static char *
dup_count (const PipsumOutcomes *self, const PipsumBoard *board, const char *name,
           const PipsumSubset *subset)
{
  g_autoptr (PipsumChance) chance = pipsum_subset_dup_chance (subset);
  mpz_srcptr ways = pipsum_chance_get_ways (chance);
  g_autofree char *count = pipsum_readable_count (ways, COUNT_DIGITS);

  if (pipsum_secrets_hide (self->secrets, PIPSUM_EVENT_SECRET))
    return g_strdup (name);
  if (board->weighted)
    /* Translators: in a key, as in "A: weight 25". */
    return g_strdup_printf (_ ("%1$s: weight %2$s"), name, count);
  /* Translators: in a key, as in "B: 11 outcomes". */
  return g_strdup_printf (ngettext ("%1$s: %2$s outcome", "%1$s: %2$s outcomes", mpz_get_ui (ways)),
                          name, count);
}

static void
add_cells (GArray *entries, gboolean in_a, gboolean in_b, char *text)
{
  g_array_append_vals (entries, &(Entry){ text, PIPSUM_SPOT_CELL, in_a, in_b }, 1);
}

static void
add_events (GArray *entries, const PipsumOutcomes *self, const PipsumBoard *board)
{
  const PipsumFinding *finding = &self->selection->rolls[0];
  const gboolean given = self->selection->relation == PIPSUM_RELATION_GIVEN;
  const gboolean plain = pipsum_selection_is_plain (self->selection);
  g_autofree char *name =
      plain ? pipsum_scale_dup_range (pipsum_lineup_get_scale (self->selection->lineup),
                                      self->selection->range)
            : g_strdup ("A");

  if (!given)
    add_cells (entries, TRUE, FALSE, dup_count (self, board, name, finding->a));
  if (finding->b == NULL)
    return;
  add_cells (entries, FALSE, TRUE, dup_count (self, board, "B", finding->b));
  /* Translators: the outcomes that are in A and in B. */
  add_cells (entries, TRUE, TRUE, dup_count (self, board, C_ ("key", "Both"), finding->both));
  if (given)
    add_cells (entries, FALSE, FALSE, g_strdup (_ ("Outside B")));
}

/* The most needed first. */
static GArray *
list_key (const PipsumOutcomes *self, const PipsumBoard *board)
{
  static const char *const dice[PIPSUM_BOARD_MAX_DICE] = { N_ ("First die: rows"),
                                                           N_ ("Second die: columns"),
                                                           N_ ("Third die: grids") };
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, entry_clear);
  if (get_marks (self).a != NULL)
    add_events (entries, self, board);
  for (guint die = 0; board->n_dice > 1 && die < MIN (board->n_dice, G_N_ELEMENTS (dice)); die++)
    g_array_append_vals (entries, &(Entry){ g_strdup (_ (dice[die])), (int) die }, 1);
  return entries;
}

static const char *
get_warning (const PipsumBoard *board)
{
  return board->weighted ? _ ("The cells are not equally likely: add their weights (×).") : NULL;
}

static PipsumBox
get_key_area (const PipsumCanvas *canvas)
{
  const double width = round (MIN (KEY_SHARE * canvas->width, KEY_EMS * canvas->em));

  return (PipsumBox){ canvas->width - width, 0, width, canvas->height };
}

static PipsumBoard *
lay_out_before (const PipsumOutcomes *self, const PipsumCanvas *canvas, double right)
{
  /* With room for a ring around any spot. */
  const double margin = round (0.2 * canvas->em);
  const PipsumBox area = { margin, margin, right - 2 * margin, canvas->height - 2 * margin };
  const double ems[] = { canvas->em, MIN (canvas->em, MAX (canvas->em / 2, USUAL_EM)) };
  PipsumCanvas smaller = *canvas;

  for (guint i = 0; i < G_N_ELEMENTS (ems); i++)
    {
      g_autoptr (PipsumBoard) board = NULL;

      smaller.em = ems[i];
      board = pipsum_board_new (&smaller, area, get_distribution (self));
      if (board != NULL && board->fits_all)
        return g_steal_pointer (&board);
    }
  return NULL;
}

/* The key gives way before the grid does. */
PipsumBoard *
pipsum_outcomes_lay_out (const PipsumOutcomes *self, const PipsumCanvas *canvas)
{
  PipsumBoard *board = lay_out_before (self, canvas, get_key_area (canvas).x - canvas->em / 2);

  return board != NULL ? board : lay_out_before (self, canvas, canvas->width);
}

/* Writes @text at the top of @room, @indent from its left, and takes that from @room. If it does
 * not fit, it is left out with all that follows. */
static gboolean
write_line (const PipsumCanvas *canvas, PipsumBox *room, double indent, PipsumTextStyle style,
            const char *text)
{
  double height;

  style.wrap = room->width - indent;
  height = pipsum_canvas_measure (canvas, style, text).height;
  if (height > room->height)
    {
      room->height = 0;
      return FALSE;
    }
  pipsum_canvas_write (canvas, room->x + indent, room->y, style, text);
  room->y += round (height + 0.35 * canvas->em);
  room->height -= round (height + 0.35 * canvas->em);
  return TRUE;
}

static void
paint_key (const PipsumOutcomes *self, const PipsumCanvas *canvas, const PipsumBoard *board)
{
  g_autoptr (GArray) entries = list_key (self, board);
  g_autofree char *title = pipsum_distribution_dup_title (board->distribution);
  PipsumBox room = get_key_area (canvas);
  const PipsumTextStyle style = { canvas->palette->text,
                                  .scale = room.width < 11 * canvas->em ? 0.85 : 1 };
  const double size = round (style.scale * canvas->line);

  write_line (canvas, &room, 0,
              (PipsumTextStyle){ style.colour, .scale = style.scale, .bold = TRUE }, title);
  if (get_warning (board) != NULL)
    write_line (canvas, &room, 0, style, get_warning (board));
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      const PipsumBox box = { room.x, room.y, size, size };

      if (!write_line (canvas, &room, size + round (0.4 * canvas->em), style, entry->text))
        break;
      if (entry->die == PIPSUM_SPOT_CELL)
        pipsum_paint_outcome_cell (canvas, box, self->selection->relation, entry->in_a,
                                   entry->in_b);
      else
        pipsum_paint_outcome_die (canvas, box, entry->die, entry->die + 1, TRUE);
    }
}

void
pipsum_outcomes_paint_board (const PipsumOutcomes *self, const PipsumCanvas *canvas,
                             const PipsumBoard *board)
{
  pipsum_board_paint (board, canvas, get_marks (self));
  if (board->area.x + board->area.width < get_key_area (canvas).x)
    paint_key (self, canvas, board);
}

PipsumWhy *
pipsum_outcomes_find_combinations (const PipsumSelection *selection, PipsumProgress *progress,
                                   GError **error)
{
  return pipsum_why_new_for_selection (selection, 1 << PIPSUM_WHY_GRID | 1 << PIPSUM_WHY_LAST_DIE,
                                       NULL, progress, error);
}

static char *
dup_excuse (const PipsumOutcomes *self)
{
  g_autofree char *title = pipsum_distribution_dup_title (get_distribution (self));

  if (pipsum_combinations_are_few (pipsum_distribution_get_roll (get_distribution (self))))
    /* Translators: %s names the roll, as in "Sum of 4 dice". */
    return g_strdup_printf (_ ("%s has too many outcomes to draw here. These are the combinations "
                               "that are selected."),
                            title);
  return g_strdup_printf (_ ("%s has too many outcomes to draw or to list. Try fewer dice."),
                          title);
}

static gboolean
shows_combinations (const PipsumOutcomes *self, const PipsumWhy *why)
{
  return why != NULL && why->kind == PIPSUM_WHY_COMBINATIONS
         && why->asked == get_distribution (self);
}

static PipsumWhy
censor (const PipsumOutcomes *self, const PipsumWhy *why)
{
  PipsumWhy censored = *why;

  censored.hidden = pipsum_secrets_hide (self->secrets, PIPSUM_OUTCOMES_SECRET);
  return censored;
}

void
pipsum_outcomes_paint_combinations (const PipsumOutcomes *self, const PipsumCanvas *canvas,
                                    const PipsumWhy *why)
{
  g_autofree char *excuse = dup_excuse (self);
  PipsumBox room = { 0, 0, canvas->width, canvas->height };
  PipsumCanvas below = *canvas;

  if (!write_line (canvas, &room, 0, (PipsumTextStyle){ canvas->palette->caption }, excuse)
      || room.height < canvas->line || !shows_combinations (self, why))
    return;
  below.height = room.height;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, 0, room.y);
  pipsum_paint_why (&below, (PipsumWhy[]){ censor (self, why) });
  cairo_restore (canvas->cr);
}

static void
paint_picture (gconstpointer content, const PipsumCanvas *canvas)
{
  const PipsumOutcomes *self = content;
  g_autoptr (PipsumBoard) board = pipsum_outcomes_lay_out (self, canvas);
  g_autoptr (PipsumWhy) why =
      board == NULL ? pipsum_outcomes_find_combinations (self->selection, NULL, NULL) : NULL;

  if (board != NULL)
    pipsum_outcomes_paint_board (self, canvas, board);
  else
    pipsum_outcomes_paint_combinations (self, canvas, why);
}

static void
outcomes_free (gpointer content)
{
  pipsum_selection_unref ((PipsumSelection *) ((PipsumOutcomes *) content)->selection);
  pipsum_secrets_unref ((PipsumSecrets *) ((PipsumOutcomes *) content)->secrets);
  g_free (content);
}

/* Further lines say what is selected. */
static char *
dup_title (const PipsumOutcomes *self)
{
  const PipsumSelection *selection = self->selection;
  g_autofree char *roll = pipsum_distribution_dup_title (get_distribution (self));
  /* Translators: the title of a picture of the sample space. %s is as in "Sum of 2 dice". */
  g_autofree char *heading = g_strdup_printf (_ ("%s: the outcomes"), roll);
  g_autofree char *question = NULL;
  g_autofree char *answer = NULL;

  if (!self->unmarked)
    {
      question = pipsum_events_dup_question (selection->a, selection->b,
                                             pipsum_lineup_get_scale (selection->lineup));
      answer = pipsum_secrets_hide (self->secrets, PIPSUM_EVENT_SECRET)
                   ? g_strdup (PIPSUM_HIDDEN)
                   : pipsum_selection_dup_equation (selection, self->form);
    }
  return g_strjoin ("\n", heading, question, answer, NULL);
}

PipsumPicture *
pipsum_outcomes_dup_picture (const PipsumOutcomes *self)
{
  pipsum_selection_ref (self->selection);
  pipsum_secrets_ref (self->secrets);
  return pipsum_picture_new_take ((PipsumPicture){
      dup_title (self),
      g_strconcat ("outcomes-", pipsum_lineup_get_name (self->selection->lineup, 0), NULL),
      paint_picture, g_memdup2 (self, sizeof *self), outcomes_free });
}

static const char *
describe_marks (PipsumMarks marks, const gint64 *faces)
{
  const gboolean in_a = pipsum_subset_holds (marks.a, faces);

  if (marks.b == NULL)
    return in_a ? _ ("In A.") : _ ("Not in A.");
  if (pipsum_subset_holds (marks.b, faces))
    return in_a ? _ ("In A and in B.") : _ ("In B, not in A.");
  return in_a ? _ ("In A, not in B.") : _ ("In neither A nor B.");
}

static void
describe_spot (const PipsumBoard *board, const PipsumBoardSpot *spot, PipsumMarks marks,
               GString *text)
{
  g_autofree char *weight = pipsum_board_dup_weight (board, spot);
  g_autofree char *score = NULL;
  gint64 faces[PIPSUM_BOARD_MAX_DICE];

  pipsum_board_get_faces (board, spot, faces);
  for (int die = 0; die < (int) board->n_dice; die++)
    if (spot->die == PIPSUM_SPOT_CELL || spot->die == die)
      {
        g_autofree char *face = pipsum_readable_sum (faces[die]);

        /* Translators: read out by a screen reader, as in "Die 2 shows 5. ". */
        g_string_append_printf (text, _ ("Die %1$d shows %2$s. "), die + 1, face);
      }
  if (marks.blank)
    return;
  if (board->weighted)
    g_string_append_printf (text, _ ("Its weight is %s. "), weight);
  if (spot->die != PIPSUM_SPOT_CELL)
    return;
  score = pipsum_board_dup_score (board, spot);
  g_string_append_printf (text, _ ("The score is %s. "), score);
  if (marks.a != NULL)
    g_string_append (text, describe_marks (marks, faces));
}

char *
pipsum_outcomes_describe_board (const PipsumOutcomes *self, const PipsumBoard *board, guint index)
{
  g_autoptr (GArray) entries = list_key (self, board);
  g_autofree char *title = pipsum_distribution_dup_title (board->distribution);
  GString *text = g_string_new (NULL);

  describe_spot (board, pipsum_board_get_spot (board, index), get_marks (self), text);
  g_string_append_printf (text, "\n%s", title);
  if (get_warning (board) != NULL)
    g_string_append_printf (text, "\n%s", get_warning (board));
  for (guint i = 0; i < entries->len; i++)
    g_string_append_printf (text, "\n%s", g_array_index (entries, Entry, i).text);
  return g_string_free (text, FALSE);
}

char *
pipsum_outcomes_describe_combinations (const PipsumOutcomes *self, const PipsumWhy *why)
{
  g_autofree char *excuse = dup_excuse (self);
  g_autofree char *list = shows_combinations (self, why)
                              ? pipsum_why_describe ((PipsumWhy[]){ censor (self, why) })
                              : NULL;

  return g_strjoin ("\n", excuse, list, NULL);
}
