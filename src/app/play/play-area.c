#include "app/play/play-area.h"

#include "app/common/widgets.h"
#include "app/looks/token-chooser.h"
#include "app/play/play-paint.h"
#include "game/interaction.h"

#include <glib/gi18n.h>

#define FINGER_PIXELS 14.0
/* A longer press is a hold, which stops where it is let go. */
#define CLICK_TIME (300 * G_TIME_SPAN_MILLISECOND)
/* In first person, the share of the view at the bottom that stands for the floor underfoot. */
#define UNDERFOOT 0.2

struct _PmPlayArea {
    AdwBin parent_instance;
    PmCanvas *canvas;
    PmPlay *play;
    guint racer;
    PmPlayPicture picture;
    const PmTheme *theme;   /* in place of the maze's own, or NULL */
    const PmSolution *hint; /* that was last seen; only compared */
    PmVec described;        /* where screen readers were last told that the token is */
    guint repaint;

    gboolean pointer_held, dragged;
    PmVec pointer; /* in the canvas */
    PmVec pressed_place;
    gint64 pressed_time;
};

G_DEFINE_FINAL_TYPE(PmPlayArea, pm_play_area, ADW_TYPE_BIN)

/* NULL unless this racer is playing. */
static const PmGame *game_of(PmPlayArea *self)
{
    const PmRun *run = self->play ? pm_play_get_run(self->play, self->racer) : NULL;
    return run ? run->game : NULL;
}

static PmPilot *pilot_of(PmPlayArea *self)
{
    return pm_play_get_pilot(self->play, self->racer);
}

static void redraw(PmPlayArea *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void repaint(void *data)
{
    PM_PLAY_AREA(data)->repaint = 0;
    redraw(data);
}

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    PmPlayArea *self = owner;
    const PmPlayPicture *picture = &self->picture;
    if (self->theme) {
        painting->theme = self->theme;
        painting->palette = &self->theme->palettes[pm_current_look()];
    }
    pm_play_picture_paint(&self->picture, cr, painting);
    if (pilot_of(self)->first_person && pm_play_get_state(self->play) != PM_PLAY_PAUSED &&
        pm_first_person_is_rough(picture->first_person) && !self->repaint)
        self->repaint = g_idle_add_once(repaint, self);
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

static PmVec place_at(PmPlayArea *self, PmVec point)
{
    return pm_play_picture_place_at(&self->picture, pm_canvas_get_camera(self->canvas), point);
}

static double scale_of(PmPlayArea *self)
{
    return pm_canvas_get_camera(self->canvas)->scale;
}

void pm_play_area_aim(PmPlayArea *self)
{
    if (self->pointer_held)
        pm_pilot_point(pilot_of(self), place_at(self, self->pointer), scale_of(self));
}

gboolean pm_play_area_advance(PmPlayArea *self, double seconds, gboolean moving)
{
    const PmGame *game = game_of(self);
    if (!game)
        return FALSE;
    self->picture.animated = pm_animations_enabled(GTK_WIDGET(self));
    pm_canvas_follow(self->canvas, pm_play_picture_token(&self->picture));
    if (self->picture.animated)
        pm_canvas_set_time(self->canvas, (double)game->ticks / PM_TICKS_A_SECOND);
    if (!moving && !pm_vec_equal(self->described, game->position))
        describe_position(self);
    return pm_play_picture_advance(&self->picture, seconds);
}

static void run_began(PmPlayArea *self)
{
    const PmGame *game = game_of(self);
    gboolean blank = !game || pm_document_is_placeholder(pm_play_get_document(self->play));
    self->pointer_held = FALSE;
    self->picture.animated = pm_animations_enabled(GTK_WIDGET(self));
    pm_play_picture_clear(&self->picture);
    pm_canvas_set_maze(self->canvas, blank ? NULL : game->maze);
    if (!game)
        return;
    pm_canvas_follow(self->canvas, game->position);
    describe_position(self);
}

static void state_changed(PmPlayArea *self)
{
    self->picture.seconds = 0;
    if (pm_play_get_state(self->play) == PM_PLAY_PAUSED && game_of(self)) {
        self->pointer_held = FALSE;
        describe_position(self);
    }
    redraw(self);
}

/* A hint comes and goes also while nothing moves. */
static void follow_hint(PmPlayArea *self)
{
    if (self->hint != pm_play_get_hint(self->play))
        redraw(self);
    self->hint = pm_play_get_hint(self->play);
}

static void read_options(PmPlayArea *self)
{
    PmPlayPicture *picture = &self->picture;
    picture->show_ghost = g_settings_get_boolean(pm_settings(), "show-ghost");
    picture->show_trail = g_settings_get_boolean(pm_settings(), "show-trail");
    picture->show_minimap = g_settings_get_boolean(pm_settings(), "show-minimap");
    picture->show_math = g_settings_get_boolean(pm_settings(), "show-math");
    picture->token = pm_chosen_token();
    g_object_get(self->play, "lantern", &picture->by_lantern, NULL);
    redraw(self);
    pm_play_wake(self->play);
}

/* Things stand up from the floor there, so a click on one points at the floor behind it. */
static PmErrand errand_in_first_person(PmPlayArea *self, PmVec point)
{
    const PmGame *game = game_of(self);
    double radius = game->maze->token_radius;
    const PmThingState *target = pm_game_target(game);
    if (target && point.y > (1 - UNDERFOOT) * pm_canvas_get_camera(self->canvas)->height)
        return pm_errand_to_thing(game, pm_thing_ends_from(target, game->position).a, 0);
    PmVec way = pm_sub(place_at(self, point), game->position);
    for (int step = 2; step * radius < pm_length(way) + radius; step++) {
        PmErrand errand =
            pm_errand_to_thing(game, pm_advance(game->position, pm_unit(way), step * radius), 0);
        if (errand.active)
            return errand;
    }
    return (PmErrand){0};
}

static PmErrand errand_at(PmPlayArea *self, PmVec point)
{
    if (pilot_of(self)->first_person)
        return errand_in_first_person(self, point);
    return pm_errand_to_thing(game_of(self), place_at(self, point), FINGER_PIXELS / scale_of(self));
}

static gboolean can_be_steered(PmPlayArea *self)
{
    return game_of(self) && pm_play_get_state(self->play) != PM_PLAY_PAUSED &&
           pm_play_get_state(self->play) != PM_PLAY_WON;
}

static void pointer_hovered(PmPlayArea *self, double x, double y)
{
    gboolean usable = can_be_steered(self) && errand_at(self, pm_vec(x, y)).active;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), usable ? "pointer" : NULL);
}

static void pointer_pressed(PmPlayArea *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    if (!can_be_steered(self))
        return;
    self->pointer = pm_vec(x, y);
    self->pressed_place = place_at(self, self->pointer);
    self->pressed_time = g_get_monotonic_time();
    self->dragged = FALSE;
    PmErrand errand = errand_at(self, self->pointer);
    pm_pilot_send(pilot_of(self), errand, scale_of(self));
    self->pointer_held = !errand.active;
    pm_play_steer(self->play);
}

static void pointer_moved(PmPlayArea *self, double dx, double dy, GtkGestureDrag *gesture)
{
    gtk_gesture_drag_get_start_point(gesture, &self->pointer.x, &self->pointer.y);
    self->pointer = pm_add(self->pointer, pm_vec(dx, dy));
    /* A press on a thing that turns into a drag was meant to steer. */
    if (hypot(dx, dy) > FINGER_PIXELS && !self->dragged && can_be_steered(self)) {
        self->pointer_held = self->dragged = TRUE;
        pm_play_steer(self->play);
    }
}

static void pointer_lost(PmPlayArea *self)
{
    self->pointer_held = FALSE;
    if (self->play)
        pm_pilot_stop_pointing(pilot_of(self));
}

static void pointer_released(PmPlayArea *self)
{
    gboolean clicked = self->pointer_held && !self->dragged && can_be_steered(self) &&
                       g_get_monotonic_time() - self->pressed_time < CLICK_TIME;
    pointer_lost(self);
    if (!clicked)
        return;
    const PmGame *game = game_of(self);
    PmErrand errand = pm_errand_to_place(game, self->pressed_place);
    /* From within, even a wall that is clicked is in sight. */
    errand.active |= pilot_of(self)->first_person;
    pm_pilot_send(pilot_of(self), errand, scale_of(self));
    pm_play_steer(self->play);
}

static void pm_play_area_dispose(GObject *object)
{
    PmPlayArea *self = PM_PLAY_AREA(object);
    g_clear_handle_id(&self->repaint, g_source_remove);
    pm_play_picture_clear(&self->picture);
    g_clear_object(&self->play);
    G_OBJECT_CLASS(pm_play_area_parent_class)->dispose(object);
}

static void pm_play_area_class_init(PmPlayAreaClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_play_area_dispose;
    g_type_ensure(PM_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("play-area"));
    gtk_widget_class_bind_template_child(widget_class, PmPlayArea, canvas);
    gtk_widget_class_bind_template_callback(widget_class, pointer_hovered);
    gtk_widget_class_bind_template_callback(widget_class, pointer_pressed);
    gtk_widget_class_bind_template_callback(widget_class, pointer_moved);
    gtk_widget_class_bind_template_callback(widget_class, pointer_released);
    gtk_widget_class_bind_template_callback(widget_class, pointer_lost);
}

static void pm_play_area_init(PmPlayArea *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
}

static void follow(PmPlayArea *self, void *source, const char *signal, void (*func)(PmPlayArea *))
{
    g_signal_connect_object(source, signal, G_CALLBACK(func), self, G_CONNECT_SWAPPED);
}

void pm_play_area_set_play(PmPlayArea *self, PmPlay *play, guint racer)
{
    g_return_if_fail(!self->play);

    self->play = self->picture.play = g_object_ref(play);
    self->racer = self->picture.racer = racer;
    if (racer > 0)
        pm_set_accessible_label(self->canvas, _("Second Player’s Maze"));
    follow(self, play, "began", run_began);
    follow(self, play, "advanced", follow_hint);
    follow(self, play, "notify::state", state_changed);
    follow(self, play, "notify::first-person", redraw);
    follow(self, play, "notify::lantern", read_options);
    follow(self, pm_settings(), "changed", read_options);
    read_options(self);
}

PmCanvas *pm_play_area_get_canvas(PmPlayArea *self)
{
    return self->canvas;
}

void pm_play_area_set_theme(PmPlayArea *self, const PmTheme *theme)
{
    self->theme = theme;
    redraw(self);
}
