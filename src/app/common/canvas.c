#include "app/common/canvas.h"

#include "app/common/widgets.h"

/* In pixels. */
#define MARGIN 20.0
#define LEAST_PLAYABLE_RADIUS 4.5
#define CLOSE_UP_RADIUS 12.0
#define SCENERY_RADIUS 18.0
#define LARGEST_RADIUS 400.0
#define WHEEL_ZOOM 1.2

typedef enum { ZOOM_FIRST, ZOOM_WHOLE, ZOOM_CHOSEN } Zoom;

struct _PmCanvas {
    GtkDrawingArea parent_instance;
    const PmMaze *maze;
    PmPaintCache *cache;
    PmCanvasPainter painter;
    void *owner;
    PmCamera camera;
    Zoom zoom;
    gboolean following;
    PmVec followed;
    PmVec pointer;
    PmVec panned;       /* how far the present pan gesture has come */
    double pinch_scale; /* the scale when the present pinch began */
    guint repaint;
};

G_DEFINE_FINAL_TYPE(PmCanvas, pm_canvas, GTK_TYPE_DRAWING_AREA)

static PmCamera whole_view(PmCanvas *self)
{
    return pm_camera_fitting(pm_maze_bounds(self->maze), self->camera.width, self->camera.height,
                             MARGIN);
}

static double first_scale(PmCanvas *self)
{
    double whole = whole_view(self).scale;
    double radius = self->maze->token_radius;
    if (!self->following)
        return whole;
    if (!self->maze->scenery)
        return whole * radius < LEAST_PLAYABLE_RADIUS ? CLOSE_UP_RADIUS / radius : whole;
    /* At a whole scale, all of the art's pixels are the same size. */
    double close = SCENERY_RADIUS / radius;
    return fmax(whole, close > 1.7 ? round(close) : close);
}

static void aim(PmCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!self->maze)
        return;
    PmBox bounds = pm_maze_bounds(self->maze);
    if (self->zoom != ZOOM_CHOSEN)
        self->camera.scale = self->zoom == ZOOM_FIRST ? first_scale(self) : whole_view(self).scale;

    if (self->following)
        pm_camera_follow(&self->camera, self->followed, 0.4, bounds, MARGIN - 1);
    else if (self->zoom == ZOOM_CHOSEN)
        self->camera.centre = pm_box_clamp(bounds, self->camera.centre);
    else
        self->camera.centre = whole_view(self).centre;
}

static void zoom_about(PmCanvas *self, PmVec point, double scale)
{
    if (!self->maze)
        return;
    double whole = whole_view(self).scale;
    double most = fmax(4 * whole, LARGEST_RADIUS / self->maze->token_radius);
    pm_camera_zoom(&self->camera, point, CLAMP(scale, whole / 2, most));
    self->zoom = ZOOM_CHOSEN;
    aim(self);
}

static void pan(PmCanvas *self, PmVec pixels)
{
    if (self->following)
        return;
    self->camera.centre = pm_advance(self->camera.centre, pixels, -1 / self->camera.scale);
    self->zoom = ZOOM_CHOSEN;
    aim(self);
}

static void repaint(void *data)
{
    PM_CANVAS(data)->repaint = 0;
    gtk_widget_queue_draw(data);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    PmCanvas *self = PM_CANVAS(area);
    if (!self->maze) {
        pm_set_colour(cr, pm_current_palette()->outside, 1);
        cairo_paint(cr);
        return;
    }
    PmPainting painting =
        pm_painting(self->maze, pm_theme_of(self->maze), pm_current_look(), self->camera);
    painting.cache = self->cache;
    painting.density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    if (self->painter)
        self->painter(self->owner, cr, &painting);
    else
        pm_paint_maze(cr, &painting);
    if (pm_paint_cache_take_rough(self->cache) && !self->repaint)
        self->repaint = g_idle_add_once(repaint, self);
}

static void pm_canvas_resize(GtkDrawingArea *area, int width, int height)
{
    PmCanvas *self = PM_CANVAS(area);
    self->camera.width = width;
    self->camera.height = height;
    aim(self);
}

static void pointer_moved(PmCanvas *self, double x, double y)
{
    self->pointer = pm_vec(x, y);
}

static gboolean scrolled(PmCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
    GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    gboolean touchpad = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
    if (touchpad && !(state & GDK_CONTROL_MASK))
        pan(self, pm_vec(-dx, -dy));
    else
        zoom_about(self, self->pointer,
                   self->camera.scale * pow(WHEEL_ZOOM, touchpad ? -dy / 30 : -dy));
    return GDK_EVENT_STOP;
}

static void pan_began(PmCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    self->panned = pm_vec(0, 0);
    if (gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY)
        gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_DENIED);
}

static void pan_moved(PmCanvas *self, double dx, double dy)
{
    pan(self, pm_sub(pm_vec(dx, dy), self->panned));
    self->panned = pm_vec(dx, dy);
}

static void pinch_began(PmCanvas *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
    self->pinch_scale = self->camera.scale;
    gtk_gesture_get_bounding_box_center(gesture, &self->panned.x, &self->panned.y);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void pinch_moved(PmCanvas *self, double factor, GtkGesture *gesture)
{
    PmVec middle;
    gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y);
    pan_moved(self, middle.x, middle.y);
    zoom_about(self, middle, self->pinch_scale * factor);
}

static void pm_canvas_dispose(GObject *object)
{
    PmCanvas *self = PM_CANVAS(object);
    g_clear_handle_id(&self->repaint, g_source_remove);
    g_clear_pointer(&self->cache, pm_paint_cache_free);
    self->maze = NULL;
    G_OBJECT_CLASS(pm_canvas_parent_class)->dispose(object);
}

static void pm_canvas_class_init(PmCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_canvas_dispose;
    GTK_DRAWING_AREA_CLASS(class)->resize = pm_canvas_resize;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("canvas"));
    gtk_widget_class_bind_template_callback(widget_class, pointer_moved);
    gtk_widget_class_bind_template_callback(widget_class, scrolled);
    gtk_widget_class_bind_template_callback(widget_class, pan_began);
    gtk_widget_class_bind_template_callback(widget_class, pan_moved);
    gtk_widget_class_bind_template_callback(widget_class, pinch_began);
    gtk_widget_class_bind_template_callback(widget_class, pinch_moved);
}

static void pm_canvas_init(PmCanvas *self)
{
    self->camera = (PmCamera){800, 600, .scale = 1};
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pm_watch_palette(self, G_CALLBACK(gtk_widget_queue_draw));
}

void pm_canvas_set_painter(PmCanvas *self, PmCanvasPainter func, void *owner)
{
    self->painter = func;
    self->owner = owner;
}

void pm_canvas_exchange_maze(PmCanvas *self, const PmMaze *maze)
{
    g_clear_pointer(&self->cache, pm_paint_cache_free);
    self->maze = maze;
    self->cache = maze ? pm_paint_cache_new(maze) : NULL;
    aim(self);
}

void pm_canvas_set_maze(PmCanvas *self, const PmMaze *maze)
{
    self->zoom = ZOOM_FIRST;
    pm_canvas_exchange_maze(self, maze);
}

void pm_canvas_damage(PmCanvas *self, PmBox box)
{
    if (self->cache)
        pm_paint_cache_damage(self->cache, box);
    aim(self);
}

void pm_canvas_set_time(PmCanvas *self, double seconds)
{
    if (!self->maze)
        return;
    pm_paint_cache_set_time(self->cache, seconds);
    if (self->maze->scenery && self->maze->scenery->frames->len > 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

const PmCamera *pm_canvas_get_camera(PmCanvas *self)
{
    return &self->camera;
}

void pm_canvas_zoom(PmCanvas *self, double factor)
{
    zoom_about(self, pm_vec(self->camera.width / 2, self->camera.height / 2),
               self->camera.scale * factor);
}

void pm_canvas_fit(PmCanvas *self)
{
    self->zoom = ZOOM_WHOLE;
    aim(self);
}

void pm_canvas_follow(PmCanvas *self, PmVec place)
{
    self->following = TRUE;
    self->followed = place;
    aim(self);
}

void pm_canvas_reveal(PmCanvas *self, PmVec place)
{
    if (!self->maze ||
        pm_box_contains(
            pm_box_grow(pm_camera_visible(&self->camera), -MARGIN / 2 / self->camera.scale), place))
        return;
    pm_camera_follow(&self->camera, place, 0.15, pm_maze_bounds(self->maze), MARGIN);
    aim(self);
}
