/* Turns mouse, touch and keys into the editor's press, move and release. */
#include "app/common/held-keys.h"
#include "app/edit/edit-view-private.h"

#define KEY_STEP_PIXELS 10.0

static PmVec aim(PmEditView *self, void *controller, double x, double y)
{
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    self->editor.shift =
        (gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK) != 0;
    self->editor.pixel = 1 / camera->scale;
    self->pointer = PM_POINTER_MOUSE;
    return pm_camera_to_world(camera, pm_vec(x, y));
}

static void hovered(PmEditView *self, double x, double y, GtkEventController *controller)
{
    /* GTK repeats the last motion after a change of layout; that mustn't steal the crosshair. */
    if (self->editor.pressed || pm_vec_equal(self->mouse, pm_vec(x, y)))
        return;
    self->mouse = pm_vec(x, y);
    pm_editor_move(&self->editor, aim(self, controller, x, y));
    pm_edit_view_refresh(self);
}

static void left(PmEditView *self)
{
    if (self->pointer == PM_POINTER_MOUSE)
        self->pointer = PM_POINTER_AWAY;
    pm_edit_view_refresh(self);
}

static void drag_began(PmEditView *self, double x, double y, GtkGestureDrag *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    pm_editor_press(&self->editor, aim(self, gesture, x, y));
    pm_edit_view_refresh(self);
}

static void drag_moved(PmEditView *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    pm_editor_move(&self->editor, aim(self, gesture, x + dx, y + dy));
    pm_edit_view_refresh(self);
}

static void drag_ended(PmEditView *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (!self->editor.pressed)
        return;
    drag_moved(self, dx, dy, gesture);
    pm_editor_release(&self->editor);
}

static void drag_cancelled(PmEditView *self)
{
    pm_editor_cancel(&self->editor);
    pm_edit_view_refresh(self);
}

static void move_crosshair(PmEditView *self, PmVec direction, gboolean finely)
{
    PmEditor *editor = &self->editor;
    double step = finely             ? editor->pixel
                  : editor->grid > 0 ? editor->grid
                                     : KEY_STEP_PIXELS * editor->pixel;
    PmVec place = pm_box_clamp(pm_maze_bounds(pm_editor_maze(editor)),
                               pm_advance(editor->pointer, direction, step));
    pm_canvas_reveal(self->canvas, place);
    pm_editor_move(editor, place);
}

static void key_released(GtkEventController *keys, guint keyval, guint keycode,
                         GdkModifierType state, void *held)
{
    if (keycode == GPOINTER_TO_UINT(held))
        g_signal_handlers_disconnect_by_func(keys, key_released, held);
}

/* A key counts as held for as long as its release is being waited for. */
static gboolean is_repeat(GtkEventController *keys, guint keycode)
{
    void *held = GUINT_TO_POINTER(keycode);
    gboolean repeat = g_signal_handlers_disconnect_by_func(keys, key_released, held) > 0;
    g_signal_connect(keys, "key-released", G_CALLBACK(key_released), held);
    return repeat;
}

static gboolean key_pressed(PmEditView *self, guint keyval, guint keycode, GdkModifierType state,
                            GtkEventController *keys)
{
    PmEditor *editor = &self->editor;
    PmVec direction = pm_key_direction(keyval, 0); /* arrows only: letters choose tools */
    if (keyval == GDK_KEY_Escape) {
        editor->actor = PM_NOBODY;
        if (!pm_editor_cancel(editor))
            g_array_set_size(editor->selection, 0);
    } else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
        if (is_repeat(keys, keycode))
            return GDK_EVENT_STOP;
        editor->shift = (state & GDK_SHIFT_MASK) != 0;
        self->pointer = PM_POINTER_KEYBOARD;
        if (editor->pressed) {
            pm_editor_release(editor);
        } else {
            pm_editor_press(editor, editor->pointer);
        }
    } else if (!pm_vec_is_zero(direction)) {
        editor->shift = (state & GDK_SHIFT_MASK) != 0;
        self->pointer = PM_POINTER_KEYBOARD;
        move_crosshair(self, direction, (state & GDK_CONTROL_MASK) != 0);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    pm_edit_view_refresh(self);
    return GDK_EVENT_STOP;
}

void pm_edit_view_bind_input(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_callback(widget_class, hovered);
    gtk_widget_class_bind_template_callback(widget_class, left);
    gtk_widget_class_bind_template_callback(widget_class, drag_began);
    gtk_widget_class_bind_template_callback(widget_class, drag_moved);
    gtk_widget_class_bind_template_callback(widget_class, drag_ended);
    gtk_widget_class_bind_template_callback(widget_class, drag_cancelled);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
}
