#include "lab/framing.h"

#include "base/limits.h"

/* Shares of the extent's longer side. */
#define MARGIN 0.12
#define NEAR_ORIGIN 0.75
#define MOST_SPARE 6.0

#define SMALLEST_FRAME 0.01
#define LARGEST_FRAME (8 * PM_MAX_COORDINATE)

static double longer_side(PmBox box)
{
    return fmax(box.max.x - box.min.x, box.max.y - box.min.y);
}

PmBox pm_scene_extent(const PmScene *scene)
{
    PmBox extent = PM_BOX_EMPTY;
    for (int which = 0; which < pm_scene_count_shapes(scene); which++)
        extent = pm_box_union(extent, pm_shape_bounds(&scene->shapes[which]));
    const PmParameter *parameter;
    for (int i = 0; scene->lesson && (parameter = pm_lesson_parameter(scene->lesson, i)); i++) {
        if (parameter->type != PM_PARAMETER_ARROW)
            continue;
        PmBox box = pm_shape_bounds(&scene->shapes[parameter->shape]);
        PmVec arrow = pm_scene_arrow(scene, parameter);
        extent = pm_box_union(extent, (PmBox){pm_add(box.min, arrow), pm_add(box.max, arrow)});
    }
    return scene->lesson && scene->lesson->room ? pm_box_union(extent, scene->lesson->room(scene))
                                                : extent;
}

gboolean pm_frame_suits(PmBox frame, PmBox extent)
{
    frame = pm_box_grow(frame, 1e-9 * longer_side(frame));
    return pm_box_contains(frame, extent.min) && pm_box_contains(frame, extent.max) &&
           longer_side(frame) <= MOST_SPARE * longer_side(extent);
}

static double lower_edge(double least, double size)
{
    return least >= 0 && least <= NEAR_ORIGIN * size ? 0 : least - MARGIN * size;
}

static double upper_edge(double most, double size)
{
    return (most < 0 && -most <= NEAR_ORIGIN * size ? 0 : most) + MARGIN * size;
}

PmBox pm_scene_frame_box(const PmScene *scene)
{
    PmBox extent = pm_scene_extent(scene);
    if (scene->lesson && scene->lesson->fills_stage)
        return pm_box_union(PM_STAGE, extent);
    gboolean own = !pm_vec_equal(scene->stage.min, PM_STAGE.min) ||
                   !pm_vec_equal(scene->stage.max, PM_STAGE.max);
    /* A bump's stage leaves out the far end of a long wall on purpose. */
    PmBox first = pm_shape_bounds(&scene->shapes[PM_GREEN]);
    gboolean cut_wall = scene->shapes[PM_BLUE].kind == PM_SHAPE_SEGMENT &&
                        longer_side(extent) > 10 * longer_side(first) &&
                        pm_box_contains(scene->stage, first.min) &&
                        pm_box_contains(scene->stage, first.max);
    if (own && (cut_wall || pm_frame_suits(scene->stage, extent)))
        return scene->stage;
    double size = longer_side(extent) > 0 ? fmax(longer_side(extent), SMALLEST_FRAME) : 10;
    return (PmBox){{lower_edge(extent.min.x, size), lower_edge(extent.min.y, size)},
                   {upper_edge(extent.max.x, size), upper_edge(extent.max.y, size)}};
}

PmBox pm_frame_zoom(PmBox frame, PmVec place, double factor)
{
    double size = longer_side(frame);
    double share =
        CLAMP(size / factor, fmin(size, SMALLEST_FRAME), fmax(size, LARGEST_FRAME)) / size;
    return (PmBox){pm_lerp(place, frame.min, share), pm_lerp(place, frame.max, share)};
}
