#include "ui/widgets/announce.h"

/* Words are said at the second tick after the last change. A held key repeats faster. */
#define TICK_MS 120
#define SENTENCE_ENDS ".!?:…。！？"

typedef struct
{
  char *words;
  PipsumWordsFunc dup_words;
  gboolean has_news;
  char *last_news;
  gboolean fresh; /* whether it has changed since the last tick */
  PipsumPlayTimer *timer;
} Speaker;

static G_DEFINE_QUARK (pipsum - speaker, speaker)

static guint ticker;

static void wake (void);

static void
speaker_free (gpointer data)
{
  Speaker *speaker = data;

  g_free (speaker->words);
  g_free (speaker->last_news);
  g_clear_object (&speaker->timer);
  g_free (speaker);
}

static void
on_mapped (Speaker *speaker)
{
  g_clear_pointer (&speaker->last_news, g_free);
  speaker->has_news = speaker->dup_words != NULL;
  speaker->fresh = TRUE;
  wake ();
}

static Speaker *
ensure_speaker (gpointer widget)
{
  Speaker *speaker = g_object_get_qdata (widget, speaker_quark ());

  if (speaker != NULL)
    return speaker;
  speaker = g_new0 (Speaker, 1);
  g_object_set_qdata_full (widget, speaker_quark (), speaker, speaker_free);
  g_signal_connect_swapped (widget, "map", G_CALLBACK (on_mapped), speaker);
  return speaker;
}

#if GTK_CHECK_VERSION(4, 14, 0)
static void
say (GtkWindow *window, const char *speech)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window), speech,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
}
#else
/* GTK tells of the first window's focus before it can be asked about it, and until Orca is told
 * again it takes no window for the active one. An entry would lose its selection by this. */
static void
repeat_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_EDITABLE (focus) || gtk_window_get_transient_for (window) != NULL)
    return;
  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
}

/* Orca reads out each new name of the active window, unless it is empty or the same as the last.
 * GTK reports a name when the widget's own label changes, but not when the widget that labels it
 * does. So the window is called @speech, then nothing, and then by its title again, unheard. */
static void
say (GtkWindow *window, const char *speech)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (window);
  GtkLabel *name = g_object_get_data (G_OBJECT (window), "pipsum-name");

  if (name == NULL)
    {
      name = g_object_ref_sink (GTK_LABEL (gtk_label_new (NULL)));
      g_object_set_data_full (G_OBJECT (window), "pipsum-name", name, g_object_unref);
      gtk_accessible_update_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY, name, NULL,
                                      -1);
      repeat_focus (window);
    }
  gtk_label_set_text (name, speech);
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  gtk_label_set_text (name, "");
  gtk_accessible_reset_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
  gtk_label_set_text (name, gtk_window_get_title (window));
}
#endif

static void
append_sentences (GString *speech, const char *words)
{
  g_auto (GStrv) lines = g_strsplit (words != NULL ? words : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (*g_strstrip (*line) != '\0')
      {
        const char *last = g_utf8_prev_char (*line + strlen (*line));

        g_string_append_printf (speech, "%s%s%s", speech->len > 0 ? " " : "", *line,
                                strstr (SENTENCE_ENDS, last) != NULL ? "" : ".");
      }
}

static void
take_words (GtkWidget *widget, Speaker *speaker, GString *speech)
{
  g_autofree char *words = g_steal_pointer (&speaker->words);

  append_sentences (speech, words);
  if (speaker->has_news)
    {
      g_autofree char *old_news = speaker->last_news;

      speaker->last_news = speaker->dup_words (widget);
      speaker->has_news = FALSE;
      if (g_strcmp0 (old_news, speaker->last_news) != 0)
        append_sentences (speech, speaker->last_news);
    }
}

/* Returns whether any words will be due at the next tick. */
static gboolean
gather (GtkWidget *widget, GString *speech)
{
  Speaker *speaker = g_object_get_qdata (G_OBJECT (widget), speaker_quark ());
  gboolean more = FALSE;

  if (!gtk_widget_get_mapped (widget)
      || (speaker != NULL && speaker->timer != NULL
          && pipsum_play_timer_is_playing (speaker->timer)))
    return FALSE;
  if (speaker != NULL && speaker->fresh)
    {
      speaker->fresh = FALSE;
      more = TRUE;
    }
  else if (speaker != NULL)
    take_words (widget, speaker, speech);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    more |= gather (child, speech);
  return more;
}

static gboolean
on_tick (gpointer data)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  ticker = 0;
  for (const GList *link = windows; link != NULL; link = link->next)
    {
      g_autoptr (GString) speech = g_string_new (NULL);

      g_signal_handlers_disconnect_by_func (link->data, wake, NULL);
      if (!gtk_window_is_active (link->data))
        g_signal_connect (link->data, "notify::is-active", G_CALLBACK (wake), NULL);
      else if (gather (link->data, speech))
        wake ();
      if (speech->len > 0)
        say (link->data, speech->str);
    }
  return G_SOURCE_REMOVE;
}

/* It gives way to input and to drawing, so that a slow frame does not pass for a pause. */
static void
wake (void)
{
  if (ticker == 0)
    ticker = g_timeout_add_full (G_PRIORITY_LOW, TICK_MS, on_tick, NULL, NULL);
}

static Speaker *
stir (gpointer widget)
{
  Speaker *speaker = ensure_speaker (widget);

  speaker->fresh = TRUE;
  wake ();
  return speaker;
}

void
pipsum_announce (gpointer widget, const char *words)
{
  Speaker *speaker = stir (widget);

  g_free (speaker->words);
  speaker->words = g_strdup (words);
}

void
pipsum_announce_news (gpointer widget, PipsumWordsFunc dup_words)
{
  Speaker *speaker = stir (widget);

  speaker->dup_words = dup_words;
  speaker->has_news = TRUE;
}

static char *
dup_label (gpointer label)
{
  return g_strdup (gtk_label_get_text (label));
}

void
pipsum_announce_label (GtkLabel *label)
{
  pipsum_announce_news (label, dup_label);
}

void
pipsum_announce_after_play (gpointer widget, PipsumPlayTimer *timer)
{
  ensure_speaker (widget)->timer = g_object_ref (timer);
  g_signal_connect_object (timer, "notify::playing", G_CALLBACK (stir), widget, G_CONNECT_SWAPPED);
}
