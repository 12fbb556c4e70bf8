#include "app/common/busy-bar.h"

#include "app/common/widgets.h"
#include "session/jobs.h"

#define PATIENCE_SECONDS 0.3
enum { REFRESH_MS = 100 };

struct _PmBusyBar {
    AdwBin parent_instance;
    GtkLabel *label;
    GtkProgressBar *bar;
    GtkWidget *cancel;
    guint timer;
};

G_DEFINE_FINAL_TYPE(PmBusyBar, pm_busy_bar, ADW_TYPE_BIN)

static gboolean refresh(void *data)
{
    PmBusyBar *self = data;
    PmJobStatus status;
    gboolean busy = pm_jobs_get_status(&status);
    gtk_widget_set_visible(data, busy && status.seconds > PATIENCE_SECONDS);
    if (!busy) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    gtk_label_set_text(self->label, status.label);
    gtk_widget_set_visible(self->cancel, status.cancellable);
    if (status.fraction > 0)
        gtk_progress_bar_set_fraction(self->bar, status.fraction);
    else
        gtk_progress_bar_pulse(self->bar);
    return G_SOURCE_CONTINUE;
}

static void job_started(void *data)
{
    PmBusyBar *self = data;
    if (!self->timer)
        self->timer = g_timeout_add(REFRESH_MS, refresh, self);
}

static void cancel_clicked(GtkButton *button)
{
    pm_jobs_cancel_shown();
}

static void pm_busy_bar_dispose(GObject *object)
{
    pm_jobs_watch(NULL, NULL);
    g_clear_handle_id(&PM_BUSY_BAR(object)->timer, g_source_remove);
    G_OBJECT_CLASS(pm_busy_bar_parent_class)->dispose(object);
}

static void pm_busy_bar_class_init(PmBusyBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_busy_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("busy-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmBusyBar, label);
    gtk_widget_class_bind_template_child(widget_class, PmBusyBar, bar);
    gtk_widget_class_bind_template_child(widget_class, PmBusyBar, cancel);
    gtk_widget_class_bind_template_callback(widget_class, cancel_clicked);
}

static void pm_busy_bar_init(PmBusyBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_jobs_watch(job_started, self);
}
