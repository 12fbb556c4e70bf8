#include "app/lab/stage-area.h"

#include "app/common/keyboard.h"
#include "app/common/widgets.h"
#include "app/lab/stage-camera.h"
#include "lab/fields.h"
#include "render/lab/grips.h"

#include <glib/gi18n.h>

/* In pixels. */
enum { MOUSE_REACH = 12, FINGER_REACH = 24, MAGNET = 3, COARSEST_SNAP = 150, FINE_UNIT = 20 };

typedef enum {
    IDLE,
    PRESSED, /* not yet known to be a drag or a click */
    DRAGGING,
    CARRYING, /* picked up by a click */
    NUDGING,  /* a key is held; all its repeats are one step of undo */
} Hold;

struct _PmStageArea {
    GtkDrawingArea parent_instance;
    PmLabModel *model;
    PmStageCamera *camera;
    gboolean panning; /* a drag began on nothing */
    PmVec panned;
    Hold hold;
    PmScene before, shown; /* when the hold began, and as last seen or set */
    PmVec pressed;         /* in pixels */
    PmVec grabbed;         /* the same on the stage */
    double reach;
    int chosen, hovered; /* numbers of handles; only `hovered` can be -1 */
    gboolean by_keyboard;
};

G_DEFINE_FINAL_TYPE(PmStageArea, pm_stage_area, GTK_TYPE_DRAWING_AREA)

static PmStageView view_of(PmStageArea *self)
{
    return pm_stage_camera_view(self->camera);
}

static PmDragRules rules_of(PmStageArea *self)
{
    PmStageView view = view_of(self);
    /* From very close, whole numbers are too far apart to drag by. */
    return (PmDragRules){pm_stage_shown(&view),
                         pm_lab_model_get_snap(self->model) && view.scale < COARSEST_SNAP,
                         MAGNET / view.scale};
}

/* A unit, or a tenth where units are large and nothing snaps to them. Shift makes it longer. */
static double key_step(PmStageArea *self, GdkModifierType state)
{
    gboolean large = view_of(self).scale > FINE_UNIT;
    if (large && !rules_of(self).snap)
        return state & GDK_SHIFT_MASK ? 1 : 0.1;
    return !(state & GDK_SHIFT_MASK) ? 1 : large ? 2 : 10;
}

static PmHandle handle_of(PmStageArea *self, int number)
{
    PmHandle handles[PM_MOST_HANDLES];
    pm_handles_list(&self->shown, handles);
    return handles[number];
}

static gboolean follows_pointer(PmStageArea *self)
{
    return self->hold != IDLE && self->hold != NUDGING;
}

static const char *cursor_name(PmStageArea *self)
{
    if (self->hovered < 0)
        return NULL;
    PmHandle handle = handle_of(self, self->hovered);
    if (handle.kind == PM_HANDLE_END || handle.kind == PM_HANDLE_MOVE)
        return "crosshair";
    if (handle.kind == PM_HANDLE_BODY || handle.kind == PM_HANDLE_TURN)
        return follows_pointer(self) ? "grabbing" : "grab";
    PmVec arm = pm_sub(pm_handle_place(&self->shown, handle),
                       pm_shape_centre(&self->shown.shapes[handle.shape]));
    if (handle.kind == PM_HANDLE_SIZE)
        return fabs(arm.x) >= fabs(arm.y) ? "ew-resize" : "ns-resize";
    return (arm.x * arm.y > 0) == !pm_lab_model_get_reveal(self->model).y_up ? "nwse-resize"
                                                                             : "nesw-resize";
}

static void refresh(PmStageArea *self)
{
    const char *name = cursor_name(self);
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(name, cursor ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    PmStageArea *self = PM_STAGE_AREA(area);
    if (!self->model)
        return;
    const PmPalette *palette = pm_current_palette();
    PmStageView view = view_of(self);
    gboolean keys = self->by_keyboard && gtk_widget_is_focus(GTK_WIDGET(self));
    pm_paint_stage(cr, &view, pm_lab_model_get_working(self->model),
                   pm_lab_model_get_reveal(self->model), palette);
    pm_paint_grips(cr, &view, &self->shown, self->hovered,
                   keys || self->hold == CARRYING ? self->chosen : -1, palette);
    if (self->hold == CARRYING)
        pm_paint_stage_hint(cr, &view, _("Click to put it down · Esc puts it back"), palette);
    else if (keys &&
             self->shown.shapes[handle_of(self, self->chosen).shape].kind == PM_SHAPE_POLYGON)
        pm_paint_stage_hint(
            cr, &view, _("Arrows move · Space chooses the next · + − resize · [ ] turn"), palette);
    else if (keys)
        pm_paint_stage_hint(cr, &view, _("Arrows move · Space chooses the next · + − resize"),
                            palette);
}

static void model_changed(PmStageArea *self)
{
    const PmScene *scene = pm_lab_model_get_scene(self->model);
    /* A change from elsewhere, such as Undo, takes the shape out of the hand. */
    if (!pm_scene_equal(scene, &self->shown)) {
        self->hold = IDLE;
        self->hovered = -1;
        pm_stage_camera_follow(self->camera, &self->shown);
    }
    PmHandle handles[PM_MOST_HANDLES];
    if (scene->lesson != self->shown.lesson || self->chosen >= pm_handles_list(scene, handles))
        self->chosen = 0;
    self->shown = *scene;
    g_autofree char *description = pm_scene_describe(scene);
    pm_set_accessible_description(self, description);
    refresh(self);
}

static void preview(PmStageArea *self, const PmScene *scene)
{
    if (pm_scene_equal(scene, &self->shown))
        return;
    self->shown = *scene;
    pm_lab_model_preview(self->model, scene);
}

static void let_go(PmStageArea *self, gboolean keep)
{
    if (self->hold == IDLE)
        return;
    self->hold = IDLE;
    if (keep)
        pm_lab_model_commit(self->model);
    else
        pm_lab_model_cancel(self->model);
    refresh(self);
}

static void follow(PmStageArea *self, PmVec point)
{
    PmStageView view = view_of(self);
    PmScene scene = self->before;
    pm_handle_drag(&scene, handle_of(self, self->chosen),
                   pm_sub(pm_stage_from_view(&view, point), self->grabbed), rules_of(self));
    preview(self, &scene);
}

static void hover(PmStageArea *self, PmVec point, double reach)
{
    PmStageView view = view_of(self);
    int hovered = pm_handle_at(&self->shown, pm_stage_from_view(&view, point),
                               fmax(reach, 0.7 * view.em) / view.scale);
    if (hovered != self->hovered) {
        self->hovered = hovered;
        refresh(self);
    }
}

static void drag_began(PmStageArea *self, double x, double y, GtkGesture *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->by_keyboard = FALSE;
    if (!self->model)
        return;
    if (self->hold == CARRYING) {
        /* It is put down when the button or finger lifts. */
        self->hold = DRAGGING;
        self->pressed = pm_vec(x, y);
        follow(self, self->pressed);
    } else {
        let_go(self, TRUE);
        self->reach = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture))
                          ? FINGER_REACH
                          : MOUSE_REACH;
        self->pressed = pm_vec(x, y);
        hover(self, self->pressed, self->reach);
        if (self->hovered >= 0) {
            PmStageView view = view_of(self);
            self->hold = PRESSED;
            self->chosen = self->hovered;
            self->before = self->shown;
            self->grabbed = pm_stage_from_view(&view, self->pressed);
        }
    }
    self->panning = self->hold == IDLE;
    self->panned = pm_vec(0, 0);
    if (self->hold != IDLE)
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    refresh(self);
}

static void drag_moved(PmStageArea *self, double dx, double dy)
{
    if (self->panning) {
        pm_stage_camera_pan(self->camera, pm_sub(pm_vec(dx, dy), self->panned));
        self->panned = pm_vec(dx, dy);
    }
    if (self->hold == PRESSED && hypot(dx, dy) > self->reach / 4)
        self->hold = DRAGGING;
    if (self->hold == DRAGGING)
        follow(self, pm_add(self->pressed, pm_vec(dx, dy)));
}

static void drag_ended(PmStageArea *self, double dx, double dy)
{
    drag_moved(self, dx, dy);
    if (self->hold == PRESSED)
        self->hold = CARRYING;
    else
        let_go(self, TRUE);
    refresh(self);
}

static void drag_cancelled(PmStageArea *self)
{
    let_go(self, FALSE);
}

static void pointer_moved(PmStageArea *self, double x, double y)
{
    if (self->hold == CARRYING)
        follow(self, pm_vec(x, y));
    else if (self->model && !follows_pointer(self))
        hover(self, pm_vec(x, y), MOUSE_REACH);
}

static void pointer_left(PmStageArea *self)
{
    if (!follows_pointer(self))
        self->hovered = -1;
    refresh(self);
}

/* Returns FALSE for a key that changes no shape. */
static gboolean apply_key(PmStageArea *self, PmScene *scene, guint key, double step)
{
    PmHandle handle = handle_of(self, self->chosen);
    PmDragRules rules = rules_of(self);
    double down = pm_lab_model_get_reveal(self->model).y_up ? -1 : 1;
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        pm_handle_nudge(scene, handle, pm_vec(-step, 0), rules);
        return TRUE;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        pm_handle_nudge(scene, handle, pm_vec(step, 0), rules);
        return TRUE;
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
        pm_handle_nudge(scene, handle, pm_vec(0, -down * step), rules);
        return TRUE;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
        pm_handle_nudge(scene, handle, pm_vec(0, down * step), rules);
        return TRUE;
    /* Many keyboards need Shift for these signs, so it doesn't make their steps longer. */
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
        pm_scene_resize(scene, handle.shape, 1, rules);
        return TRUE;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
        pm_scene_resize(scene, handle.shape, -1, rules);
        return TRUE;
    case GDK_KEY_bracketleft:
    case GDK_KEY_braceleft:
        pm_scene_turn(scene, handle.shape, key == GDK_KEY_braceleft ? -10 * down : -down, rules);
        return TRUE;
    case GDK_KEY_bracketright:
    case GDK_KEY_braceright:
        pm_scene_turn(scene, handle.shape, key == GDK_KEY_braceright ? 10 * down : down, rules);
        return TRUE;
    default:
        return FALSE;
    }
}

static gboolean key_pressed(PmStageArea *self, guint key, guint code, GdkModifierType state)
{
    key = pm_key_meant(key, code, state);
    if (self->model && pm_stage_camera_take_key(self->camera, key, state))
        return GDK_EVENT_STOP;
    if (!self->model || state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Escape && self->hold != IDLE) {
        let_go(self, FALSE);
        return GDK_EVENT_STOP;
    }
    PmScene scene = self->shown;
    if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        PmHandle handles[PM_MOST_HANDLES];
        int count = pm_handles_list(&scene, handles);
        if (!follows_pointer(self))
            self->chosen = (self->chosen + (state & GDK_SHIFT_MASK ? count - 1 : 1)) % count;
        let_go(self, TRUE);
    } else if (apply_key(self, &scene, key, key_step(self, state))) {
        self->hold = NUDGING;
        preview(self, &scene);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    self->by_keyboard = TRUE;
    refresh(self);
    return GDK_EVENT_STOP;
}

static void key_released(PmStageArea *self)
{
    if (self->hold == NUDGING)
        let_go(self, TRUE);
}

static void focus_left(PmStageArea *self)
{
    let_go(self, self->hold == NUDGING);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Tab comes this way, and a click doesn't. */
static gboolean pm_stage_area_focus(GtkWidget *widget, GtkDirectionType direction)
{
    PM_STAGE_AREA(widget)->by_keyboard = TRUE;
    gtk_widget_queue_draw(widget);
    return GTK_WIDGET_CLASS(pm_stage_area_parent_class)->focus(widget, direction);
}

static void pm_stage_area_finalize(GObject *object)
{
    pm_stage_camera_free(PM_STAGE_AREA(object)->camera);
    g_clear_object(&PM_STAGE_AREA(object)->model);
    G_OBJECT_CLASS(pm_stage_area_parent_class)->finalize(object);
}

static void pm_stage_area_class_init(PmStageAreaClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_stage_area_finalize;
    widget_class->focus = pm_stage_area_focus;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("stage-area"));
    gtk_widget_class_bind_template_callback(widget_class, drag_began);
    gtk_widget_class_bind_template_callback(widget_class, drag_moved);
    gtk_widget_class_bind_template_callback(widget_class, drag_ended);
    gtk_widget_class_bind_template_callback(widget_class, drag_cancelled);
    gtk_widget_class_bind_template_callback(widget_class, pointer_moved);
    gtk_widget_class_bind_template_callback(widget_class, pointer_left);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, key_released);
    gtk_widget_class_bind_template_callback(widget_class, focus_left);
}

static void pm_stage_area_init(PmStageArea *self)
{
    self->hovered = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pm_watch_palette(self, G_CALLBACK(gtk_widget_queue_draw));
}

void pm_stage_area_set_model(PmStageArea *self, PmLabModel *model)
{
    g_return_if_fail(self->model == NULL);
    self->model = g_object_ref(model);
    self->camera = pm_stage_camera_new(GTK_WIDGET(self), model);
    g_signal_connect_object(model, "changed", G_CALLBACK(model_changed), self, G_CONNECT_SWAPPED);
    model_changed(self);
}

void pm_stage_area_zoom(PmStageArea *self, int notches)
{
    if (notches == 0)
        pm_stage_camera_fit(self->camera);
    else
        pm_stage_camera_zoom(self->camera, notches);
}
