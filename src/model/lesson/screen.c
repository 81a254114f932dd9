#include "model/lesson/screen.h"

#include <glib/gi18n.h>

#include "algorithm/mistake.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/number/whole-number.h"
#include "core/query/mean.h"
#include "model/lesson/vocabulary.h"
#include "model/setup.h"

#define ROLL_PREFIX "roll "

/* A step on its way to a screen. */
typedef struct
{
  PipsumWorkspace *workspace;
  const PipsumLessonStep *step;
  PipsumScreen *screen;
  GVariantDict *setup;
  const char *name; /* of the value last asked for, which is to blame for a failure */
} Reading;

static void
screen_free (gpointer data)
{
  PipsumScreen *self = data;

  g_hash_table_unref (self->values);
  g_clear_pointer (&self->setup, g_variant_unref);
  g_clear_pointer (&self->roll, pipsum_roll_unref);
  g_clear_pointer (&self->staging.counts, pipsum_tally_free);
  g_free (self->staging.caption);
  g_free (self);
}

static const char *
get (Reading *self, const char *name)
{
  self->name = name;
  return g_hash_table_lookup (self->screen->values, name);
}

/* Takes @value, which is floating. */
static void
put (Reading *self, const char *name, GVariant *value)
{
  g_hash_table_insert (self->screen->values, (char *) name, pipsum_vocabulary_dup_text (value));
  g_variant_dict_insert_value (self->setup, name, value);
}

static gboolean
is_named (const Reading *self, const char *name)
{
  return pipsum_lesson_values_have ((const char *const *) self->step->values, name);
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
read_setup (Reading *self, GError **error)
{
  g_autoptr (GPtrArray) names = pipsum_vocabulary_list_names (self->workspace);

  for (char **value = self->step->values; *value != NULL; value += 2)
    {
      if (get (self, value[0]) == NULL)
        return refuse (error, _ ("A step has no such name."));
      g_hash_table_insert (self->screen->values, value[0], g_strdup (value[1]));
    }
  for (guint i = 0; i < names->len; i++)
    {
      GParamSpec *spec = pipsum_setup_find_spec (self->workspace, names->pdata[i]);
      GVariant *value;

      if (spec == NULL)
        continue;
      value = pipsum_vocabulary_parse (spec, get (self, spec->name), error);
      if (value == NULL)
        return FALSE;
      put (self, spec->name, value);
    }
  return TRUE;
}

/* As the player would settle them. */
static void
settle_method (Reading *self)
{
  const PipsumMethod *method = pipsum_method_find (get (self, "method"));
  const PipsumMistake *mistake = pipsum_mistake_find (get (self, "mistake"));

  if (method->without_memo != NULL)
    {
      method = method->without_memo;
      put (self, "remember", g_variant_new_boolean (TRUE));
    }
  if (mistake != NULL && is_named (self, "mistake"))
    method = mistake->method;
  else if (mistake != NULL && mistake->method != method)
    put (self, "mistake", g_variant_new_string (PIPSUM_NO_MISTAKE));
  put (self, "method", g_variant_new_string (method->name));
}

static GPtrArray *
parse_rolls (const char *text, GError **error)
{
  g_autoptr (GPtrArray) rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);
  g_auto (GStrv) texts = g_strsplit (text, ";", PIPSUM_MAX_ROLLS + 2);

  for (guint i = 0; texts[i] != NULL && i <= PIPSUM_MAX_ROLLS; i++)
    {
      PipsumRoll *roll;

      if (i > 0 && *texts[i] == '\0' && texts[i + 1] == NULL)
        break;
      roll = pipsum_roll_parse (texts[i], NULL, error);
      if (roll == NULL)
        return NULL;
      g_ptr_array_add (rolls, roll);
    }
  if (rolls->len == 0)
    refuse (error, _ ("It needs a roll, such as 3d6."));
  return rolls->len > 0 ? g_steal_pointer (&rolls) : NULL;
}

static gboolean
rescore (GPtrArray *rolls, int score, GError **error)
{
  PipsumRoll *roll;

  if (score == PIPSUM_SCORING_OTHER)
    return TRUE;
  roll = pipsum_roll_with_scoring (
      rolls->pdata[0], score == PIPSUM_SCORING_MEAN ? PIPSUM_SCORING_SUM : score, error);
  if (roll == NULL)
    return FALSE;
  pipsum_roll_unref (rolls->pdata[0]);
  rolls->pdata[0] = roll;
  return TRUE;
}

/* A score that the step names rewrites the first roll. Otherwise the rolls tell the score, except
 * that the mean goes on for as long as it can. */
static gboolean
read_rolls (Reading *self, GError **error)
{
  GEnumClass *scores =
      G_PARAM_SPEC_ENUM (pipsum_setup_find_spec (self->workspace, "score"))->enum_class;
  const int asked = g_enum_get_value_by_nick (scores, get (self, "score"))->value;
  const gboolean named = is_named (self, "score");
  g_autoptr (GPtrArray) array = parse_rolls (get (self, "rolls"), error);
  const char *names[PIPSUM_MAX_ROLLS + 1] = { NULL };
  const PipsumRoll *const *rolls = array != NULL ? (const PipsumRoll *const *) array->pdata : NULL;
  int score;

  if (rolls == NULL || !pipsum_lineup_check (rolls, array->len, error))
    return FALSE;
  self->name = "score";
  if (named && !(rescore (array, asked, error) && pipsum_lineup_check (rolls, array->len, error)))
    return FALSE;
  score = (int) pipsum_roll_get_scoring (rolls[0]);
  if (asked == PIPSUM_SCORING_MEAN && score == PIPSUM_SCORING_SUM)
    {
      if (pipsum_mean_find_divisor (rolls, array->len, named ? error : NULL) > 0)
        score = asked;
      else if (named)
        return FALSE;
    }
  for (guint i = 0; i < array->len; i++)
    names[i] = pipsum_roll_get_name (rolls[i]);
  put (self, "rolls", g_variant_new_strv (names, -1));
  put (self, "score", g_variant_new_string (g_enum_get_value (scores, score)->value_nick));
  self->screen->roll = pipsum_roll_ref (rolls[0]);
  return TRUE;
}

static gboolean
parse_batch (const Reading *self, const char *text, gint64 least, guint64 *n_rolls, GError **error)
{
  const gint64 most = (gint64) pipsum_simulation_get_max_batch (self->screen->roll);
  gint64 number = 0;

  if (!pipsum_whole_number_parse (text, least, most, &number, error))
    return FALSE;
  *n_rolls = (guint64) number;
  return TRUE;
}

static gboolean
read_counts (Reading *self, GError **error)
{
  const PipsumRange span = pipsum_roll_get_span (self->screen->roll);
  g_auto (GStrv) pairs = g_strsplit (get (self, "counts"), ";", -1);
  PipsumStaging *staging = &self->screen->staging;
  gint64 last = G_MININT64;

  if (*pairs == NULL)
    return TRUE;
  staging->counts = pipsum_tally_new ();
  staging->caption = g_strdup (self->step->words[PIPSUM_WORDS_CAPTION]);
  for (char **pair = pairs; *pair != NULL && (**pair != '\0' || pair[1] != NULL); pair++)
    {
      g_auto (GStrv) parts = g_strsplit (*pair, ":", 2);
      const gboolean paired = g_strv_length (parts) == 2;
      gint64 score = last;
      gint64 count = 0;

      if (paired
          && !(pipsum_whole_number_parse (parts[0], span.from, span.to, &score, error)
               && pipsum_whole_number_parse (parts[1], 0, PIPSUM_MAX_TALLY, &count, error)))
        return FALSE;
      if (score <= last)
        return refuse (error, _ ("Write rising scores with their counts, such as 1:12;2:9."));
      if (!pipsum_tally_set (staging->counts, score, (guint64) count, error))
        return FALSE;
      last = score;
    }
  return TRUE;
}

static gboolean
read_staging (Reading *self, GError **error)
{
  static const char *const sources[] = {
    [PIPSUM_SOURCE_SIMULATED] = "simulated", [PIPSUM_SOURCE_REAL] = "real", NULL
  };
  PipsumStaging *staging = &self->screen->staging;
  const int source = pipsum_vocabulary_choose (get (self, "source"), sources, error);
  gint64 seed = 0;
  guint n_each = 0;

  if (source < 0 || !pipsum_whole_number_parse (get (self, "seed"), 0, G_MAXUINT32, &seed, error))
    return FALSE;
  staging->source = (PipsumSource) source;
  staging->seed = (guint32) seed;
  if (!g_str_equal (get (self, "simulated"), "class"))
    return parse_batch (self, get (self, "simulated"), 0, &staging->n_rolls, error);
  g_variant_dict_lookup (self->setup, "class-groups", "u", &staging->n_groups);
  g_variant_dict_lookup (self->setup, "group-rolls", "u", &n_each);
  staging->n_rolls = n_each;
  return TRUE;
}

static gboolean
read_deed (Reading *self, GError **error)
{
  static const char *const deeds[] = { "play", "simulate-class", "races", "roll 1000", NULL };
  const char *text = get (self, "do");

  if (g_str_has_prefix (text, ROLL_PREFIX))
    {
      self->screen->deed = PIPSUM_DEED_ROLL;
      return parse_batch (self, text + strlen (ROLL_PREFIX), 1, &self->screen->n_more, error);
    }
  if (*text != '\0')
    self->screen->deed = PIPSUM_DEED_PLAY + pipsum_vocabulary_choose (text, deeds, error);
  return *text == '\0' || self->screen->deed != PIPSUM_DEED_NONE;
}

GPtrArray *
pipsum_screens_new (const PipsumLesson *lesson, PipsumWorkspace *workspace, GError **error)
{
  g_autoptr (GPtrArray) screens = g_ptr_array_new_with_free_func (screen_free);
  GHashTable *before = NULL;

  for (guint i = 0; i < lesson->n_steps; i++)
    {
      g_autoptr (GVariantDict) setup = g_variant_dict_new (NULL);
      Reading reading = { workspace, &lesson->steps[i], g_new0 (PipsumScreen, 1), setup };

      g_ptr_array_add (screens, reading.screen);
      reading.screen->values = before = pipsum_vocabulary_inherit (workspace, before);
      if (!read_setup (&reading, error) || !read_rolls (&reading, error)
          || !read_staging (&reading, error) || !read_counts (&reading, error)
          || !read_deed (&reading, error))
        {
          pipsum_lesson_blame (error, reading.step->number, reading.name);
          return NULL;
        }
      settle_method (&reading);
      reading.screen->setup = g_variant_ref_sink (g_variant_dict_end (setup));
    }
  return g_steal_pointer (&screens);
}

static char *
dup_counts (const PipsumTally *tally)
{
  gsize n_rows = 0;
  const PipsumTallyRow *rows =
      pipsum_tally_get_rows (tally, pipsum_tally_get_span (tally), &n_rows);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_rows; i++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT ":%" G_GUINT64_FORMAT, i > 0 ? ";" : "",
                            rows[i].sum, rows[i].count);
  return g_string_free (text, FALSE);
}

/* The class's own rolls are never copied into a lesson, and nor are they shown with others. */
static void
take_rolls (GHashTable *values, const PipsumResults *results)
{
  const PipsumSimulation *run = results->run != NULL ? results->run->simulation : NULL;
  const PipsumRoll *roll = pipsum_distribution_get_roll (results->distribution);

  g_hash_table_insert (values, (char *) "source",
                       g_strdup (results->source == PIPSUM_SOURCE_REAL ? "real" : "simulated"));
  if (results->source == PIPSUM_SOURCE_PUBLISHED)
    g_hash_table_insert (values, (char *) "counts", dup_counts (results->tally));
  if (run == NULL)
    return;
  g_hash_table_insert (values, (char *) "seed",
                       g_strdup_printf ("%u", pipsum_simulation_get_seed (run)));
  g_hash_table_insert (
      values, (char *) "simulated",
      pipsum_simulation_get_groups (run) != NULL
          ? g_strdup ("class")
          : g_strdup_printf ("%" G_GUINT64_FORMAT,
                             MIN (pipsum_tally_get_n_rolls (pipsum_simulation_get_tally (run)),
                                  pipsum_simulation_get_max_batch (roll))));
}

GHashTable *
pipsum_screen_take_values (PipsumWorkspace *workspace, const PipsumScreen *before)
{
  GHashTable *values =
      pipsum_vocabulary_inherit (workspace, before != NULL ? before->values : NULL);
  const PipsumPage page = pipsum_workspace_get_page (workspace);
  g_autoptr (GVariant) setup = pipsum_setup_take (workspace);
  const char *name = NULL;
  GVariant *value = NULL;
  GVariantIter iter;

  g_variant_iter_init (&iter, setup);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    if (g_hash_table_contains (values, name)
        && (page == PIPSUM_PAGE_ALGORITHM || !g_str_equal (name, "step")))
      g_hash_table_insert (values, (char *) name, pipsum_vocabulary_dup_text (value));
  if (page == PIPSUM_PAGE_EXPERIMENT)
    take_rolls (values,
                pipsum_experiment_get_results (pipsum_workspace_get_experiment (workspace)));
  return values;
}

GStrv
pipsum_screen_dup_changes (PipsumWorkspace *workspace, GHashTable *before, GHashTable *values)
{
  g_autoptr (GHashTable) inherited = pipsum_vocabulary_inherit (workspace, before);
  g_autoptr (GPtrArray) names = pipsum_vocabulary_list_names (workspace);
  g_autoptr (GStrvBuilder) changes = g_strv_builder_new ();

  for (guint i = 0; i < names->len; i++)
    {
      const char *old = g_hash_table_lookup (inherited, names->pdata[i]);
      const char *new = g_hash_table_lookup (values, names->pdata[i]);
      const gboolean told_by_rolls = g_str_equal (names->pdata[i], "score")
                                     && !g_str_equal (old, "mean") && !g_str_equal (new, "mean");

      if (!g_str_equal (old, new) && !told_by_rolls)
        g_strv_builder_add_many (changes, names->pdata[i], new, NULL);
    }
  return g_strv_builder_end (changes);
}
