#include "app/import/picture-dialog.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/import/picture-area.h"
#include "app/import/warnings.h"
#include "base/line.h"

#include <glib/gi18n.h>

enum { PROGRESS_MS = 100 };

struct _PmPictureDialog {
    PmDialog parent_instance;
    PmPictureArea *area;
    PmWarnings *warnings;
    AdwWindowTitle *title;
    GtkAdjustment *threshold, *page;
    GtkImage *icon;
    GtkLabel *headline, *advice, *pages;
    GtkProgressBar *progress;
    GtkToggleButton *start, *goal;
    GtkWidget *open, *reset, *pager, *ends;
    PmPictureModel *model;
    guint progress_timer;
    gboolean showing; /* the controls are being set from the model */
    gboolean opening; /* Open was pressed while the picture was being read */
    void (*func)(void *widget, PmImport *import);
};

G_DEFINE_FINAL_TYPE(PmPictureDialog, pm_picture_dialog, PM_TYPE_DIALOG)

static void open_maze(PmPictureDialog *self)
{
    self->opening = pm_picture_model_is_busy(self->model);
    PmImport *import = pm_picture_model_take_import(self->model);
    if (!import)
        return;
    g_signal_handlers_disconnect_by_data(self->model, self);
    self->func(gtk_window_get_transient_for(GTK_WINDOW(self)), import);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void show_news(PmPictureDialog *self)
{
    static const struct {
        const char *icon, *style;
    } looks[] = {
        [PM_NEWS_WAIT] = {"pm-tracing-symbolic", "dim-label"},
        [PM_NEWS_ASK] = {"pm-select-symbolic", "accent"},
        [PM_NEWS_GOOD] = {"pm-check-symbolic", "success"},
        [PM_NEWS_DOUBT] = {"pm-warning-symbolic", "warning"},
        [PM_NEWS_BAD] = {"pm-blocked-symbolic", "error"},
    };
    PmPictureNews news = pm_picture_model_tell(self->model);
    g_autofree char *headline = news.headline;
    g_autofree char *keys = pm_picture_area_describe_keys(self->area);
    if (news.kind != PM_NEWS_WAIT && !g_str_equal(headline, gtk_label_get_text(self->headline)))
        pm_announce(self, headline);
    gtk_label_set_text(self->headline, headline);
    gtk_label_set_text(self->advice, keys ? keys : news.advice);
    gtk_image_set_from_icon_name(self->icon, looks[news.kind].icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon),
                               (const char *[]){looks[news.kind].style, NULL});
    /* Until the ends are placed and a way joins them, opening is not the next step. */
    if (news.kind != PM_NEWS_WAIT)
        pm_set_css_class(self->open, "suggested-action",
                         news.kind != PM_NEWS_ASK && news.kind != PM_NEWS_BAD);
}

static gboolean show_progress(void *data)
{
    PmPictureDialog *self = data;
    double fraction = pm_picture_model_get_progress(self->model);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), TRUE);
    gtk_progress_bar_set_fraction(self->progress, fraction);
    return G_SOURCE_CONTINUE;
}

static void follow_progress(PmPictureDialog *self, gboolean busy)
{
    if (busy && !self->progress_timer)
        self->progress_timer = g_timeout_add(PROGRESS_MS, show_progress, self);
    if (busy)
        return;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
}

static void show_model(PmPictureDialog *self)
{
    const PmImport *import = pm_picture_model_get_reading(self->model)->import;
    gboolean busy = pm_picture_model_is_busy(self->model);
    gboolean found = import && !import->problem;
    int threshold = pm_picture_model_get_threshold(self->model);
    PmPictureHandle wanted = pm_picture_model_get_wanted(self->model);
    self->showing = TRUE;
    if (threshold)
        gtk_adjustment_set_value(self->threshold, threshold);
    gtk_toggle_button_set_active(self->start, wanted == PM_HANDLE_START);
    gtk_toggle_button_set_active(self->goal, wanted == PM_HANDLE_GOAL);
    self->showing = FALSE;
    gtk_widget_set_sensitive(self->ends, found);
    gtk_widget_set_sensitive(self->open, busy || found);
    gtk_widget_set_sensitive(self->reset, pm_picture_model_is_corrected(self->model));
    pm_warnings_show(self->warnings, import);
    show_news(self);
    follow_progress(self, busy);
    if (self->opening)
        open_maze(self);
}

static void threshold_changed(PmPictureDialog *self)
{
    if (self->model && !self->showing)
        pm_picture_model_set_threshold(self->model, (int)gtk_adjustment_get_value(self->threshold));
}

static void page_changed(PmPictureDialog *self)
{
    if (self->model)
        pm_picture_model_set_page(self->model, (guint)gtk_adjustment_get_value(self->page));
}

static void end_toggled(PmPictureDialog *self, GtkToggleButton *button)
{
    if (self->showing)
        return;
    PmPictureHandle end = button == self->start ? PM_HANDLE_START : PM_HANDLE_GOAL;
    pm_picture_model_want(self->model, gtk_toggle_button_get_active(button) ? end : PM_HANDLE_NONE);
    pm_picture_area_focus(self->area, end);
}

static void reset(PmPictureDialog *self)
{
    pm_picture_area_focus(self->area, PM_HANDLE_START); /* the button is about to be disabled */
    pm_picture_model_reset(self->model);
}

static void pm_picture_dialog_dispose(GObject *object)
{
    PmPictureDialog *self = PM_PICTURE_DIALOG(object);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (self->model) {
        g_signal_handlers_disconnect_by_data(self->model, self);
        g_signal_handlers_disconnect_by_data(self->area, self);
    }
    g_clear_object(&self->model);
    G_OBJECT_CLASS(pm_picture_dialog_parent_class)->dispose(object);
}

static void pm_picture_dialog_class_init(PmPictureDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_picture_dialog_dispose;
    g_type_ensure(PM_TYPE_PICTURE_AREA);
    g_type_ensure(PM_TYPE_WARNINGS);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("picture-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, area);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, warnings);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, title);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, threshold);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, page);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, icon);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, headline);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, advice);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, start);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, goal);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, open);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, reset);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, pager);
    gtk_widget_class_bind_template_child(widget_class, PmPictureDialog, ends);
    gtk_widget_class_bind_template_callback(widget_class, threshold_changed);
    gtk_widget_class_bind_template_callback(widget_class, page_changed);
    gtk_widget_class_bind_template_callback(widget_class, end_toggled);
    gtk_widget_class_bind_template_callback(widget_class, reset);
    gtk_widget_class_bind_template_callback(widget_class, open_maze);
}

static void pm_picture_dialog_init(PmPictureDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void offer_pages(PmPictureDialog *self, const PmOverlay *overlay)
{
    /* Translators: follows the number of a page, as in “Page 2 of 5”. */
    g_autofree char *count = g_strdup_printf(_("of %u"), overlay->pages);
    gtk_label_set_text(self->pages, count);
    gtk_adjustment_set_upper(self->page, overlay->pages);
    gtk_adjustment_set_value(self->page, overlay->page);
    gtk_widget_set_visible(self->pager, TRUE);
}

void pm_picture_dialog_run(void *widget, PmImport *import,
                           void (*func)(void *widget, PmImport *import))
{
    PmPictureDialog *self = g_object_new(PM_TYPE_PICTURE_DIALOG, NULL);
    g_autofree char *name = pm_one_line(import->name);
    adw_window_title_set_subtitle(self->title, name);
    if (import->overlay.pages > 1)
        offer_pages(self, &import->overlay);
    self->func = func;
    self->model = pm_picture_model_new(import);
    pm_picture_area_set_model(self->area, self->model);
    g_signal_connect_swapped(self->model, "changed", G_CALLBACK(show_model), self);
    g_signal_connect_swapped(self->area, "keys-changed", G_CALLBACK(show_news), self);
    show_model(self);
    pm_picture_area_focus(self->area, PM_HANDLE_START);
    pm_dialog_present(self, widget);
}
