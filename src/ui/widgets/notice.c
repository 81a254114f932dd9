#include "ui/widgets/notice.h"

#include "ui/widgets/announce.h"

#define TYPING_PAUSE_MS 400

struct _PipsumNotice
{
  GtkBox parent_instance;

  GtkLabel *label;
  guint timer;
};

G_DEFINE_FINAL_TYPE (PipsumNotice, pipsum_notice, GTK_TYPE_BOX)

static void
set_message (PipsumNotice *self, const char *message)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_label_set_text (self->label, message);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, message,
                                  -1);
}

void
pipsum_notice_show (PipsumNotice *self, const char *message)
{
  set_message (self, message != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self), message != NULL);
  pipsum_announce (self, message);
}

static void
on_pause (gpointer data)
{
  PIPSUM_NOTICE (data)->timer = 0;
  gtk_widget_set_visible (data, TRUE);
  pipsum_announce (data, gtk_label_get_text (PIPSUM_NOTICE (data)->label));
}

void
pipsum_notice_show_soon (PipsumNotice *self, const char *message)
{
  set_message (self, message);
  pipsum_announce (self, NULL);
  self->timer = g_timeout_add_once (TYPING_PAUSE_MS, on_pause, self);
}

AdwToast *
pipsum_toast_with_button (GtkWidget *widget, const char *message, const char *label)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *markup = g_markup_escape_text (message, -1);
  AdwToast *toast;

  if (overlay == NULL)
    return NULL;
  pipsum_announce (overlay, message);
  toast = adw_toast_new (markup);
  adw_toast_set_button_label (toast, label);
  adw_toast_set_timeout (toast, label != NULL ? 10 : 3);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  return toast;
}

void
pipsum_toast (GtkWidget *widget, const char *message)
{
  pipsum_toast_with_button (widget, message, NULL);
}

static void
pipsum_notice_dispose (GObject *object)
{
  g_clear_handle_id (&PIPSUM_NOTICE (object)->timer, g_source_remove);

  G_OBJECT_CLASS (pipsum_notice_parent_class)->dispose (object);
}

static void
pipsum_notice_class_init (PipsumNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_notice_dispose;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/widgets/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumNotice, label);
}

static void
pipsum_notice_init (PipsumNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
