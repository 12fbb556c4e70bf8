#include "app/lab/time-bar.h"

#include "app/common/widgets.h"

#include <glib/gi18n.h>

/* In seconds. A later frame would make the motion jump. */
#define LONGEST_FRAME 0.1

struct _PmTimeBar {
    AdwBin parent_instance;
    GtkButton *play;
    GtkAdjustment *share; /* of the whole motion */
    GtkLabel *clock, *caption;
    PmLabModel *model;
    guint ticker;
    gint64 last_frame;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(PmTimeBar, pm_time_bar, ADW_TYPE_BIN)

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PmTimeBar *self = PM_TIME_BAR(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    pm_lab_model_advance(self->model, fmin(seconds, LONGEST_FRAME));
    return G_SOURCE_CONTINUE;
}

static void follow_playing(PmTimeBar *self)
{
    gboolean playing = pm_lab_model_is_playing(self->model);
    if (self->ticker)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
    self->ticker = playing ? gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL) : 0;
    self->last_frame = 0;
    const char *label = playing ? _("Pause the Motion") : _("Play the Motion");
    gtk_button_set_icon_name(self->play, playing ? "pm-pause-symbolic" : "pm-play-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), label);
    pm_set_accessible_label(self->play, label);
}

static void follow_model(PmTimeBar *self)
{
    double duration = pm_scene_duration(pm_lab_model_get_scene(self->model));
    gtk_widget_set_visible(GTK_WIDGET(self), duration > 0);
    if (duration <= 0)
        return;
    double time = pm_lab_model_get_time(self->model);
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(number, sizeof number, "%.2f", time);
    gboolean exact = fabs(g_ascii_strtod(number, NULL) - time) < 1e-12;
    g_autofree char *text = g_strdup_printf("t %s %s", exact ? "=" : "≈", number);
    const char *caption = pm_lab_model_get_working(self->model)->caption;
    gtk_label_set_text(self->clock, text);
    gtk_label_set_text(self->caption, caption ? caption : "");
    self->updating = TRUE;
    gtk_adjustment_set_value(self->share, time / duration);
    self->updating = FALSE;
}

static void slid(PmTimeBar *self)
{
    if (!self->updating && self->model)
        pm_lab_model_seek(self->model, gtk_adjustment_get_value(self->share) *
                                           pm_scene_duration(pm_lab_model_get_scene(self->model)));
}

static void pause_motion(PmTimeBar *self)
{
    if (self->model)
        pm_lab_model_set_playing(self->model, FALSE);
}

static void pm_time_bar_dispose(GObject *object)
{
    PmTimeBar *self = PM_TIME_BAR(object);
    pause_motion(self);
    if (self->model)
        g_signal_handlers_disconnect_by_data(self->model, self);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(pm_time_bar_parent_class)->dispose(object);
}

static void pm_time_bar_class_init(PmTimeBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_time_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("time-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmTimeBar, play);
    gtk_widget_class_bind_template_child(widget_class, PmTimeBar, share);
    gtk_widget_class_bind_template_child(widget_class, PmTimeBar, clock);
    gtk_widget_class_bind_template_child(widget_class, PmTimeBar, caption);
    gtk_widget_class_bind_template_callback(widget_class, slid);
    gtk_widget_class_bind_template_callback(widget_class, pause_motion);
}

static void pm_time_bar_init(PmTimeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_time_bar_set_model(PmTimeBar *self, PmLabModel *model)
{
    self->model = g_object_ref(model);
    g_signal_connect_swapped(model, "changed", G_CALLBACK(follow_model), self);
    g_signal_connect_swapped(model, "notify::playing", G_CALLBACK(follow_playing), self);
    follow_model(self);
    follow_playing(self);
}
