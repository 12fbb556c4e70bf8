#include "app/generate/end-mover.h"

#include "render/painter.h"

#define GRIP_PIXELS 16.0

struct _PmEndMover {
    GObject parent_instance;
    PmCanvas *canvas;
    PmRecipeModel *model;
    const PmMaze *maze;
    gboolean dragging, goal;
    PmVec pressed; /* in the canvas */
    PmVec place;
};

G_DEFINE_FINAL_TYPE(PmEndMover, pm_end_mover, G_TYPE_OBJECT)

static void pm_end_mover_class_init(PmEndMoverClass *class)
{
}

static void pm_end_mover_init(PmEndMover *self)
{
}

static PmVec place_of(PmEndMover *self, gboolean goal)
{
    return goal ? pm_maze_goal(self->maze, 0) : self->maze->start;
}

/* To the cell at `place`, and then so many columns and rows on. */
static void move_end(PmEndMover *self, gboolean goal, PmVec place, PmVec steps)
{
    PmRecipe recipe = *pm_recipe_model_get(self->model);
    PmCellSpot *spot = goal ? &recipe.to : &recipe.from;
    PmVec span = pm_recipe_span(&recipe);
    PmBox grid = pm_layout_bounds(&self->maze->layout);
    PmVec cell = {span.x * (place.x - grid.min.x) / (grid.max.x - grid.min.x),
                  span.y * (place.y - grid.min.y) / (grid.max.y - grid.min.y)};
    /* Keys go on from the last place asked for, and so can cross a gap in the shape. */
    if (spot->given && !pm_vec_is_zero(steps))
        cell = pm_vec(spot->column, spot->row);
    cell = pm_box_clamp((PmBox){{0, 0}, {span.x - 1, span.y - 1}}, pm_add(cell, steps));
    *spot = (PmCellSpot){TRUE, (guint)cell.x, (guint)cell.y};
    pm_recipe_model_change(self->model, &recipe);
}

static void pressed(PmEndMover *self, double x, double y)
{
    const PmCamera *camera = pm_canvas_get_camera(self->canvas);
    if (!self->maze)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    self->pressed = pm_vec(x, y);
    self->place = pm_camera_to_world(camera, self->pressed);
    double to_goal = pm_distance(self->place, place_of(self, TRUE));
    double to_start = pm_distance(self->place, place_of(self, FALSE));
    self->goal = to_goal < to_start;
    self->dragging = fmin(to_goal, to_start) <=
                     fmax(1.5 * self->maze->token_radius, GRIP_PIXELS / camera->scale);
}

static void dragged(PmEndMover *self, double across, double down)
{
    self->place = pm_camera_to_world(pm_canvas_get_camera(self->canvas),
                                     pm_add(self->pressed, pm_vec(across, down)));
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void released(PmEndMover *self, double across, double down)
{
    dragged(self, across, down);
    if (self->dragging && (across != 0 || down != 0))
        move_end(self, self->goal, self->place, pm_vec(0, 0));
    self->dragging = FALSE;
}

static gboolean key_pressed(PmEndMover *self, guint keyval, guint keycode, GdkModifierType state)
{
    PmVec steps = {(keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                   (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up)};
    gboolean goal = (state & GDK_SHIFT_MASK) != 0;
    if (!self->maze || pm_vec_is_zero(steps))
        return GDK_EVENT_PROPAGATE;
    move_end(self, goal, place_of(self, goal), steps);
    return GDK_EVENT_STOP;
}

PmEndMover *pm_end_mover_new(PmCanvas *canvas, PmRecipeModel *model)
{
    PmEndMover *self = g_object_new(PM_TYPE_END_MOVER, NULL);
    self->canvas = canvas;
    self->model = model;
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_object(drag, "drag-begin", G_CALLBACK(pressed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(drag, "drag-update", G_CALLBACK(dragged), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(drag, "drag-end", G_CALLBACK(released), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(canvas), GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(key_pressed), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(canvas), keys);
    return self;
}

void pm_end_mover_set_maze(PmEndMover *self, const PmMaze *maze)
{
    self->maze = maze;
    self->dragging &= maze != NULL;
}

void pm_end_mover_paint(PmEndMover *self, cairo_t *cr, const PmPalette *palette)
{
    if (self->dragging && self->goal)
        pm_paint_goal(cr, self->place, self->maze->token_radius, palette);
    else if (self->dragging)
        pm_paint_token(cr, self->place, self->maze->token_radius, PM_UPRIGHT, 0.8, palette);
}
