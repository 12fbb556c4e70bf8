#include "render/lab/shapes.h"

#include "render/painter.h"

/* In heights of type: how far round a touch or a line the hit's colour reaches. */
#define HIT_REACH 0.35

void pm_path_stage_shape(cairo_t *cr, const PmStageView *view, const PmShape *shape)
{
    PmVec corners[PM_MAX_CORNERS + 1] = {0};
    for (int i = 0; i <= shape->count; i++)
        corners[i] = pm_stage_to_view(view, shape->corners[i % shape->count]);
    if (shape->count == 1)
        pm_path_circle(cr, corners[0], fmax(shape->radius * view->scale, 0.1 * view->em));
    else if (shape->count == 2)
        pm_path_segment(cr, (PmSegment){corners[0], corners[1]});
    else if (shape->kind == PM_SHAPE_BOX)
        pm_path_box(cr, pm_box_spanning(corners[0], corners[2]));
    else
        pm_path_polyline(cr, corners, (guint)shape->count + 1);
}

static gboolean has_area(const PmShape *shape)
{
    return shape->count > 2 || shape->radius > 0;
}

static void cover(cairo_t *cr, const PmStageView *view, const PmShape *shape, gboolean widened)
{
    pm_path_stage_shape(cr, view, shape);
    cairo_fill_preserve(cr);
    if (widened || !has_area(shape))
        pm_stroke(cr, 2 * HIT_REACH * view->em, 0);
    cairo_new_path(cr);
}

void pm_paint_hit(cairo_t *cr, const PmStageView *view, const PmShape *a, const PmShape *b,
                  double opacity)
{
    PmContactState state = pm_collide(a, b).state;
    cairo_save(cr);
    if (state == PM_OVERLAPPING && has_area(a)) {
        pm_path_stage_shape(cr, view, a);
        cairo_clip(cr);
    }
    cairo_push_group(cr);
    cover(cr, view, b, state != PM_OVERLAPPING);
    cairo_pattern_t *hit = cairo_pop_group(cr);
    if (state == PM_APART || (state == PM_OVERLAPPING && has_area(a))) {
        cairo_set_source(cr, hit);
        cairo_paint_with_alpha(cr, state == PM_APART ? opacity / 2 : opacity);
    } else {
        cairo_set_source(cr, hit);
        cover(cr, view, a, TRUE);
    }
    cairo_pattern_destroy(hit);
    cairo_restore(cr);
}

PmMark pm_name_label(const PmMark *mark)
{
    const PmShape *shape = mark->shape;
    gboolean first = mark->ink == PM_INK_GREEN;
    PmVec side = pm_unit(first ? pm_vec(-1, 1) : pm_vec(1, -1)), place = shape->corners[0];
    if (shape->count == 2 && !pm_vec_equal(shape->corners[0], shape->corners[1])) {
        place = pm_lerp(shape->corners[0], shape->corners[1], 0.15);
        side = pm_perpendicular(pm_unit(pm_sub(shape->corners[1], shape->corners[0])));
    } else {
        for (int i = 1; i < shape->count; i++)
            if (pm_dot(shape->corners[i], side) > pm_dot(place, side))
                place = shape->corners[i];
    }
    return (PmMark){PM_MARK_LABEL,
                    mark->ink,
                    PM_NAMED,
                    pm_advance(place, side, shape->radius),
                    side,
                    -1,
                    .text = first ? "A" : "B"};
}
