#include "ui/experiment/track-view.h"

#include <glib/gi18n.h>

#include "paint/experiment/commentary.h"
#include "paint/experiment/track.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/pane.h"

#define MOST_TYPED 16

struct _PipsumTrackView
{
  PipsumDrawing parent_instance;

  PipsumHorseRace *race;
  PipsumAnswers *answers;
  PipsumTrackMap map;
  int chosen; /* by the keys: a lane, or PIPSUM_NO_LANE */
  char typed[MOST_TYPED + 1];
  gboolean playing; /* unlike the timer's own state, also in the course of a beat */
  guint leaping;    /* the number of the throw that is animated */
};

G_DEFINE_FINAL_TYPE (PipsumTrackView, pipsum_track_view, PIPSUM_TYPE_DRAWING)

static const PipsumHorses *
get_horses (const PipsumTrackView *self)
{
  return pipsum_horse_race_get_horses (self->race);
}

static char *
dup_hint (const PipsumTrackView *self)
{
  if (self->typed[0] != '\0')
    return g_strdup_printf (_ ("Press Enter to move horse %s."), self->typed);
  return get_horses (self)->standings->n_throws == 0
             ? g_strdup (_ ("Roll, or throw real dice and click a lane."))
             : NULL;
}

static double
pipsum_track_view_paint (PipsumDrawing *drawing, const PipsumCanvas *canvas)
{
  PipsumTrackView *self = PIPSUM_TRACK_VIEW (drawing);
  const PipsumHorses *horses = get_horses (self);
  const gboolean leaping = self->leaping == horses->standings->n_throws;
  g_autofree char *hint = dup_hint (self);
  const PipsumTrack track = {
    horses,
    pipsum_answers_get_secrets (self->answers),
    leaping ? 1 - pipsum_drawing_get_progress (drawing) : 0,
    self->chosen,
    hint,
  };

  if (horses->lanes.count > 0)
    self->map = pipsum_paint_track (&track, canvas);
  return 0;
}

static void
refresh (PipsumTrackView *self)
{
  const PipsumSecrets *secrets = pipsum_answers_get_secrets (self->answers);
  g_autofree char *all = NULL;
  g_autofree char *lane = NULL;
  g_autofree char *description = NULL;

  if (self->chosen >= (int) get_horses (self)->lanes.count)
    self->chosen = PIPSUM_NO_LANE;
  all = pipsum_horses_describe (get_horses (self), secrets);
  if (self->chosen != PIPSUM_NO_LANE)
    lane = pipsum_horses_describe_lane (get_horses (self), self->chosen, secrets);
  description = lane != NULL ? g_strjoin (" ", lane, all, NULL) : g_steal_pointer (&all);
  /* With the focus here it is read out, which would take far longer than a beat. */
  if (!self->playing)
    pipsum_drawing_describe (PIPSUM_DRAWING (self), description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_playing (PipsumTrackView *self)
{
  self->playing = pipsum_play_timer_is_playing (pipsum_horse_race_get_timer (self->race));
  refresh (self);
}

/* Drops what was typed. */
static void
choose (PipsumTrackView *self, int lane)
{
  self->typed[0] = '\0';
  self->chosen = lane;
  refresh (self);
}

static void
on_left (PipsumTrackView *self)
{
  choose (self, PIPSUM_NO_LANE);
}

/* A race that plays leaves time only for the score. */
static void
announce_throw (PipsumTrackView *self)
{
  const PipsumHorses *horses = get_horses (self);
  g_autofree char *score = pipsum_horses_dup_name (horses, horses->standings->mover);
  g_autofree char *throw = pipsum_horses_describe_throw (horses);
  g_autofree char *headline = pipsum_horses_dup_headline (horses);
  g_autofree char *words = g_strjoin ("\n", throw, headline, NULL);

  if (self->playing && !pipsum_horses_have_finished (horses))
    pipsum_announce (self, score);
  else if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    pipsum_announce (self, words);
}

static void
on_moved (PipsumTrackView *self)
{
  announce_throw (self);
  self->leaping = get_horses (self)->standings->n_throws;
  pipsum_drawing_animate (PIPSUM_DRAWING (self));
}

static void
enter (PipsumTrackView *self, guint lane)
{
  g_autoptr (GError) error = NULL;

  if (!pipsum_horse_race_enter (self->race, lane, &error))
    pipsum_toast (GTK_WIDGET (self), error->message);
}

static int
pick (const PipsumTrackView *self, PipsumBox box, double x, double y)
{
  const guint n_lanes = get_horses (self)->lanes.count;

  if (n_lanes == 0 || x < box.x || x >= box.x + box.width || y < box.y || y >= box.y + box.height)
    return PIPSUM_NO_LANE;
  return (int) ((y - box.y) / box.height * n_lanes);
}

static void
on_pressed (PipsumTrackView *self, int n_press, double x, double y)
{
  const int lane = pick (self, self->map.lanes, x, y);
  const int chance = pick (self, self->map.chances, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  choose (self, PIPSUM_NO_LANE);
  if (lane != PIPSUM_NO_LANE)
    enter (self, lane);
  else if (chance != PIPSUM_NO_LANE)
    pipsum_reveal (GTK_WIDGET (self), pipsum_horses_get_secret (get_horses (self), chance));
}

static void
on_motion (PipsumTrackView *self, double x, double y)
{
  const int chance = pick (self, self->map.chances, x, y);
  const gboolean acts =
      chance != PIPSUM_NO_LANE
          ? pipsum_secrets_hide (pipsum_answers_get_secrets (self->answers),
                                 pipsum_horses_get_secret (get_horses (self), chance))
          : pick (self, self->map.lanes, x, y) != PIPSUM_NO_LANE;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), acts ? "pointer" : NULL);
}

static gboolean
choose_next (GtkWidget *widget, int amount)
{
  PipsumTrackView *self = PIPSUM_TRACK_VIEW (widget);
  const int last = (int) get_horses (self)->lanes.count - 1;

  choose (self, CLAMP (self->chosen + amount, 0, last));
  return TRUE;
}

static gboolean
type_digit (GtkWidget *widget, int digit)
{
  PipsumTrackView *self = PIPSUM_TRACK_VIEW (widget);

  g_strlcat (self->typed, (const char[]){ (char) ('0' + digit), '\0' }, sizeof self->typed);
  self->chosen = PIPSUM_NO_LANE;
  for (guint lane = 0; lane < get_horses (self)->lanes.count; lane++)
    {
      g_autofree char *name = pipsum_horses_dup_name (get_horses (self), lane);

      if (g_str_equal (name, self->typed))
        self->chosen = (int) lane;
    }
  refresh (self);
  return TRUE;
}

static gboolean
enter_chosen (GtkWidget *widget, int unused)
{
  PipsumTrackView *self = PIPSUM_TRACK_VIEW (widget);
  g_autofree char *unknown = g_strdup_printf (_ ("There is no horse %s."), self->typed);

  if (self->chosen != PIPSUM_NO_LANE)
    enter (self, self->chosen);
  else if (self->typed[0] != '\0')
    pipsum_toast (widget, unknown);
  choose (self, self->chosen);
  return TRUE;
}

static gboolean
take_back (GtkWidget *widget, int unused)
{
  PipsumTrackView *self = PIPSUM_TRACK_VIEW (widget);

  if (self->typed[0] == '\0')
    pipsum_horse_race_take_back (self->race);
  else
    choose (self, PIPSUM_NO_LANE);
  return TRUE;
}

static gboolean
reveal_chosen (GtkWidget *widget, int unused)
{
  PipsumTrackView *self = PIPSUM_TRACK_VIEW (widget);

  if (self->chosen != PIPSUM_NO_LANE && get_horses (self)->wins != NULL)
    pipsum_reveal (widget, pipsum_horses_get_secret (get_horses (self), self->chosen));
  choose (self, self->chosen);
  return TRUE;
}

const PipsumKey pipsum_track_keys[] = {
  { N_ ("Choose a lane"), "Up", NULL, choose_next, -1 },
  { NULL, "Down", NULL, choose_next, 1 },
  { N_ ("Type the number of a horse"), "0|KP_0", NULL, type_digit, 0 },
  { NULL, "1|KP_1", NULL, type_digit, 1 },
  { NULL, "2|KP_2", NULL, type_digit, 2 },
  { NULL, "3|KP_3", NULL, type_digit, 3 },
  { NULL, "4|KP_4", NULL, type_digit, 4 },
  { NULL, "5|KP_5", NULL, type_digit, 5 },
  { NULL, "6|KP_6", NULL, type_digit, 6 },
  { NULL, "7|KP_7", NULL, type_digit, 7 },
  { NULL, "8|KP_8", NULL, type_digit, 8 },
  { NULL, "9|KP_9", NULL, type_digit, 9 },
  { N_ ("Move that horse"), "Return|KP_Enter|space", .func = enter_chosen },
  { N_ ("Take back a throw"), "BackSpace", .func = take_back },
  { N_ ("Reveal the chance of that horse"), "<Control>Return", .func = reveal_chosen },
  { NULL },
};

void
pipsum_track_view_follow (PipsumTrackView *self, PipsumHorseRace *race, PipsumAnswers *answers)
{
  self->race = race;
  self->answers = answers;
  g_signal_connect_object (race, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  pipsum_follow (self, race, "changed", G_CALLBACK (refresh));
  pipsum_follow (self, pipsum_horse_race_get_timer (race), "notify::playing",
                 G_CALLBACK (on_playing));
}

static void
pipsum_track_view_class_init (PipsumTrackViewClass *klass)
{
  PIPSUM_DRAWING_CLASS (klass)->paint = pipsum_track_view_paint;
  pipsum_keys_add_to_class (pipsum_track_keys, GTK_WIDGET_CLASS (klass));
}

static void
add_controller (PipsumTrackView *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
pipsum_track_view_init (PipsumTrackView *self)
{
  self->chosen = PIPSUM_NO_LANE;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_pressed));
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  add_controller (self, gtk_event_controller_focus_new (), "leave", G_CALLBACK (on_left));
}
