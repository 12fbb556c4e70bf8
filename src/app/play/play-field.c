#include "app/play/play-field.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/play/play-area.h"

#include <glib/gi18n.h>

/* Two can share a view in which their tokens are at least this many pixels in radius. */
#define LEAST_SHARED_RADIUS 6.0
enum { GO_MILLISECONDS = 450 };

struct _PmPlayField {
    AdwBin parent_instance;
    GtkOrientable *halves;
    PmPlayArea *first, *second;
    GtkWidget *count;
    PmPlay *play;
    guint frame_callback, go_timer;
    gint64 frame_time;
    gboolean counting;
};

G_DEFINE_FINAL_TYPE(PmPlayField, pm_play_field, ADW_TYPE_BIN)

static gboolean run_frame(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PmPlayField *self = PM_PLAY_FIELD(widget);
    gint64 time = gdk_frame_clock_get_frame_time(clock);
    double seconds = (double)MAX(0, time - self->frame_time) / G_USEC_PER_SEC;
    self->frame_time = time;
    pm_play_area_aim(self->first);
    pm_play_area_aim(self->second);
    gboolean moving = pm_play_frame(self->play, time);
    gboolean alive = pm_play_area_advance(self->first, seconds, moving);
    alive |= pm_play_area_advance(self->second, seconds, moving);
    if (moving || alive)
        return G_SOURCE_CONTINUE;
    self->frame_callback = 0;
    pm_play_rest(self->play);
    return G_SOURCE_REMOVE;
}

static void start_frames(PmPlayField *self)
{
    if (self->frame_callback)
        return;
    self->frame_time = g_get_monotonic_time();
    self->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), run_frame, NULL, NULL);
}

static double scale_in(PmPlayField *self, const PmMaze *maze, double across, double down)
{
    return pm_camera_fitting(pm_maze_bounds(maze), across * gtk_widget_get_width(GTK_WIDGET(self)),
                             down * gtk_widget_get_height(GTK_WIDGET(self)), 0)
        .scale;
}

static void split(PmPlayField *self, gboolean halved)
{
    gtk_widget_set_visible(GTK_WIDGET(self->second), halved);
    pm_set_css_class(self->halves, "halves", halved);
}

/* Things differ between the two games, and a view that follows or hides can serve only one. */
static void arrange(PmPlayField *self)
{
    const PmRun *rival = pm_play_get_run(self->play, 1);
    if (!rival) {
        split(self, FALSE);
        return;
    }
    const PmMaze *maze = rival->game->maze;
    gboolean first_person = FALSE;
    gboolean lantern = FALSE;
    g_object_get(self->play, "first-person", &first_person, "lantern", &lantern, NULL);
    split(self, first_person || lantern || maze->things->len > 0 || maze->scenery ||
                    scale_in(self, maze, 1, 1) * maze->token_radius < LEAST_SHARED_RADIUS);
    /* Side by side, as the players sit, unless the other way shows much more. */
    gboolean stacked =
        !first_person && scale_in(self, maze, 1, 0.5) > 1.25 * scale_in(self, maze, 0.5, 1);
    gtk_orientable_set_orientation(self->halves,
                                   stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void hide_count(void *data)
{
    PmPlayField *self = data;
    self->go_timer = 0;
    gtk_widget_set_visible(self->count, FALSE);
}

static void show_count(PmPlayField *self)
{
    guint count = 0;
    g_object_get(self->play, "count", &count, NULL);
    gboolean go = self->counting && pm_play_get_state(self->play) == PM_PLAY_RUNNING;
    self->counting = count > 0;
    g_clear_handle_id(&self->go_timer, g_source_remove);
    gtk_widget_set_visible(self->count, count > 0 || go);
    if (count == 0 && !go)
        return;
    g_autofree char *text = go ? g_strdup(_("Go!")) : g_strdup_printf("%u", count);
    gtk_label_set_text(GTK_LABEL(self->count), text);
    /* A style's animation starts afresh only when its name changes. */
    pm_set_css_class(self->count, "odd", count % 2 == 1);
    pm_set_css_class(self->count, "go", go);
    pm_announce(self, text);
    if (go)
        self->go_timer = g_timeout_add_once(GO_MILLISECONDS, hide_count, self);
}

static void pm_play_field_dispose(GObject *object)
{
    PmPlayField *self = PM_PLAY_FIELD(object);
    g_clear_handle_id(&self->go_timer, g_source_remove);
    g_clear_object(&self->play);
    G_OBJECT_CLASS(pm_play_field_parent_class)->dispose(object);
}

static void pm_play_field_class_init(PmPlayFieldClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_play_field_dispose;
    g_type_ensure(PM_TYPE_PLAY_AREA);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("play-field"));
    gtk_widget_class_bind_template_child(widget_class, PmPlayField, halves);
    gtk_widget_class_bind_template_child(widget_class, PmPlayField, first);
    gtk_widget_class_bind_template_child(widget_class, PmPlayField, second);
    gtk_widget_class_bind_template_child(widget_class, PmPlayField, count);
}

static void pm_play_field_init(PmPlayField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_play_field_set_play(PmPlayField *self, PmPlay *play)
{
    static const char *const rearranging[] = {"began", "notify::first-person", "notify::lantern"};
    g_return_if_fail(!self->play);

    self->play = g_object_ref(play);
    pm_play_area_set_play(self->first, play, 0);
    pm_play_area_set_play(self->second, play, 1);
    g_signal_connect_object(play, "woke", G_CALLBACK(start_frames), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "notify::count", G_CALLBACK(show_count), self, G_CONNECT_SWAPPED);
    for (guint i = 0; i < G_N_ELEMENTS(rearranging); i++)
        g_signal_connect_object(play, rearranging[i], G_CALLBACK(arrange), self, G_CONNECT_SWAPPED);
}

PmCanvas *pm_play_field_get_canvas(PmPlayField *self, guint racer)
{
    return pm_play_area_get_canvas(racer == 0 ? self->first : self->second);
}

void pm_play_field_set_theme(PmPlayField *self, const PmTheme *theme)
{
    pm_play_area_set_theme(self->first, theme);
    pm_play_area_set_theme(self->second, theme);
}
