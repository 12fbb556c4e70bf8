#include "app/watch/step-bar.h"

#include "app/common/widgets.h"

#include <glib/gi18n.h>

/* In seconds. A later frame would make the picture jump. */
#define LONGEST_FRAME 0.1

struct _PmStepBar {
    GtkBox parent_instance;
    GtkButton *pause;
    GtkLabel *count;
    GtkAdjustment *position;
    GtkAdjustment *speed; /* the binary logarithm of the steps a second */
    guint ticker;
    gint64 last_frame;
    double owed_steps;
};

G_DEFINE_FINAL_TYPE(PmStepBar, pm_step_bar, GTK_TYPE_BOX)

static guint moved_signal;

guint pm_step_bar_get_position(PmStepBar *self)
{
    return (guint)round(gtk_adjustment_get_value(self->position));
}

void pm_step_bar_set_position(PmStepBar *self, guint position)
{
    gtk_adjustment_set_value(self->position, position);
}

static guint get_length(PmStepBar *self)
{
    return (guint)gtk_adjustment_get_upper(self->position);
}

static void show_state(PmStepBar *self)
{
    guint position = pm_step_bar_get_position(self);
    g_autofree char *count = g_strdup_printf(_("Step %u of %u"), position, get_length(self));
    g_autofree char *longest =
        g_strdup_printf(_("Step %u of %u"), get_length(self), get_length(self));
    gtk_label_set_text(self->count, count);
    gtk_label_set_width_chars(self->count, (int)g_utf8_strlen(longest, -1));
    gtk_button_set_label(self->pause, self->ticker ? _("_Pause")
                                      : position == 0 || position == get_length(self)
                                          ? _("_Play")
                                          : _("_Resume"));
}

static void moved(PmStepBar *self)
{
    show_state(self);
    g_signal_emit(self, moved_signal, 0);
}

void pm_step_bar_set_length(PmStepBar *self, guint length)
{
    guint position = pm_step_bar_get_position(self);
    gboolean ended = position > 0 && position == get_length(self);
    gtk_adjustment_configure(self->position, ended ? length : MIN(position, length), 0, length, 1,
                             10, 0);
    show_state(self);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    PmStepBar *self = PM_STEP_BAR(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    self->owed_steps += MIN(seconds, LONGEST_FRAME) * exp2(gtk_adjustment_get_value(self->speed));
    guint steps = (guint)self->owed_steps;
    self->owed_steps -= steps;
    pm_step_bar_set_position(self, pm_step_bar_get_position(self) + steps);
    if (pm_step_bar_get_position(self) == get_length(self))
        pm_step_bar_set_playing(self, FALSE);
    return G_SOURCE_CONTINUE;
}

void pm_step_bar_set_playing(PmStepBar *self, gboolean playing)
{
    if (self->ticker)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
    self->ticker = playing ? gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL) : 0;
    self->last_frame = 0;
    if (playing && pm_step_bar_get_position(self) == get_length(self))
        pm_step_bar_set_position(self, 0);
    show_state(self);
}

void pm_step_bar_suit_speed(PmStepBar *self)
{
    enum { SECONDS = 25, FEWEST_A_SECOND = 3 };
    gtk_adjustment_set_value(self->speed,
                             log2(fmax(FEWEST_A_SECOND, (double)get_length(self) / SECONDS)));
}

void pm_step_bar_focus(PmStepBar *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->pause));
}

static void pause_clicked(PmStepBar *self)
{
    pm_step_bar_set_playing(self, !self->ticker);
}

static void step_by(PmStepBar *self, int steps)
{
    pm_step_bar_set_playing(self, FALSE);
    gtk_adjustment_set_value(self->position, (double)pm_step_bar_get_position(self) + steps);
}

static void back_clicked(PmStepBar *self)
{
    step_by(self, -1);
}

static void step_clicked(PmStepBar *self)
{
    step_by(self, 1);
}

static gboolean slider_dragged(PmStepBar *self)
{
    pm_step_bar_set_playing(self, FALSE);
    return FALSE;
}

static void pm_step_bar_class_init(PmStepBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    moved_signal = g_signal_new("moved", PM_TYPE_STEP_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("step-bar"));
    gtk_widget_class_bind_template_child(widget_class, PmStepBar, pause);
    gtk_widget_class_bind_template_child(widget_class, PmStepBar, count);
    gtk_widget_class_bind_template_child(widget_class, PmStepBar, position);
    gtk_widget_class_bind_template_child(widget_class, PmStepBar, speed);
    gtk_widget_class_bind_template_callback(widget_class, moved);
    gtk_widget_class_bind_template_callback(widget_class, pause_clicked);
    gtk_widget_class_bind_template_callback(widget_class, back_clicked);
    gtk_widget_class_bind_template_callback(widget_class, step_clicked);
    gtk_widget_class_bind_template_callback(widget_class, slider_dragged);
}

static void pm_step_bar_init(PmStepBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    show_state(self);
}
