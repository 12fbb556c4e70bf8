#include "app/import/picture-area.h"

#include "app/common/canvas.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/import/picture-paint.h"

#include <glib/gi18n.h>

/* In pixels of the view. */
#define REACH 14.0
#define LEAST_DRAG 4.0
#define KEY_STEP 10.0
#define KEY_ZOOM 1.5

struct _PmPictureArea {
    AdwBin parent_instance;
    PmCanvas *canvas;
    PmPictureModel *model;
    PmScaledPicture scaled;
    GdkPixbuf *picture;      /* the one that is shown; only compared */
    PmPictureHandle focused; /* what the keys move */
    gboolean keys_in_use;
    PmPictureHandle held;
    PmVec pressed; /* in the view */
    PmVec grip;    /* from the pointer to what it holds, in the picture */
    gboolean dragging;
};

static guint keys_changed_signal;

G_DEFINE_FINAL_TYPE(PmPictureArea, pm_picture_area, ADW_TYPE_BIN)

char *pm_picture_area_describe_keys(PmPictureArea *self)
{
    /* Translators: %s is “Start”, “Top left corner” or the like. */
    return self->keys_in_use
               ? g_strdup_printf(_("%s: the arrow keys move it, and Tab goes to the next."),
                                 pm_picture_handle_label(self->focused))
               : NULL;
}

static void set_keys(PmPictureArea *self, gboolean in_use, PmPictureHandle focused)
{
    gboolean is_news = in_use && (!self->keys_in_use || focused != self->focused);
    self->keys_in_use = in_use;
    self->focused = focused;
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    g_signal_emit(self, keys_changed_signal, 0);
    g_autofree char *keys = pm_picture_area_describe_keys(self);
    if (is_news)
        pm_announce(self, keys);
}

void pm_picture_area_focus(PmPictureArea *self, PmPictureHandle handle)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    set_keys(self, FALSE, handle);
}

static PmVec in_picture(PmPictureArea *self, PmVec point)
{
    return pm_camera_to_world(pm_canvas_get_camera(self->canvas), point);
}

static PmPictureHandle handle_at(PmPictureArea *self, PmVec point)
{
    const PmPictureHandles *handles = pm_picture_model_get_handles(self->model);
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    if (!handles)
        return PM_HANDLE_NONE;
    return pm_picture_handles_pick(
        handles, in_picture(self, point), REACH / camera->scale,
        pm_picture_end_radius(pm_picture_model_get_reading(self->model)->laid, camera));
}

static void pointer_moved(PmPictureArea *self, double x, double y)
{
    if (self->dragging)
        return;
    PmPictureHandle handle = handle_at(self, pm_vec(x, y));
    const char *cursor = "move";
    if (handle == PM_HANDLE_NONE)
        cursor = pm_picture_model_get_wanted(self->model) != PM_HANDLE_NONE ? "crosshair" : NULL;
    else if (handle >= PM_HANDLE_FIRST_EDGE)
        cursor = (handle - PM_HANDLE_FIRST_EDGE) % 2 ? "ew-resize" : "ns-resize";
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), cursor);
}

static void pressed(PmPictureArea *self, double x, double y)
{
    self->pressed = pm_vec(x, y);
    self->held = handle_at(self, self->pressed);
    self->dragging = FALSE;
    pm_picture_area_focus(self, self->held != PM_HANDLE_NONE ? self->held : self->focused);
    /* An edge is taken anywhere, and then goes through the pointer. */
    self->grip = pm_vec(0, 0);
    if (self->held < PM_HANDLE_FIRST_EDGE)
        self->grip =
            pm_sub(pm_picture_handles_place(pm_picture_model_get_handles(self->model), self->held),
                   in_picture(self, self->pressed));
    if (self->held == PM_HANDLE_NONE)
        self->held = pm_picture_model_get_wanted(self->model);
}

static void dragged(PmPictureArea *self, double dx, double dy)
{
    self->dragging |= hypot(dx, dy) >= LEAST_DRAG;
    PmVec pointer = in_picture(self, pm_add(self->pressed, pm_vec(dx, dy)));
    if (self->dragging && self->held != PM_HANDLE_NONE)
        pm_picture_model_drag(self->model, self->held, pm_add(pointer, self->grip));
}

/* A click places the end that is wanted even on an edge, which is where openings are. */
static void released(PmPictureArea *self, double dx, double dy, GtkGesture *gesture)
{
    PmPictureHandle wanted = pm_picture_model_get_wanted(self->model);
    /* A second finger ends the gesture too, and that is no click. */
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    GdkEventType type = event ? gdk_event_get_event_type(event) : GDK_TOUCH_CANCEL;
    gboolean lifted = type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END;
    if (lifted)
        dragged(self, dx, dy);
    gboolean on_other_end = pm_picture_handle_is_end(self->held) && self->held != wanted;
    if (lifted && !self->dragging && wanted != PM_HANDLE_NONE && !on_other_end)
        pm_picture_model_drag(self->model, wanted, in_picture(self, self->pressed));
    self->dragging = FALSE;
    pm_picture_model_let_go(self->model);
}

static void use_keys_on(PmPictureArea *self, PmPictureHandle handle)
{
    set_keys(self, TRUE, handle);
    pm_canvas_reveal(self->canvas,
                     pm_picture_handles_place(pm_picture_model_get_handles(self->model), handle));
}

static gboolean tab(PmPictureArea *self, int direction)
{
    int next = (int)self->focused + (self->keys_in_use || direction < 0 ? direction : 0);
    if (next < 0 || next >= PM_HANDLE_NONE)
        return GDK_EVENT_PROPAGATE;
    use_keys_on(self, next);
    return GDK_EVENT_STOP;
}

static gboolean nudge(PmPictureArea *self, PmVec direction, GdkModifierType state)
{
    double pixels = state & GDK_CONTROL_MASK ? 1 : KEY_STEP;
    pm_picture_model_nudge(self->model, self->focused,
                           pm_scale(direction, pixels / pm_canvas_get_camera(self->canvas)->scale));
    use_keys_on(self, self->focused);
    return GDK_EVENT_STOP;
}

/* Puts an end down where its ring is, and goes on to one that is missing. */
static gboolean put_down(PmPictureArea *self)
{
    if (self->focused == pm_picture_model_get_wanted(self->model))
        pm_picture_model_nudge(self->model, self->focused, pm_vec(0, 0));
    PmPictureHandle wanted = pm_picture_model_get_wanted(self->model);
    use_keys_on(self, wanted != PM_HANDLE_NONE ? wanted : self->focused);
    return GDK_EVENT_STOP;
}

static gboolean key_pressed(PmPictureArea *self, guint key, guint code, GdkModifierType state)
{
    if (!pm_picture_model_get_handles(self->model) || self->dragging || state & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    switch (key) {
    case GDK_KEY_Tab:
    case GDK_KEY_ISO_Left_Tab:
        return !(state & GDK_CONTROL_MASK) && tab(self, state & GDK_SHIFT_MASK ? -1 : 1);
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        return nudge(self, pm_vec(-1, 0), state);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        return nudge(self, pm_vec(1, 0), state);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
        return nudge(self, pm_vec(0, -1), state);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
        return nudge(self, pm_vec(0, 1), state);
    case GDK_KEY_space:
        return put_down(self);
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
        pm_canvas_zoom(self->canvas, KEY_ZOOM);
        return GDK_EVENT_STOP;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
        pm_canvas_zoom(self->canvas, 1 / KEY_ZOOM);
        return GDK_EVENT_STOP;
    default:
        return GDK_EVENT_PROPAGATE;
    }
}

static void focus_left(PmPictureArea *self)
{
    set_keys(self, FALSE, PM_HANDLE_START);
}

static void paint(void *owner, cairo_t *cr, PmPainting *painting)
{
    PmPictureArea *self = owner;
    pm_paint_picture_model(cr, painting, self->model, &self->scaled,
                           self->keys_in_use ? self->focused : PM_HANDLE_NONE);
}

static void show_reading(PmPictureArea *self)
{
    const PmPictureReading *reading = pm_picture_model_get_reading(self->model);
    if (reading->import->overlay.picture == self->picture) {
        pm_canvas_exchange_maze(self->canvas, reading->laid);
        return;
    }
    self->picture = reading->import->overlay.picture;
    g_clear_pointer(&self->scaled.surface, cairo_surface_destroy);
    pm_canvas_set_maze(self->canvas, reading->laid);
}

void pm_picture_area_set_model(PmPictureArea *self, PmPictureModel *model)
{
    self->model = g_object_ref(model);
    g_signal_connect_object(model, "read", G_CALLBACK(show_reading), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "changed", G_CALLBACK(gtk_widget_queue_draw), self->canvas,
                            G_CONNECT_SWAPPED);
}

static void pm_picture_area_finalize(GObject *object)
{
    PmPictureArea *self = PM_PICTURE_AREA(object);
    g_clear_pointer(&self->scaled.surface, cairo_surface_destroy);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(pm_picture_area_parent_class)->finalize(object);
}

static void pm_picture_area_class_init(PmPictureAreaClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_picture_area_finalize;
    keys_changed_signal = g_signal_new("keys-changed", PM_TYPE_PICTURE_AREA, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(PM_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("picture-area"));
    gtk_widget_class_bind_template_child(widget_class, PmPictureArea, canvas);
    gtk_widget_class_bind_template_callback(widget_class, pointer_moved);
    gtk_widget_class_bind_template_callback(widget_class, pressed);
    gtk_widget_class_bind_template_callback(widget_class, dragged);
    gtk_widget_class_bind_template_callback(widget_class, released);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, focus_left);
}

static void pm_picture_area_init(PmPictureArea *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pm_canvas_set_painter(self->canvas, paint, self);
    pm_set_accessible_description(
        self->canvas, _("Tab chooses the start, the goal, a corner or an edge, and the arrow keys "
                        "move it."));
}
