#include "app/play/play-area.h"

#include "app/common/widgets.h"
#include "app/play/play-paint.h"
#include "game/interaction.h"
#include "render/confetti.h"
#include "render/painter.h"

#include <glib/gi18n.h>

#define TURNS_A_SECOND 18.0
#define FINGER_PIXELS 14.0

struct _PmPlayArea {
    AdwBin parent_instance;
    PmCanvas *canvas;
    PmPlay *play;
    PmPlayPicture picture;
    guint frame_callback;
    gint64 frame_time;
    PmVec described; /* where screen readers were last told that the token is */
    gboolean pointer_held;
    PmVec pointer; /* in the canvas */
};

G_DEFINE_FINAL_TYPE(PmPlayArea, pm_play_area, ADW_TYPE_BIN)

static const PmGame *game_of(PmPlayArea *self)
{
    return pm_play_get_run(self->play)->game;
}

static gboolean is_animated(PmPlayArea *self)
{
    return pm_animations_enabled(GTK_WIDGET(self));
}

static gboolean is_celebrating(PmPlayArea *self)
{
    return game_of(self)->won && self->picture.seconds_since_win < PM_CONFETTI_SECONDS &&
           is_animated(self);
}

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    PmPlayArea *self = owner;
    PmPlayPicture *picture = &self->picture;
    picture->run = pm_play_get_run(self->play);
    picture->hint = pm_play_get_hint(self->play);
    picture->due = pm_play_get_between(self->play);
    picture->paused = pm_play_get_state(self->play) == PM_PLAY_PAUSED;
    picture->celebrating = is_celebrating(self);
    pm_play_picture_paint(picture, cr, painting);
}

static void describe_position(PmPlayArea *self)
{
    const PmGame *game = game_of(self);
    self->described = game->position;
    int decimals = game->maze->token_radius < 2;
    g_autofree char *x = g_strdup_printf("%.*f", decimals, game->position.x);
    g_autofree char *y = g_strdup_printf("%.*f", decimals, game->position.y);
    g_autofree char *text = g_strdup_printf(_("The pentagon is at x %s, y %s"), x, y);
    pm_set_accessible_description(self->canvas, text);
}

/* Returns whether it has further to turn. */
static gboolean turn_token(PmPlayArea *self, double seconds)
{
    double left = remainder(pm_angle(game_of(self)->facing) - self->picture.angle, 2 * G_PI);
    gboolean turning = fabs(left) > 0.01 && is_animated(self);
    self->picture.angle += turning ? left * (1 - exp(-TURNS_A_SECOND * seconds)) : left;
    return turning;
}

static gboolean world_is_alive(PmPlayArea *self)
{
    const PmRun *run = pm_play_get_run(self->play);
    const PmScenery *scenery = run->game->maze->scenery;
    return pm_run_is_on(run) &&
           (run->game->thing_count > 0 ||
            (self->picture.show_ghost && run->ghost && !pm_ghost_is_done(run->ghost)) ||
            (scenery && scenery->frames->len > 0 && is_animated(self)));
}

/* At every frame, since the view moves under a pointer that is held still. */
static void follow_pointer(PmPlayArea *self)
{
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    if (self->pointer_held)
        pm_pilot_point(pm_play_get_pilot(self->play), pm_camera_to_world(camera, self->pointer),
                       camera->scale);
}

static gboolean run_frame(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PmPlayArea *self = PM_PLAY_AREA(widget);
    const PmGame *game = game_of(self);
    gint64 time = gdk_frame_clock_get_frame_time(clock);
    double seconds = (double)MAX(0, time - self->frame_time) / G_USEC_PER_SEC;
    self->frame_time = time;
    follow_pointer(self);
    gboolean moving = pm_play_frame(self->play, time);
    self->picture.shown = pm_lerp(game->previous, game->position, pm_play_get_between(self->play));
    pm_canvas_follow(self->canvas, self->picture.shown);
    if (is_animated(self))
        pm_canvas_set_time(self->canvas, (double)game->ticks / PM_TICKS_A_SECOND);
    if (game->won)
        self->picture.seconds_since_win += seconds;

    if (!moving && !pm_vec_equal(self->described, game->position))
        describe_position(self);
    if (turn_token(self, seconds) || moving || world_is_alive(self) || is_celebrating(self))
        return G_SOURCE_CONTINUE;
    self->frame_callback = 0;
    pm_play_rest(self->play);
    return G_SOURCE_REMOVE;
}

static void start_frames(PmPlayArea *self)
{
    if (self->frame_callback)
        return;
    self->frame_time = g_get_monotonic_time();
    self->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), run_frame, NULL, NULL);
}

static void stop_frames(PmPlayArea *self)
{
    if (self->frame_callback)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->frame_callback);
    self->frame_callback = 0;
    self->pointer_held = FALSE;
}

static void run_began(PmPlayArea *self)
{
    const PmRun *run = pm_play_get_run(self->play);
    gboolean blank = !run || pm_document_is_placeholder(pm_play_get_document(self->play));
    stop_frames(self);
    pm_minimap_clear(&self->picture.minimap);
    pm_canvas_set_maze(self->canvas, blank ? NULL : run->game->maze);
    if (!run)
        return;
    self->picture.shown = run->game->position;
    self->picture.angle = PM_UPRIGHT;
    self->picture.seconds_since_win = 0;
    pm_canvas_follow(self->canvas, self->picture.shown);
    describe_position(self);
}

static void state_changed(PmPlayArea *self)
{
    if (pm_play_get_state(self->play) == PM_PLAY_PAUSED) {
        stop_frames(self);
        describe_position(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

/* A hint comes and goes also while nothing moves. */
static void follow_hint(PmPlayArea *self)
{
    if (self->picture.hint != pm_play_get_hint(self->play))
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void read_settings(PmPlayArea *self)
{
    PmPlayPicture *picture = &self->picture;
    picture->show_ghost = g_settings_get_boolean(pm_settings(), "show-ghost");
    picture->show_trail = g_settings_get_boolean(pm_settings(), "show-trail");
    picture->show_minimap = g_settings_get_boolean(pm_settings(), "show-minimap");
    picture->show_math = g_settings_get_boolean(pm_settings(), "show-math");
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    pm_play_wake(self->play);
}

static PmErrand errand_at(PmPlayArea *self, PmVec point)
{
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    return pm_errand_to_thing(game_of(self), pm_camera_to_world(camera, point),
                              FINGER_PIXELS / camera->scale);
}

static void pointer_hovered(PmPlayArea *self, double x, double y)
{
    gboolean usable = pm_play_get_run(self->play) && errand_at(self, pm_vec(x, y)).active;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), usable ? "pointer" : NULL);
}

static void pointer_pressed(PmPlayArea *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    if (pm_play_get_state(self->play) == PM_PLAY_PAUSED)
        return;
    self->pointer = pm_vec(x, y);
    PmErrand errand = errand_at(self, self->pointer);
    pm_pilot_send(pm_play_get_pilot(self->play), errand);
    self->pointer_held = !errand.active;
    pm_play_wake(self->play);
}

static void pointer_moved(PmPlayArea *self, double dx, double dy, GtkGestureDrag *gesture)
{
    gtk_gesture_drag_get_start_point(gesture, &self->pointer.x, &self->pointer.y);
    self->pointer = pm_add(self->pointer, pm_vec(dx, dy));
    /* A press on a thing that turns into a drag was meant to steer. */
    if (hypot(dx, dy) > FINGER_PIXELS && pm_play_get_state(self->play) != PM_PLAY_PAUSED) {
        self->pointer_held = TRUE;
        pm_play_wake(self->play);
    }
}

static void pointer_released(PmPlayArea *self)
{
    self->pointer_held = FALSE;
    if (self->play)
        pm_pilot_stop_pointing(pm_play_get_pilot(self->play));
}

static void pm_play_area_unmap(GtkWidget *widget)
{
    stop_frames(PM_PLAY_AREA(widget));
    GTK_WIDGET_CLASS(pm_play_area_parent_class)->unmap(widget);
}

static void pm_play_area_dispose(GObject *object)
{
    PmPlayArea *self = PM_PLAY_AREA(object);
    pm_minimap_clear(&self->picture.minimap);
    g_clear_object(&self->play);
    G_OBJECT_CLASS(pm_play_area_parent_class)->dispose(object);
}

static void pm_play_area_class_init(PmPlayAreaClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_play_area_dispose;
    widget_class->unmap = pm_play_area_unmap;
    g_type_ensure(PM_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("play-area"));
    gtk_widget_class_bind_template_child(widget_class, PmPlayArea, canvas);
    gtk_widget_class_bind_template_callback(widget_class, pointer_hovered);
    gtk_widget_class_bind_template_callback(widget_class, pointer_pressed);
    gtk_widget_class_bind_template_callback(widget_class, pointer_moved);
    gtk_widget_class_bind_template_callback(widget_class, pointer_released);
}

static void pm_play_area_init(PmPlayArea *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->picture.canvas = self->canvas;
    pm_canvas_set_painter(self->canvas, paint, self);
}

void pm_play_area_set_play(PmPlayArea *self, PmPlay *play)
{
    g_return_if_fail(!self->play);

    self->play = g_object_ref(play);
    g_signal_connect_object(play, "began", G_CALLBACK(run_began), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "woke", G_CALLBACK(start_frames), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "advanced", G_CALLBACK(follow_hint), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "notify::state", G_CALLBACK(state_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(pm_settings(), "changed", G_CALLBACK(read_settings), self,
                            G_CONNECT_SWAPPED);
    read_settings(self);
}

PmCanvas *pm_play_area_get_canvas(PmPlayArea *self)
{
    return self->canvas;
}
