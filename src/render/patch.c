#include "render/patch.h"

#include "geometry/distance.h"
#include "render/dabs.h"
#include "render/painter.h"
#include "render/wall-field.h"

#define SHORTEST_STRAIGHT_WALL 1.9

static PmSegment wall_at(const PmPatch *patch, guint number)
{
    return g_array_index(patch->walls, PmSegment, number);
}

/* Vectors have no blur: a few strokes of growing width stand in for it. */
static void stroke_coat(const PmPatch *patch, PmCoat coat)
{
    cairo_t *cr = patch->cr;
    int strokes = coat.blur > 0.1 ? 3 : 1;
    cairo_save(cr);
    cairo_translate(cr, coat.shift.x, coat.shift.y);
    pm_set_colour(cr, coat.colour, coat.opacity / strokes);
    for (int stroke = 0; stroke < strokes; stroke++) {
        for (guint i = 0; i < patch->walls->len; i++)
            pm_path_segment(cr, wall_at(patch, i));
        pm_stroke(cr, fmax(0, coat.width + coat.blur * ((2.0 * stroke + 1) / strokes - 1)), 0);
    }
    cairo_restore(cr);
}

void pm_patch_coat(const PmPatch *patch, PmCoat coat)
{
    if (!patch->field) {
        stroke_coat(patch, coat);
        return;
    }
    pm_set_colour(patch->cr, coat.colour, coat.opacity);
    pm_wall_field_paint(patch->field, patch->cr, coat.width, coat.blur, coat.shift);
}

PmVec pm_patch_raise_walls(const PmPatch *patch, double height, PmColour side, double shadow)
{
    /* Half of the height lies on each side of the true wall, so neither corridor looks narrower. */
    height = fmin(height, 0.7 * patch->width);
    PmVec foot = {0, height / 2};
    pm_patch_coat(
        patch, (PmCoat){0x0a0618, shadow, patch->width + 0.08, {0.5 * height, 1.05 * height}, 0.3});
    pm_patch_coat(patch, (PmCoat){side, 1, patch->width, foot});
    pm_patch_coat(patch, (PmCoat){side, 1, patch->width});
    return pm_scale(foot, -1);
}

void pm_patch_dab(const PmPatch *patch, PmVec from, PmVec to, double radius)
{
    PmDab dab = {{from, to}, radius};
    if (radius > 0 &&
        pm_boxes_meet(patch->area, pm_box_grow(pm_segment_box(dab.line), radius + 0.25)))
        g_array_append_val(patch->dabs, dab);
}

void pm_patch_paint_dabs(const PmPatch *patch, PmColour colour, double opacity)
{
    pm_set_colour(patch->cr, colour, opacity);
    pm_paint_dabs(patch->cr, patch->dabs);
    g_array_set_size(patch->dabs, 0);
}

void pm_patch_paint_shore(const PmPatch *patch, double width, PmColour colour, double opacity)
{
    for (guint i = 0; i < patch->shore->len; i++) {
        PmSegment side = g_array_index(patch->shore, PmSegment, i);
        if (pm_segment_clip(&side, pm_box_grow(patch->area, width)))
            pm_patch_dab(patch, side.a, side.b, width);
    }
    pm_patch_paint_dabs(patch, colour, opacity);
}

gboolean pm_patch_is_clear(const PmPatch *patch, PmVec place, double room)
{
    PmBox near = pm_box_around(place, room + patch->width / 2);
    for (guint i = 0; i < patch->walls->len; i++) {
        PmSegment wall = wall_at(patch, i);
        if (pm_boxes_meet(near, pm_segment_box(wall)) &&
            sqrt(pm_nearest_on_segment(place, wall).distance_sq) < room + patch->width / 2)
            return FALSE;
    }
    return TRUE;
}

gboolean pm_patch_is_offshore(const PmPatch *patch, PmVec place, double room)
{
    return pm_patch_is_clear(&(PmPatch){.walls = patch->shore}, place, room) &&
           pm_patch_is_clear(patch, place, 0.7 * room);
}

PmWalk pm_walk_squares(const PmPatch *patch, double side, guint salt)
{
    PmBox area = pm_box_grow(patch->area, PM_PATCH_REACH);
    gint64 first = (gint64)floor(area.min.x / side);
    return (PmWalk){.column = first - 1,
                    .row = (gint64)floor(area.min.y / side),
                    .patch = patch,
                    .kind = PM_WALK_SQUARES,
                    .spacing = side,
                    .salt = salt,
                    .first = first,
                    .last = (gint64)floor(area.max.x / side),
                    .last_row = (gint64)floor(area.max.y / side)};
}

PmWalk pm_walk_walls(const PmPatch *patch, double spacing, guint salt)
{
    return (PmWalk){.patch = patch, .kind = PM_WALK_WALLS, .spacing = spacing, .salt = salt};
}

PmWalk pm_walk_ends(const PmPatch *patch)
{
    return (PmWalk){.patch = patch, .kind = PM_WALK_ENDS};
}

static gboolean next_square(PmWalk *walk)
{
    if (++walk->column > walk->last) {
        walk->column = walk->first;
        walk->row++;
    }
    walk->place = pm_scale(pm_vec((double)walk->column, (double)walk->row), walk->spacing);
    return walk->row <= walk->last_row;
}

static PmBox wall_area(const PmPatch *patch)
{
    return pm_box_grow(patch->area, patch->width / 2 + PM_PATCH_REACH);
}

/* The coordinate that changes most along the wall. */
static double leading(PmSegment wall, PmVec point)
{
    return fabs(wall.b.x - wall.a.x) >= fabs(wall.b.y - wall.a.y) ? point.x : point.y;
}

/* The points are where walls cross the lines of a lattice, so it doesn't matter how a curve is cut
 * into walls. */
static gboolean next_on_wall(PmWalk *walk)
{
    const PmPatch *patch = walk->patch;
    for (walk->column++; walk->column > walk->last;) {
        if (walk->wall == patch->walls->len)
            return FALSE;
        PmSegment wall = wall_at(patch, walk->wall++), part = wall;
        if (!pm_segment_clip(&part, wall_area(patch)))
            continue;
        if (pm_vec_equal(wall.a, wall.b)) { /* a post crosses no line, and is one point */
            walk->column = walk->last = 0;
            walk->place = wall.a;
            walk->along = pm_vec(1, 0);
            return TRUE;
        }
        double a = leading(wall, part.a) / walk->spacing, b = leading(wall, part.b) / walk->spacing;
        walk->column = (gint64)ceil(fmin(a, b) - 0.5);
        walk->last = (gint64)ceil(fmax(a, b) - 0.5) - 1;
    }
    PmSegment wall = wall_at(patch, walk->wall - 1);
    PmVec step = pm_sub(wall.b, wall.a);
    step = pm_scale(step, 1 / leading(wall, step));
    walk->place = pm_advance(wall.a, step,
                             ((double)walk->column + 0.5) * walk->spacing - leading(wall, wall.a));
    walk->along = pm_unit(step);
    return TRUE;
}

static gboolean next_end(PmWalk *walk)
{
    while (walk->wall < 2 * walk->patch->walls->len) {
        PmSegment wall = wall_at(walk->patch, walk->wall / 2);
        double length = pm_distance(wall.a, wall.b);
        walk->place = walk->wall++ % 2 ? wall.b : wall.a;
        walk->along = length > 0 ? pm_unit(pm_sub(wall.b, wall.a)) : pm_vec(1, 0);
        if ((length == 0 || length >= SHORTEST_STRAIGHT_WALL) &&
            pm_box_contains(wall_area(walk->patch), walk->place))
            return TRUE;
    }
    return FALSE;
}

gboolean pm_walk_next(PmWalk *walk)
{
    if (!(walk->kind == PM_WALK_SQUARES ? next_square(walk)
          : walk->kind == PM_WALK_WALLS ? next_on_wall(walk)
                                        : next_end(walk)))
        return FALSE;
    walk->random = pm_random_seeded(walk->patch->seed + walk->salt +
                                    (guint64)llround(walk->place.x * 64) * 0x2545f4914f6cdd1dU +
                                    (guint64)llround(walk->place.y * 64) * 0xd1342543de82ef95U);
    return TRUE;
}

PmVec pm_walk_anywhere(PmWalk *walk)
{
    double x = pm_walk_range(walk, 0, walk->spacing);
    return pm_add(walk->place, pm_vec(x, pm_walk_range(walk, 0, walk->spacing)));
}
