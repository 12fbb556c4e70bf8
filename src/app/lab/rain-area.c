#include "app/lab/rain-area.h"

#include "app/common/held-keys.h"
#include "app/common/widgets.h"
#include "render/lab/rain-painter.h"

/* Often enough to follow, and seldom enough to read. */
enum { TICKS_A_WORKING = 24 };

struct _PmRainArea {
    GtkDrawingArea parent_instance;
    PmLabModel *model;
    PmRain *rain;
    PmHeldKeys keys;
    GtkGestureDrag *drag;
    guint frame_callback, ticks;
    gint64 time;
};

G_DEFINE_FINAL_TYPE(PmRainArea, pm_rain_area, GTK_TYPE_DRAWING_AREA)

static PmStageView stage_view(PmRainArea *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return pm_stage_view(PM_STAGE, gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                         pm_lab_model_get_em(self->model),
                         pm_lab_model_get_reveal(self->model).y_up);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    PmRainArea *self = PM_RAIN_AREA(area);
    PmStageView view = stage_view(self);
    pm_paint_rain(cr, &view, self->rain, !pm_animations_enabled(GTK_WIDGET(area)),
                  pm_current_palette());
}

static PmVec read_way(PmRainArea *self)
{
    PmStageView view = stage_view(self);
    PmVec from;
    PmVec offset;
    if (gtk_gesture_drag_get_start_point(self->drag, &from.x, &from.y) &&
        gtk_gesture_drag_get_offset(self->drag, &offset.x, &offset.y))
        return pm_sub(pm_stage_from_view(&view, pm_add(from, offset)), self->rain->token);
    PmVec way = pm_scale(pm_held_keys_take(&self->keys), PM_STAGE.max.x);
    return pm_vec(way.x, view.y_up ? -way.y : way.y);
}

static void show_working(PmRainArea *self)
{
    const PmRain *rain = self->rain;
    g_autofree char *score = pm_rain_score(rain);
    pm_set_accessible_description(self, score);
    PmScene scene = *pm_lab_model_get_scene(self->model);
    if (scene.lesson->run)
        scene.lesson->run(rain, &scene);
    pm_lab_model_preview(self->model, &scene);
}

static gboolean run_frame(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PmRainArea *self = PM_RAIN_AREA(widget);
    const gint64 tick = (gint64)(PM_RAIN_TICK * G_USEC_PER_SEC);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    guint workings = self->ticks / TICKS_A_WORKING;
    for (self->time = MAX(self->time, now - G_USEC_PER_SEC / 4); self->time < now;
         self->time += tick, self->ticks++)
        pm_rain_tick(self->rain, read_way(self));
    if (self->ticks / TICKS_A_WORKING != workings)
        show_working(self);
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

static gboolean key_pressed(PmRainArea *self, guint keyval, guint keycode, GdkModifierType state)
{
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
        pm_vec_is_zero(pm_key_direction(keyval, keycode)))
        return GDK_EVENT_PROPAGATE;
    pm_held_keys_press(&self->keys, keyval, keycode);
    return GDK_EVENT_STOP;
}

static void key_released(PmRainArea *self, guint keyval, guint keycode)
{
    pm_held_keys_release(&self->keys, keyval, keycode);
}

static void let_go(PmRainArea *self)
{
    self->keys = (PmHeldKeys){0};
}

static void pm_rain_area_map(GtkWidget *widget)
{
    PmRainArea *self = PM_RAIN_AREA(widget);
    GTK_WIDGET_CLASS(pm_rain_area_parent_class)->map(widget);
    self->rain = pm_rain_new(g_random_int());
    self->frame_callback = gtk_widget_add_tick_callback(widget, run_frame, NULL, NULL);
}

static void pm_rain_area_unmap(GtkWidget *widget)
{
    PmRainArea *self = PM_RAIN_AREA(widget);
    gtk_widget_remove_tick_callback(widget, self->frame_callback);
    g_clear_pointer(&self->rain, pm_rain_free);
    let_go(self);
    GTK_WIDGET_CLASS(pm_rain_area_parent_class)->unmap(widget);
    pm_lab_model_cancel(self->model);
}

static void pm_rain_area_finalize(GObject *object)
{
    g_clear_object(&PM_RAIN_AREA(object)->model);
    G_OBJECT_CLASS(pm_rain_area_parent_class)->finalize(object);
}

static void pm_rain_area_class_init(PmRainAreaClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_rain_area_finalize;
    widget_class->map = pm_rain_area_map;
    widget_class->unmap = pm_rain_area_unmap;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("rain-area"));
    gtk_widget_class_bind_template_child(widget_class, PmRainArea, drag);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, key_released);
    gtk_widget_class_bind_template_callback(widget_class, let_go);
    gtk_widget_class_bind_template_callback(widget_class, gtk_widget_grab_focus);
}

static void pm_rain_area_init(PmRainArea *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

void pm_rain_area_set_model(PmRainArea *self, PmLabModel *model)
{
    g_set_object(&self->model, model);
}
