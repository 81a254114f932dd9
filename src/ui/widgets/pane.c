#include "ui/widgets/pane.h"

#include "model/lesson/teacher.h"

enum
{
  PROP_PRESENTING = 1,
  PROP_HIDE_ANSWERS,
  PROP_FOLDED,
  PROP_FOCUS_TARGET,
  N_PROPS
};

typedef struct
{
  gboolean switches[PROP_FOCUS_TARGET];
  GtkWidget *focus_target;
  PipsumAnswers *answers;
} PipsumPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PipsumPane, pipsum_pane, GTK_TYPE_BOX)

static PipsumPanePrivate *
get_private (gpointer self)
{
  return pipsum_pane_get_instance_private (self);
}

gpointer
pipsum_pane_attach (gpointer widget, PipsumWorkspace *workspace)
{
  const GBindingFlags flags = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;
  PipsumTeacher *teacher = pipsum_workspace_get_teacher (workspace);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    pipsum_pane_attach (child, workspace);
  if (gtk_widget_has_css_class (widget, "folds"))
    g_object_bind_property (teacher, "folded", widget, "visible",
                            G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  if (PIPSUM_IS_PANE (widget))
    {
      get_private (widget)->answers =
          pipsum_rolls_get_answers (pipsum_workspace_get_rolls (workspace));
      g_object_bind_property (workspace, "presenting", widget, "presenting", flags);
      g_object_bind_property (workspace, "hide-answers", widget, "hide-answers", flags);
      g_object_bind_property (teacher, "folded", widget, "folded", G_BINDING_SYNC_CREATE);
      PIPSUM_PANE_GET_CLASS (widget)->attach (widget, workspace);
    }
  return widget;
}

gboolean
pipsum_pane_is_presenting (gpointer self)
{
  return get_private (self)->switches[PROP_PRESENTING];
}

gboolean
pipsum_pane_is_folded (gpointer self)
{
  return get_private (self)->switches[PROP_FOLDED];
}

PipsumAnswers *
pipsum_pane_get_answers (gpointer self)
{
  return get_private (self)->answers;
}

const PipsumSecrets *
pipsum_pane_get_secrets (gpointer self)
{
  return pipsum_answers_get_secrets (get_private (self)->answers);
}

void
pipsum_follow (gpointer self, gpointer model, const char *signals, GCallback follow)
{
  g_auto (GStrv) names = g_strsplit (signals, " ", -1);

  for (char **name = names; *name != NULL; name++)
    g_signal_connect_object (model, *name, follow, self, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) follow) (self);
}

void
pipsum_show_play_icon (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                     ? "media-playback-pause-symbolic"
                                                     : "media-playback-start-symbolic");
}

void
pipsum_add_property_action (gpointer map, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (map, G_ACTION (action));
}

void
pipsum_enable_action (gpointer map, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (map, name);

  if (action != NULL)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static gboolean
pipsum_pane_grab_focus (GtkWidget *widget)
{
  GtkWidget *target = get_private (widget)->focus_target;

  return target != NULL ? gtk_widget_grab_focus (target)
                        : GTK_WIDGET_CLASS (pipsum_pane_parent_class)->grab_focus (widget);
}

/* GTK's own would call grab_focus() when Tab comes in, and skip the controls before its target. */
static gboolean
pipsum_pane_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean back =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = back ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

static void
pipsum_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, get_private (object)->switches[id]);
}

static void
pipsum_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FOCUS_TARGET)
    get_private (object)->focus_target = g_value_get_object (value);
  else if (get_private (object)->switches[id] != g_value_get_boolean (value))
    {
      get_private (object)->switches[id] = g_value_get_boolean (value);
      g_object_notify_by_pspec (object, pspec);
    }
}

static void
pipsum_pane_class_init (PipsumPaneClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  static GParamSpec *properties[N_PROPS];

  G_OBJECT_CLASS (klass)->get_property = pipsum_pane_get_property;
  G_OBJECT_CLASS (klass)->set_property = pipsum_pane_set_property;
  GTK_WIDGET_CLASS (klass)->focus = pipsum_pane_focus;
  GTK_WIDGET_CLASS (klass)->grab_focus = pipsum_pane_grab_focus;

  properties[PROP_PRESENTING] = g_param_spec_boolean ("presenting", NULL, NULL, FALSE, flags);
  properties[PROP_HIDE_ANSWERS] = g_param_spec_boolean ("hide-answers", NULL, NULL, FALSE, flags);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, flags);
  properties[PROP_FOCUS_TARGET] =
      g_param_spec_object ("focus-target", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
pipsum_pane_init (PipsumPane *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
