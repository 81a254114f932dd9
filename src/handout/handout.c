#include "handout/handout.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "handout/roll-words.h"
#include "handout/tables.h"

static void
figure_free (gpointer data)
{
  PipsumFigure *figure = data;

  if (figure->type->clear != NULL)
    figure->type->clear (figure);
  g_free (figure->label);
  g_free (figure);
}

static void
question_free (gpointer data)
{
  PipsumHandoutQuestion *question = data;

  g_free (question->text);
  g_free (question->hint);
  g_free (question->answer);
  g_free (question->caption);
  g_ptr_array_unref (question->figures);
  g_free (question);
}

PipsumHandout *
pipsum_handout_new (const char *title, gboolean answers)
{
  PipsumHandout *self = g_new0 (PipsumHandout, 1);

  self->title = g_strdup (title);
  self->n_sheets = answers ? 2 : 1;
  for (guint i = 0; i < self->n_sheets; i++)
    self->sheets[i] =
        (PipsumHandoutSheet){ i > 0, g_string_new (NULL),
                              g_ptr_array_new_with_free_func (question_free),
                              g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return self;
}

void
pipsum_handout_free (PipsumHandout *self)
{
  for (guint i = 0; i < self->n_sheets; i++)
    {
      g_string_free (self->sheets[i].preamble, TRUE);
      g_ptr_array_unref (self->sheets[i].questions);
      g_hash_table_unref (self->sheets[i].drawn);
    }
  g_free (self->title);
  g_free (self);
}

void
pipsum_handout_introduce (PipsumHandout *self, const char *text, gboolean secret)
{
  for (guint i = secret ? 1 : 0; i < self->n_sheets; i++)
    {
      GString *preamble = self->sheets[i].preamble;

      g_string_append_printf (preamble, "%s%s", preamble->len > 0 ? "\n" : "", text);
    }
}

char *
pipsum_handout_dup_instruction (const PipsumExhibit *exhibit, PipsumFigureKind figure)
{
  const char *const sketches[] = {
    [PIPSUM_VIEW_EXACTLY] = _ ("Sketch the chance of each score."),
    [PIPSUM_VIEW_AT_LEAST] = _ ("Sketch the chance of each score or more."),
    [PIPSUM_VIEW_AT_MOST] = _ ("Sketch the chance of each score or less."),
  };
  g_autofree char *times = pipsum_readable_integer (exhibit->n_rolls);

  if (figure == PIPSUM_FIGURE_GRAPH)
    return g_strdup (sketches[exhibit->view]);
  if (figure == PIPSUM_FIGURE_GRID)
    return g_strdup (_ ("Write the score in each cell."));
  if (figure == PIPSUM_FIGURE_TRACK)
    return g_strdup (exhibit->n_rolls > 0
                         ? _ ("Roll until a horse finishes. Each time, cross off a square in the "
                              "lane of the score.")
                         : _ ("Follow the race on the screen. Each time, cross off a square in "
                              "the lane of the score."));
  return g_strdup_printf (ngettext ("Roll %s time, and keep a tally.",
                                    "Roll %s times, and keep a tally.", exhibit->n_rolls),
                          times);
}

/* Whether the figure speaks of the exhibit's events. */
static gboolean
shows_events (const PipsumExhibit *exhibit, PipsumFigureKind kind, gboolean solved)
{
  if (kind == PIPSUM_FIGURE_GRID || kind == PIPSUM_FIGURE_GRAPH)
    return solved && exhibit->selection != NULL;
  return kind == PIPSUM_FIGURE_TWO_WAY
         || (kind == PIPSUM_FIGURE_TALLY && pipsum_tally_is_of_events (exhibit));
}

/* What the marks on a solved figure mean, or what to do with a blank one. It may be NULL. */
static char *
dup_key (const PipsumExhibit *exhibit, PipsumFigureKind kind, gboolean solved)
{
  if (kind == PIPSUM_FIGURE_GRID && shows_events (exhibit, kind, solved))
    return g_strdup (exhibit->selection->b != NULL ? _ ("A is shaded, and B is outlined.")
                                                   : _ ("A is shaded."));
  if (kind == PIPSUM_FIGURE_DP_TABLE)
    return g_strdup (_ ("The number of ways to make each sum:"));
  if (kind == PIPSUM_FIGURE_COUNTS)
    return g_strdup (exhibit->source);
  if (kind == PIPSUM_FIGURE_TALLY)
    {
      g_autofree char *task = pipsum_handout_dup_instruction (exhibit, kind);

      /* Translators: since the question may speak of other rolls, which are on the screen. %s is as
       * in "Roll 50 times, and keep a tally." */
      return g_strdup_printf (_ ("Try it yourself. %s"), task);
    }
  if (!solved
      && (kind == PIPSUM_FIGURE_TRACK || kind == PIPSUM_FIGURE_GRAPH || kind == PIPSUM_FIGURE_GRID))
    return pipsum_handout_dup_instruction (exhibit, kind);
  return NULL;
}

static char *
dup_caption (const PipsumExhibit *exhibit, PipsumFigureKind kind, gboolean solved)
{
  g_autofree char *key = dup_key (exhibit, kind, solved);
  g_autofree char *events = shows_events (exhibit, kind, solved)
                                ? pipsum_selection_dup_definitions (exhibit->selection)
                                : NULL;

  return events != NULL ? g_strjoin ("\n", events, key, NULL) : g_steal_pointer (&key);
}

/* The same for two figures only if they look alike. */
static char *
dup_identity (const PipsumExhibit *exhibit, PipsumFigureKind kind, gboolean solved)
{
  const gboolean of_all = kind == PIPSUM_FIGURE_GRAPH || kind == PIPSUM_FIGURE_GRID;
  g_autofree char *caption = dup_caption (exhibit, kind, solved);
  GString *text = g_string_new (caption);
  const PipsumTallyRow *rows = NULL;
  gsize n_rows = 0;

  g_string_append_printf (text, " %u %d", kind, pipsum_lineup_get_scale (exhibit->lineup).mean);
  for (guint i = 0; i < (of_all ? pipsum_lineup_get_size (exhibit->lineup) : 1); i++)
    g_string_append_printf (text, " %s", pipsum_lineup_get_name (exhibit->lineup, i));
  if (kind == PIPSUM_FIGURE_TRACK)
    g_string_append_printf (text, " %u", exhibit->race_length);
  if (kind == PIPSUM_FIGURE_GRAPH && solved)
    g_string_append_printf (text, " %u %d %u", exhibit->view,
                            pipsum_exhibit_is_on (exhibit, "normal-curve"),
                            exhibit->selection != NULL ? exhibit->selection->relation : 0);
  if (kind == PIPSUM_FIGURE_COUNTS)
    rows = pipsum_tally_get_rows (exhibit->counts, PIPSUM_RANGE_ALL, &n_rows);
  for (gsize i = 0; i < n_rows; i++)
    g_string_append_printf (text, " %" G_GINT64_FORMAT ":%" G_GUINT64_FORMAT, rows[i].sum,
                            rows[i].count);
  return g_string_free (text, FALSE);
}

/* NULL if the roll at @index has none of its own. */
static PipsumFigure *
make_figure (const PipsumExhibit *exhibit, PipsumFigureKind kind, guint index, gboolean solved)
{
  const PipsumRoll *roll =
      pipsum_distribution_get_roll (pipsum_lineup_get (exhibit->lineup, index));

  if (kind == PIPSUM_FIGURE_GRAPH)
    return pipsum_graph_new (exhibit, index, solved);
  if (kind == PIPSUM_FIGURE_GRID && pipsum_grid_fits_paper (roll))
    return pipsum_grid_figure_new (exhibit, index, solved);
  switch (index == 0 ? kind : PIPSUM_FIGURE_NONE)
    {
    case PIPSUM_FIGURE_TALLY:
      return pipsum_tally_table_new (exhibit, solved);
    case PIPSUM_FIGURE_COUNTS:
      return pipsum_counts_table_new (exhibit, solved);
    case PIPSUM_FIGURE_WAYS:
      return pipsum_ways_table_new (exhibit, solved);
    case PIPSUM_FIGURE_TWO_WAY:
      return pipsum_two_way_table_new (exhibit, solved);
    case PIPSUM_FIGURE_TRACK:
      return solved ? pipsum_race_table_new (exhibit) : pipsum_blank_track_new (exhibit);
    case PIPSUM_FIGURE_DP_TABLE:
      return pipsum_dp_table_new (exhibit, solved);
    default:
      return NULL;
    }
}

static void
add_figures (PipsumHandoutQuestion *question, const PipsumExhibit *exhibit, PipsumFigureKind kind,
             gboolean solved)
{
  const guint n_rolls = pipsum_lineup_get_size (exhibit->lineup);

  for (guint i = 0; i < n_rolls; i++)
    {
      PipsumFigure *figure = make_figure (exhibit, kind, i, solved);

      if (figure == NULL)
        continue;
      if (n_rolls > 1)
        figure->label = pipsum_distribution_dup_words (pipsum_lineup_get (exhibit->lineup, i));
      g_ptr_array_add (question->figures, figure);
    }
}

static void
ask_on (PipsumHandoutSheet *sheet, const PipsumExhibit *exhibit, PipsumAsking asking)
{
  PipsumHandoutQuestion *question = g_new (PipsumHandoutQuestion, 1);
  g_autofree char *identity = dup_identity (exhibit, asking.figure, sheet->solved);
  const guint earlier = GPOINTER_TO_UINT (g_hash_table_lookup (sheet->drawn, identity));

  *question = (PipsumHandoutQuestion){
    g_strdup (asking.text),
    sheet->solved ? NULL : g_strdup (asking.hint),
    sheet->solved ? g_strdup (asking.answer) : NULL,
    .figures = g_ptr_array_new_with_free_func (figure_free),
    .lines = !sheet->solved && !asking.instructs,
  };
  g_ptr_array_add (sheet->questions, question);
  if (earlier != 0 && earlier != sheet->last_drawn)
    question->caption = g_strdup_printf (_ ("See the figure of question %u."), earlier);
  if (earlier != 0 || asking.figure == PIPSUM_FIGURE_NONE)
    return;
  sheet->last_drawn = sheet->questions->len;
  g_hash_table_insert (sheet->drawn, g_steal_pointer (&identity),
                       GUINT_TO_POINTER (sheet->last_drawn));
  if (!asking.instructs)
    question->caption = dup_caption (exhibit, asking.figure, sheet->solved);
  add_figures (question, exhibit, asking.figure, sheet->solved);
}

void
pipsum_handout_ask (PipsumHandout *self, const PipsumExhibit *exhibit, PipsumAsking asking)
{
  for (guint i = 0; i < self->n_sheets; i++)
    ask_on (&self->sheets[i], exhibit, asking);
}
