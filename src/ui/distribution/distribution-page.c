#include "ui/distribution/distribution-page.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "files/export/spreadsheet-limits.h"
#include "ui/distribution/chart-view.h"
#include "ui/distribution/details.h"
#include "ui/distribution/die-editor.h"
#include "ui/distribution/selection-panel.h"
#include "ui/distribution/statistics.h"
#include "ui/distribution/sum-list.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/split.h"
#include "ui/widgets/wrap-box.h"

#define STALE_OPACITY 0.6
#define MAX_CLIPBOARD_BYTES ((gsize) 32 << 20)

struct _PipsumDistributionPage
{
  AdwBin parent_instance;

  GtkWidget *split;
  PipsumChartView *chart;
  GtkWidget *buttons;
  PipsumSelectionPanel *selection;
  PipsumDetails *details;
  GtkBox *side;
  PipsumFigureGrid *summary;
  PipsumSumList *list;
  GtkWidget *editor; /* made when first needed */

  PipsumModel *model;
  PipsumRunner *copier;
};

static void page_init (PipsumPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PipsumDistributionPage, pipsum_distribution_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (PIPSUM_TYPE_PAGE, page_init))

static void
sheet_free (gpointer data)
{
  pipsum_lineup_unref ((PipsumLineup *) ((PipsumSheet *) data)->lineup);
  g_free (data);
}

static gpointer
write_sheet (gpointer input, PipsumProgress *progress, GError **error)
{
  ((PipsumSheet *) input)->progress = progress;
  return pipsum_save_to_string (MAX_CLIPBOARD_BYTES, pipsum_sheet_write, input, error);
}

static void
on_sheet_written (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  const PipsumSheet *sheet = input;
  g_autofree char *text = result;
  const gboolean lossy =
      sheet->format == PIPSUM_SHEET_TABS && pipsum_sheet_get_loss (sheet) != PIPSUM_LOSS_NONE;

  if (text == NULL)
    {
      pipsum_toast (owner, _ ("That is too much for the clipboard. Export it instead."));
      return;
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (owner), text);
  pipsum_toast (owner, lossy ? _ ("Copied. A spreadsheet will not keep these values exact.")
                             : _ ("Copied."));
}

static void
copy_sheet (PipsumDistributionPage *self, PipsumSheetFormat format, PipsumRange range)
{
  static const PipsumJobType job = { write_sheet, on_sheet_written, sheet_free, g_free };
  const PipsumSheet sheet = {
    .lineup = pipsum_lineup_ref (pipsum_model_get_lineup (self->model)),
    .range = range,
    .format = format,
    .decimal_comma = format == PIPSUM_SHEET_TABS && pipsum_locale_has_decimal_comma (),
    .digits = PIPSUM_ARRAY_DIGITS,
  };

  pipsum_runner_submit (self->copier, &job, g_memdup2 (&sheet, sizeof sheet));
}

static PipsumRange
commit_selection (PipsumDistributionPage *self)
{
  pipsum_selection_panel_commit (self->selection);
  return pipsum_model_get_selection (self->model);
}

static void
page_copy (PipsumPage *page)
{
  PipsumDistributionPage *self = PIPSUM_DISTRIBUTION_PAGE (page);

  copy_sheet (self, PIPSUM_SHEET_TABS, commit_selection (self));
}

void
pipsum_distribution_page_copy_array (PipsumDistributionPage *self)
{
  copy_sheet (self, PIPSUM_SHEET_ARRAY, PIPSUM_RANGE_ALL);
}

void
pipsum_distribution_page_copy_count (PipsumDistributionPage *self, gboolean fraction)
{
  pipsum_selection_panel_copy_count (self->selection, fraction);
}

static PipsumExport *
page_dup_csv (PipsumPage *page)
{
  PipsumDistributionPage *self = PIPSUM_DISTRIBUTION_PAGE (page);

  return pipsum_export_new_table (pipsum_model_get_lineup (self->model), commit_selection (self));
}

void
pipsum_distribution_page_show_editor (PipsumDistributionPage *self, gboolean show)
{
  if (self->editor == NULL)
    {
      self->editor = GTK_WIDGET (pipsum_die_editor_new (self->model));
      gtk_box_append (self->side, self->editor);
    }
  gtk_widget_set_visible (self->editor, show);
  gtk_widget_set_visible (GTK_WIDGET (self->list), !show);
  if (show)
    gtk_widget_child_focus (self->editor, GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->chart));
}

void
pipsum_distribution_page_show_details (PipsumDistributionPage *self, const char *name)
{
  pipsum_details_prefer (self->details, name);
}

static void
on_sweep_toggled (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                     ? "media-playback-pause-symbolic"
                                                     : "media-playback-start-symbolic");
}

static void
show_summary (PipsumDistributionPage *self)
{
  pipsum_statistics_show_summary (self->summary, pipsum_model_get_lineup (self->model));
}

static void
on_slow (PipsumDistributionPage *self, GParamSpec *pspec, PipsumRunner *runner)
{
  /* Not a style class, which would restyle every cell of the list. */
  gtk_widget_set_opacity (self->split, pipsum_runner_is_busy (runner) ? STALE_OPACITY : 1);
}

static void
page_bind (PipsumPage *page, PipsumModel *model)
{
  PipsumDistributionPage *self = PIPSUM_DISTRIBUTION_PAGE (page);

  self->model = model;
  pipsum_chart_view_bind (self->chart, model, self->buttons);
  pipsum_selection_panel_bind (self->selection, model);
  pipsum_details_bind (self->details, model);
  pipsum_sum_list_bind (self->list, model);
  show_summary (self);
  g_signal_connect_object (model, "lineup-changed", G_CALLBACK (show_summary), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipsum_model_get_runner (model), "notify::slow", G_CALLBACK (on_slow),
                           self, G_CONNECT_SWAPPED);
}

static PipsumPicture *
page_dup_picture (PipsumPage *page)
{
  PipsumDistributionPage *self = PIPSUM_DISTRIBUTION_PAGE (page);
  PipsumChart chart = pipsum_chart_view_get_chart (self->chart);

  if (!pipsum_model_has_choice (self->model))
    chart.selection = PIPSUM_RANGE_NONE;
  return pipsum_chart_dup_picture (&chart);
}

static void
page_set_presenting (PipsumPage *page, gboolean presenting)
{
  PipsumDistributionPage *self = PIPSUM_DISTRIBUTION_PAGE (page);

  gtk_widget_set_visible (GTK_WIDGET (self->side), !presenting);
  pipsum_selection_panel_set_presenting (self->selection, presenting);
}

static void
page_init (PipsumPageInterface *iface)
{
  iface->dup_picture = page_dup_picture;
  iface->set_presenting = page_set_presenting;
  iface->bind = page_bind;
  iface->dup_csv = page_dup_csv;
  iface->copy = page_copy;
}

static gboolean
pipsum_distribution_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PIPSUM_DISTRIBUTION_PAGE (widget)->chart));
}

static void
pipsum_distribution_page_dispose (GObject *object)
{
  g_clear_pointer (&PIPSUM_DISTRIBUTION_PAGE (object)->copier, pipsum_runner_close);

  G_OBJECT_CLASS (pipsum_distribution_page_parent_class)->dispose (object);
}

static void
pipsum_distribution_page_class_init (PipsumDistributionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_distribution_page_dispose;
  widget_class->focus = pipsum_page_focus_children;
  widget_class->grab_focus = pipsum_distribution_page_grab_focus;

  g_type_ensure (PIPSUM_TYPE_CHART_VIEW);
  g_type_ensure (PIPSUM_TYPE_DETAILS);
  g_type_ensure (PIPSUM_TYPE_FIGURE_GRID);
  g_type_ensure (PIPSUM_TYPE_SELECTION_PANEL);
  g_type_ensure (PIPSUM_TYPE_SPLIT);
  g_type_ensure (PIPSUM_TYPE_SUM_LIST);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/distribution/distribution-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, split);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, chart);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, selection);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, details);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, side);

  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, summary);
  gtk_widget_class_bind_template_child (widget_class, PipsumDistributionPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_sweep_toggled);
  gtk_widget_class_bind_template_callback (widget_class, pipsum_chart_view_zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, pipsum_chart_view_zoom_out);
}

static void
pipsum_distribution_page_init (PipsumDistributionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->copier = pipsum_runner_new (self);
}
