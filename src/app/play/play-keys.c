#include "app/play/play-keys.h"

#include "app/common/compat.h"
#include "app/common/held-keys.h"

struct PmPlayKeys {
    PmPlay *play;
    GtkWidget *field;
    GtkWindow *window;
    GtkEventController *controller;
    gboolean action_held;
};

static gboolean window_is_in_front(PmPlayKeys *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);
    return gtk_window_is_active(self->window) && !(focus && pm_is_in_dialog(focus));
}

static void pause_if_behind(PmPlayKeys *self)
{
    if (!window_is_in_front(self))
        pm_play_set_paused(self->play, TRUE);
}

static void focus_moved(PmPlayKeys *self)
{
    if (window_is_in_front(self) && gtk_window_get_focus(self->window) == self->field)
        return;
    /* No release arrives for a key that was down when the window lost the focus. */
    pm_pilot_let_go(pm_play_get_pilot(self->play));
    self->action_held &= window_is_in_front(self);
    pause_if_behind(self);
}

/* Menus and text fields keep their keys. */
static gboolean keys_are_free(PmPlayKeys *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);
    return !focus || !gtk_widget_get_mapped(focus) ||
           (!GTK_IS_EDITABLE(focus) && gtk_widget_get_native(focus) == GTK_NATIVE(self->window) &&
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

static gboolean is_action_key(guint keyval)
{
    return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

static gboolean key_pressed(PmPlayKeys *self, guint keyval, guint keycode, GdkModifierType state)
{
    /* Elsewhere these press buttons; but not one that took the focus while the key was down. */
    if (is_action_key(keyval) && (self->action_held || gtk_widget_has_focus(self->field))) {
        if (!self->action_held)
            pm_play_act(self->play);
        self->action_held = TRUE;
        return GDK_EVENT_STOP;
    }
    PmPilot *pilot = pm_play_get_pilot(self->play);
    PmVec direction = pm_key_direction(keyval, keycode);
    if (pilot->stepping && pm_vec_is_zero(direction))
        direction = diagonal_step(keyval);
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) || pm_vec_is_zero(direction) ||
        !keys_are_free(self))
        return GDK_EVENT_PROPAGATE;
    /* Also after the win, or a key that is still held would walk the focus to the levels. */
    if (pm_play_get_state(self->play) != PM_PLAY_WON) {
        gtk_widget_grab_focus(self->field);
        pm_play_set_paused(self->play, FALSE);
        pm_pilot_press(pilot, keycode, direction);
        pm_play_wake(self->play);
    }
    return GDK_EVENT_STOP;
}

static void key_released(PmPlayKeys *self, guint keyval, guint keycode)
{
    pm_pilot_release(pm_play_get_pilot(self->play), keycode);
    self->action_held &= !is_action_key(keyval);
}

PmPlayKeys *pm_play_keys_new(PmPlay *play, GtkWidget *field)
{
    PmPlayKeys *self = g_new(PmPlayKeys, 1);
    *self = (PmPlayKeys){play, field, GTK_WINDOW(gtk_widget_get_root(field)),
                         gtk_event_controller_key_new()};
    gtk_event_controller_set_propagation_phase(self->controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->controller, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(self->controller, "key-released", G_CALLBACK(key_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self->window), self->controller);
    g_signal_connect_swapped(self->window, "notify::is-active", G_CALLBACK(focus_moved), self);
    g_signal_connect_swapped(self->window, "notify::focus-widget", G_CALLBACK(focus_moved), self);
    /* A slow hint or random maze may start the clock after the player has turned away. */
    g_signal_connect_swapped(play, "notify::state", G_CALLBACK(pause_if_behind), self);
    return self;
}

void pm_play_keys_free(PmPlayKeys *self)
{
    g_signal_handlers_disconnect_by_data(self->play, self);
    g_signal_handlers_disconnect_by_data(self->window, self);
    gtk_widget_remove_controller(GTK_WIDGET(self->window), self->controller);
    g_free(self);
}
