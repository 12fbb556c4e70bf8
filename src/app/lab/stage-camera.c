#include "app/lab/stage-camera.h"

#include "lab/framing.h"

#define NOTCH 1.25
/* In pixels. */
#define KEY_PAN 48.0
#define TOUCHPAD_NOTCH 30.0

struct PmStageCamera {
    GtkWidget *stage;
    PmLabModel *model;
    PmBox frame;
    PmVec pointer;
    double pinched; /* how far the present pinch has zoomed */
};

PmStageView pm_stage_camera_view(const PmStageCamera *camera)
{
    return pm_stage_view(camera->frame, gtk_widget_get_width(camera->stage),
                         gtk_widget_get_height(camera->stage), pm_lab_model_get_em(camera->model),
                         pm_lab_model_get_reveal(camera->model).y_up);
}

static void set_frame(PmStageCamera *camera, PmBox frame)
{
    camera->frame = frame;
    gtk_widget_queue_draw(camera->stage);
}

void pm_stage_camera_fit(PmStageCamera *camera)
{
    set_frame(camera, pm_scene_frame_box(pm_lab_model_get_scene(camera->model)));
}

void pm_stage_camera_follow(PmStageCamera *camera, const PmScene *before)
{
    const PmScene *scene = pm_lab_model_get_scene(camera->model);
    if (scene->lesson != before->lesson) {
        pm_stage_camera_fit(camera);
        return;
    }
    PmBox was = pm_scene_extent(before), is = pm_scene_extent(scene);
    PmStageView view = pm_stage_camera_view(camera);
    /* What is in view is often wider than the frame, but is unknown until the stage has a size. */
    gboolean shows =
        pm_frame_suits(camera->frame, is) ||
        (gtk_widget_get_mapped(camera->stage) && pm_frame_suits(pm_stage_shown(&view), is));
    if (!shows && !(pm_vec_equal(was.min, is.min) && pm_vec_equal(was.max, is.max)))
        pm_stage_camera_fit(camera);
}

static void zoom_about(PmStageCamera *camera, PmVec point, double factor)
{
    PmStageView view = pm_stage_camera_view(camera);
    set_frame(camera, pm_frame_zoom(camera->frame, pm_stage_from_view(&view, point), factor));
}

void pm_stage_camera_zoom(PmStageCamera *camera, int notches)
{
    PmStageView view = pm_stage_camera_view(camera);
    zoom_about(camera, pm_lerp(view.plot.min, view.plot.max, 0.5), pow(NOTCH, notches));
}

void pm_stage_camera_pan(PmStageCamera *camera, PmVec pixels)
{
    PmStageView view = pm_stage_camera_view(camera);
    PmVec shift =
        pm_sub(pm_stage_from_view(&view, pm_vec(0, 0)), pm_stage_from_view(&view, pixels));
    set_frame(camera, (PmBox){pm_add(camera->frame.min, shift), pm_add(camera->frame.max, shift)});
}

gboolean pm_stage_camera_take_key(PmStageCamera *camera, guint key, GdkModifierType state)
{
    state &= GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_SHIFT_MASK;
    key = gdk_keyval_to_lower(key);
    PmVec way = {(key == GDK_KEY_Left) - (key == GDK_KEY_Right),
                 (key == GDK_KEY_Up) - (key == GDK_KEY_Down)};
    if (state == GDK_CONTROL_MASK && !pm_vec_is_zero(way))
        pm_stage_camera_pan(camera, pm_scale(way, KEY_PAN));
    else if (key == GDK_KEY_z && (state == 0 || state == GDK_SHIFT_MASK))
        pm_stage_camera_zoom(camera, state ? -1 : 1);
    else if (key == GDK_KEY_f && state == 0)
        pm_stage_camera_fit(camera);
    else
        return FALSE;
    return TRUE;
}

static void pointer_moved(PmStageCamera *camera, double x, double y)
{
    camera->pointer = pm_vec(x, y);
}

static gboolean scrolled(PmStageCamera *camera, double dx, double dy,
                         GtkEventControllerScroll *controller)
{
    gboolean touchpad = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
    if (touchpad &&
        !(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller)) &
          GDK_CONTROL_MASK))
        pm_stage_camera_pan(camera, pm_vec(-dx, -dy));
    else
        zoom_about(camera, camera->pointer, pow(NOTCH, touchpad ? -dy / TOUCHPAD_NOTCH : -dy));
    return GDK_EVENT_STOP;
}

static void pinch_began(PmStageCamera *camera, GdkEventSequence *sequence, GtkGesture *gesture)
{
    camera->pinched = 1;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void pinch_moved(PmStageCamera *camera, double factor, GtkGesture *gesture)
{
    PmVec middle;
    gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y);
    zoom_about(camera, middle, factor / camera->pinched);
    camera->pinched = factor;
}

PmStageCamera *pm_stage_camera_new(GtkWidget *stage, PmLabModel *model)
{
    PmStageCamera *camera = g_new(PmStageCamera, 1);
    *camera = (PmStageCamera){stage, model, pm_scene_frame_box(pm_lab_model_get_scene(model))};
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(pointer_moved), camera);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(scrolled), camera);
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(pinch_began), camera);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(pinch_moved), camera);
    gtk_widget_add_controller(stage, motion);
    gtk_widget_add_controller(stage, scroll);
    gtk_widget_add_controller(stage, GTK_EVENT_CONTROLLER(pinch));
    return camera;
}

void pm_stage_camera_free(PmStageCamera *camera)
{
    g_free(camera);
}
