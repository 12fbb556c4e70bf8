#include "app/edit/edit-input.h"

#include "app/common/held-keys.h"

typedef struct {
    PmCanvas *canvas; /* which owns this */
    PmEditor *editor;
    PmVec mouse; /* in the canvas, when it last hovered */
    guint held;  /* the keycode of the Space or Enter that is down, or 0 */
} Input;

static void input_free(void *data)
{
    Input *self = data;
    g_object_unref(self->editor);
    g_free(self);
}

static PmVec aim(Input *self, GtkEventController *controller, double x, double y)
{
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    pm_editor_set_pixel(self->editor, 1 / camera->scale);
    pm_editor_set_pointer_kind(self->editor, PM_POINTER_MOUSE, (state & GDK_SHIFT_MASK) != 0);
    return pm_camera_to_world(camera, pm_vec(x, y));
}

static void hovered(Input *self, double x, double y, GtkEventController *controller)
{
    /* GTK repeats the last motion after a change of layout; that mustn't steal the crosshair. */
    if (pm_editor_get_bench(self->editor)->pressed || pm_vec_equal(self->mouse, pm_vec(x, y)))
        return;
    self->mouse = pm_vec(x, y);
    pm_editor_move(self->editor, aim(self, controller, x, y));
}

static void left(Input *self)
{
    if (pm_editor_get_pointer_kind(self->editor) == PM_POINTER_MOUSE)
        pm_editor_set_pointer_kind(self->editor, PM_POINTER_AWAY, FALSE);
}

static void drag_began(Input *self, double x, double y, GtkGestureDrag *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    pm_editor_press(self->editor, aim(self, GTK_EVENT_CONTROLLER(gesture), x, y));
}

static void drag_moved(Input *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    pm_editor_move(self->editor, aim(self, GTK_EVENT_CONTROLLER(gesture), x + dx, y + dy));
}

static void drag_ended(Input *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (!pm_editor_get_bench(self->editor)->pressed)
        return;
    drag_moved(self, dx, dy, gesture);
    pm_editor_release(self->editor);
}

static void drag_cancelled(Input *self)
{
    pm_editor_cancel(self->editor);
}

static gboolean key_pressed(Input *self, guint keyval, guint keycode, GdkModifierType state)
{
    PmEditor *editor = self->editor;
    const PmBench *bench = pm_editor_get_bench(editor);
    PmVec direction = pm_key_direction(keyval, 0); /* arrows only: letters choose tools */
    gboolean shift = (state & GDK_SHIFT_MASK) != 0;
    if (keyval == GDK_KEY_Escape) {
        if (!pm_editor_cancel(editor))
            pm_editor_choose(editor, PM_NOBODY);
    } else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
        if (keycode == self->held)
            return GDK_EVENT_STOP;
        self->held = keycode;
        pm_editor_set_pointer_kind(editor, PM_POINTER_KEYBOARD, shift);
        if (bench->pressed)
            pm_editor_release(editor);
        else
            pm_editor_press(editor, bench->pointer);
    } else if (!pm_vec_is_zero(direction)) {
        pm_editor_set_pointer_kind(editor, PM_POINTER_KEYBOARD, shift);
        pm_editor_nudge(editor, direction, (state & GDK_CONTROL_MASK) != 0);
        pm_canvas_reveal(self->canvas, bench->pointer);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

/* A place that was asked for takes one stroke of Space, as it takes one click. */
static gboolean finish_stroke(void *data)
{
    PmEditor *editor = data;
    if (pm_editor_is_asking(editor) && pm_editor_get_pointer_kind(editor) == PM_POINTER_KEYBOARD)
        pm_editor_release(editor);
    return G_SOURCE_REMOVE;
}

static void key_released(Input *self, guint keyval, guint keycode)
{
    if (keycode == self->held)
        self->held = 0;
    /* The view may be left next, so the canvas gets to see the key's release first. */
    if (pm_editor_is_asking(self->editor))
        g_idle_add_full(G_PRIORITY_HIGH, finish_stroke, g_object_ref(self->editor), g_object_unref);
}

/* No release arrives once the focus has gone. */
static void focus_left(Input *self)
{
    self->held = 0;
}

static GtkEventController *add(Input *self, GtkEventController *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self->canvas), controller);
    return controller;
}

void pm_edit_input_attach(PmCanvas *canvas, PmEditor *editor)
{
    Input *self = g_memdup2(&(Input){canvas, g_object_ref(editor)}, sizeof(Input));
    g_object_set_data_full(G_OBJECT(canvas), "pm-edit-input", self, input_free);

    GtkEventController *motion = add(self, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(hovered), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(left), self);
    GtkEventController *drag = add(self, GTK_EVENT_CONTROLLER(gtk_gesture_drag_new()));
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_began), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_moved), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_ended), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(drag_cancelled), self);
    GtkEventController *keys = add(self, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(key_released), self);
    g_signal_connect_swapped(add(self, gtk_event_controller_focus_new()), "leave",
                             G_CALLBACK(focus_left), self);
}
