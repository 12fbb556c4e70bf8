#include "render/camera.h"

static PmVec half_view(const PmCamera *camera)
{
    return pm_vec(camera->width / 2, camera->height / 2);
}

PmCamera pm_camera_fitting(PmBox box, double width, double height, double margin)
{
    PmVec size = pm_sub(box.max, box.min);
    double scale =
        fmin(fmax(1, width - 2 * margin) / size.x, fmax(1, height - 2 * margin) / size.y);
    return (PmCamera){width, height, pm_lerp(box.min, box.max, 0.5), scale};
}

PmVec pm_camera_origin(const PmCamera *camera)
{
    PmVec origin = pm_advance(half_view(camera), camera->centre, -camera->scale);
    return pm_vec(round(origin.x), round(origin.y));
}

PmVec pm_camera_to_world(const PmCamera *camera, PmVec point)
{
    return pm_scale(pm_sub(point, pm_camera_origin(camera)), 1 / camera->scale);
}

PmVec pm_camera_to_view(const PmCamera *camera, PmVec place)
{
    return pm_advance(pm_camera_origin(camera), place, camera->scale);
}

PmBox pm_camera_visible(const PmCamera *camera)
{
    return (PmBox){pm_camera_to_world(camera, pm_vec(0, 0)),
                   pm_camera_to_world(camera, pm_vec(camera->width, camera->height))};
}

void pm_camera_zoom(PmCamera *camera, PmVec point, double scale)
{
    camera->centre =
        pm_advance(camera->centre, pm_sub(point, half_view(camera)), 1 / camera->scale - 1 / scale);
    camera->scale = scale;
}

static double follow_axis(double centre, double place, double half, double margin, double min,
                          double max)
{
    if (max - min <= 2 * half)
        return (min + max) / 2;
    double slack = half * (1 - 2 * margin);
    centre = CLAMP(centre, place - slack, place + slack);
    return CLAMP(centre, min + half, max - half);
}

void pm_camera_follow(PmCamera *camera, PmVec place, double margin, PmBox bounds, double border)
{
    PmVec half = pm_scale(half_view(camera), 1 / camera->scale);
    bounds = pm_box_grow(bounds, border / camera->scale);
    camera->centre =
        pm_vec(follow_axis(camera->centre.x, place.x, half.x, margin, bounds.min.x, bounds.max.x),
               follow_axis(camera->centre.y, place.y, half.y, margin, bounds.min.y, bounds.max.y));
}

void pm_camera_apply(const PmCamera *camera, cairo_t *cr)
{
    PmVec origin = pm_camera_origin(camera);
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, camera->scale, camera->scale);
}
