#include "app/play/play-keys.h"

#include "app/common/compat.h"
#include "app/common/held-keys.h"
#include "app/common/keyboard.h"
#include "app/play/play-shortcuts.h"

struct PmPlayKeys {
    PmPlay *play;
    GtkWidget *field, *canvas;
    GtkWindow *window;
    GtkEventController *controller;
    gboolean action_held[PM_MOST_RACERS];
    guint repeating; /* the code of the latest steering key, while it is down */
};

gboolean pm_is_in_front(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return gtk_window_is_active(window) && !(focus && pm_is_in_dialog(focus));
}

static gboolean field_has_focus(PmPlayKeys *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);
    return focus && gtk_widget_is_ancestor(focus, self->field);
}

/* Letters are known by their place on the keyboard, and all other keys by their value. */
static guint racer_of(PmPlayKeys *self, guint keyval, guint keycode)
{
    gboolean on_the_left = keyval == GDK_KEY_space || !pm_vec_is_zero(pm_key_direction(0, keycode));
    return on_the_left ? 0 : pm_play_count_racers(self->play) - 1;
}

static void pause_if_behind(PmPlayKeys *self)
{
    if (!pm_is_in_front(self->window))
        pm_play_set_paused(self->play, TRUE);
}

static void focus_moved(PmPlayKeys *self)
{
    if (pm_is_in_front(self->window) && field_has_focus(self))
        return;
    /* No release arrives for a key that was down when the window lost the focus. */
    pm_play_let_go(self->play);
    self->repeating = 0;
    if (!pm_is_in_front(self->window))
        self->action_held[0] = self->action_held[1] = FALSE;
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

/* Shift that is brushed while a key is held must not end the run. */
static gboolean is_shortcut(PmPlayKeys *self, guint keyval, guint keycode, GdkModifierType state)
{
    return state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
           (state & GDK_SHIFT_MASK && keycode != self->repeating &&
            pm_is_play_shortcut(pm_key_meant(keyval, keycode, state)));
}

static gboolean key_pressed(PmPlayKeys *self, guint keyval, guint keycode, GdkModifierType state)
{
    guint racer = racer_of(self, keyval, keycode);
    /* Elsewhere these press buttons; but not one that took the focus while the key was down. */
    if (is_action_key(keyval) && (self->action_held[racer] || field_has_focus(self))) {
        if (!self->action_held[racer])
            pm_play_act(self->play, racer);
        self->action_held[racer] = TRUE;
        return GDK_EVENT_STOP;
    }
    PmVec direction = pm_key_direction(keyval, keycode);
    if (pm_play_get_pilot(self->play, racer)->stepping && pm_vec_is_zero(direction))
        direction = diagonal_step(keyval);
    if (pm_vec_is_zero(direction) || is_shortcut(self, keyval, keycode, state) ||
        !keys_are_free(self))
        return GDK_EVENT_PROPAGATE;
    /* Also after the win, or a key that is still held would walk the focus to the levels. */
    if (pm_play_get_state(self->play) != PM_PLAY_WON) {
        if (!field_has_focus(self))
            gtk_widget_grab_focus(self->canvas);
        pm_play_press(self->play, racer, keycode, direction);
    }
    self->repeating = keycode;
    return GDK_EVENT_STOP;
}

static void key_released(PmPlayKeys *self, guint keyval, guint keycode)
{
    guint racer = racer_of(self, keyval, keycode);
    pm_pilot_release(pm_play_get_pilot(self->play, racer), keycode);
    if (keycode == self->repeating)
        self->repeating = 0;
    self->action_held[racer] &= !is_action_key(keyval);
}

PmPlayKeys *pm_play_keys_new(PmPlay *play, PmPlayField *field)
{
    PmPlayKeys *self = g_new(PmPlayKeys, 1);
    *self = (PmPlayKeys){play, GTK_WIDGET(field), GTK_WIDGET(pm_play_field_get_canvas(field, 0)),
                         GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(field))),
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
