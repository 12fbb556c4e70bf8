/* Turns keys, the mouse and touch into the game's input. */
#include "app/common/compat.h"
#include "app/play/play-view-private.h"

void pm_play_view_let_go(PmPlayView *self)
{
    self->stepper.count = self->held_diagonal = 0;
    self->keys = (PmHeldKeys){0};
    self->pointer_held = self->action_due = self->action_held = FALSE;
}

void pm_play_view_check_focus(PmPlayView *self)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    GtkWidget *focus = gtk_window_get_focus(window);
    if (gtk_window_is_active(window) && !(focus && pm_is_in_dialog(focus)))
        return;
    /* No release arrives for a key that was down when the window lost the focus. */
    pm_play_view_let_go(self);
    pm_play_view_set_paused(self, TRUE);
}

/* Menus and text fields keep their keys. */
static gboolean keys_are_free(PmPlayView *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = gtk_root_get_focus(root);
    return !focus || !gtk_widget_get_mapped(focus) ||
           (!GTK_IS_EDITABLE(focus) && gtk_widget_get_native(focus) == GTK_NATIVE(root) &&
            !pm_is_in_dialog(focus));
}

/* Steps can't be combined as held keys can, and some passages of hexagons and rings run askew. */
static PmVec diagonal_step(guint keyval)
{
    static const struct {
        guint keyval, on_keypad;
        PmVec direction;
    } keys[] = {
        {GDK_KEY_Home, GDK_KEY_KP_Home, {-1, -1}},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, {1, -1}},
        {GDK_KEY_End, GDK_KEY_KP_End, {-1, 1}},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, {1, 1}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keyval == keys[i].keyval || keyval == keys[i].on_keypad)
            return keys[i].direction;
    return pm_vec(0, 0);
}

void pm_play_view_act(PmPlayView *self)
{
    if (!self->run || self->paused || self->run->game->troupe->count == 0)
        return;
    self->action_due = TRUE;
    pm_play_view_wake(self);
}

static gboolean is_action_key(guint keyval)
{
    return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

static gboolean key_pressed(PmPlayView *self, guint keyval, guint keycode, GdkModifierType state)
{
    /* Elsewhere these keys press buttons; but not one that took the focus while the key was down.
     */
    if (is_action_key(keyval) &&
        (self->action_held || gtk_widget_has_focus(GTK_WIDGET(self->canvas)))) {
        if (!self->action_held)
            pm_play_view_act(self);
        self->action_held = TRUE;
        return GDK_EVENT_STOP;
    }
    PmVec direction = pm_key_direction(keyval, keycode);
    gboolean diagonal = self->stepping && pm_vec_is_zero(direction);
    if (diagonal)
        direction = diagonal_step(keyval);
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) || pm_vec_is_zero(direction) ||
        !keys_are_free(self))
        return GDK_EVENT_PROPAGATE;
    /* Also after the win, or a key that is still held would walk the focus to the levels. */
    if (!self->run->game->won) {
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
        pm_play_view_set_paused(self, FALSE);
        gboolean fresh = diagonal ? keyval != self->held_diagonal
                                  : pm_held_keys_press(&self->keys, keyval, keycode);
        self->held_diagonal = diagonal ? keyval : 0;
        if (fresh && self->stepping)
            pm_stepper_press(&self->stepper, direction);
        pm_play_view_wake(self);
    }
    return GDK_EVENT_STOP;
}

static void key_released(PmPlayView *self, guint keyval, guint keycode)
{
    pm_held_keys_release(&self->keys, keyval, keycode);
    self->held_diagonal = 0;
    self->action_held &= !is_action_key(keyval);
}

static void pointer_pressed(PmPlayView *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    if (self->paused)
        return;
    self->pointer = pm_vec(x, y);
    /* With a mouse or a finger, a tap on someone within reach talks or strikes. */
    const PmActorState *target = pm_game_target(self->run->game);
    if (target && pm_distance(pm_camera_to_world(pm_canvas_get_camera(self->canvas), self->pointer),
                              target->position) < 2 * target->actor->radius)
        pm_play_view_act(self);
    else
        self->pointer_held = TRUE;
    pm_play_view_wake(self);
}

static void pointer_moved(PmPlayView *self, double dx, double dy, GtkGestureDrag *gesture)
{
    gtk_gesture_drag_get_start_point(gesture, &self->pointer.x, &self->pointer.y);
    self->pointer = pm_add(self->pointer, pm_vec(dx, dy));
}

static void pointer_released(PmPlayView *self)
{
    self->pointer_held = FALSE;
}

void pm_play_view_bind_input(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_callback(widget_class, pm_play_view_let_go);
    gtk_widget_class_bind_template_callback(widget_class, pointer_pressed);
    gtk_widget_class_bind_template_callback(widget_class, pointer_moved);
    gtk_widget_class_bind_template_callback(widget_class, pointer_released);
}

void pm_play_view_take_keys(PmPlayView *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
    self->window_keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->window_keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->window_keys, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(self->window_keys, "key-released", G_CALLBACK(key_released), self);
    gtk_widget_add_controller(window, self->window_keys);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(pm_play_view_check_focus),
                             self);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(pm_play_view_check_focus),
                             self);
}

void pm_play_view_return_keys(PmPlayView *self)
{
    GtkWidget *window = gtk_event_controller_get_widget(self->window_keys);
    g_signal_handlers_disconnect_by_func(window, pm_play_view_check_focus, self);
    gtk_widget_remove_controller(window, g_steal_pointer(&self->window_keys));
    pm_play_view_let_go(self);
}

gboolean pm_play_view_is_steered(PmPlayView *self)
{
    return self->action_due || self->pointer_held || pm_stepper_is_busy(&self->stepper) ||
           (!self->stepping && (self->keys.held || self->keys.tapped));
}

/* Rounded to a fraction of a pixel, since short numbers make short replays. */
static PmVec pointed_place(PmPlayView *self)
{
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    PmVec place = pm_camera_to_world(camera, self->pointer);
    double fineness = pow(10, fmax(0, ceil(log10(camera->scale))));
    return pm_vec(round(place.x * fineness) / fineness, round(place.y * fineness) / fineness);
}

static PmInput read_steering(PmPlayView *self)
{
    PmVec direction = pm_held_keys_take(&self->keys);
    if (pm_stepper_is_busy(&self->stepper))
        return pm_stepper_next(&self->stepper, self->run->game);
    if (!self->stepping && !pm_vec_is_zero(direction))
        return (PmInput){PM_STEER_DIRECTION, direction};
    if (self->pointer_held)
        return (PmInput){PM_STEER_TOWARDS, pointed_place(self)};
    return (PmInput){PM_STEER_NONE};
}

PmInput pm_play_view_read_input(PmPlayView *self)
{
    PmInput input = read_steering(self);
    /* The game acts when the button goes down, so two presses need a tick between them. */
    input.button = self->action_due && !self->run->game->troupe->button;
    self->action_due &= !input.button;
    return input;
}
