/* Turns keys, the mouse and touch into the game's input. */
#include "app/common/compat.h"
#include "app/play/play-view-private.h"

static void let_go(PmPlayView *self)
{
    self->keys = (PmHeldKeys){0};
    self->pointer_held = FALSE;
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

static gboolean key_pressed(PmPlayView *self, guint keyval, guint keycode, GdkModifierType state)
{
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
        pm_vec_is_zero(pm_key_direction(keyval, keycode)) || !keys_are_free(self))
        return GDK_EVENT_PROPAGATE;
    /* Also after the win, or a key that is still held would walk the focus to the levels. */
    if (!self->game->won) {
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
        pm_held_keys_press(&self->keys, keyval, keycode);
        pm_play_view_wake(self);
    }
    return GDK_EVENT_STOP;
}

static void key_released(PmPlayView *self, guint keyval, guint keycode)
{
    pm_held_keys_release(&self->keys, keyval, keycode);
}

static void pointer_pressed(PmPlayView *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    self->pointer = pm_vec(x, y);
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
    gtk_widget_class_bind_template_callback(widget_class, let_go);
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
    /* No release arrives for a key that was down when the window lost the focus. */
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(let_go), self);
}

void pm_play_view_return_keys(PmPlayView *self)
{
    GtkWidget *window = gtk_event_controller_get_widget(self->window_keys);
    g_signal_handlers_disconnect_by_func(window, let_go, self);
    gtk_widget_remove_controller(window, g_steal_pointer(&self->window_keys));
    let_go(self);
}

PmInput pm_play_view_read_input(PmPlayView *self)
{
    PmVec direction = pm_held_keys_take(&self->keys);
    if (!pm_vec_is_zero(direction))
        return (PmInput){PM_STEER_DIRECTION, direction};
    if (self->pointer_held)
        return (PmInput){PM_STEER_TOWARDS,
                         pm_camera_to_world(pm_canvas_get_camera(self->canvas), self->pointer)};
    return (PmInput){PM_STEER_NONE};
}
