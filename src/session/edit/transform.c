#include "session/edit/transform.h"

#include "session/edit/pieces.h"

/* In token radii. */
#define GRAIN 1e-4

static cairo_matrix_t about(PmVec centre, PmVec x_axis, PmVec y_axis)
{
    PmVec moved = pm_advance(pm_scale(x_axis, centre.x), y_axis, centre.y);
    return (cairo_matrix_t){x_axis.x, x_axis.y,           y_axis.x,
                            y_axis.y, centre.x - moved.x, centre.y - moved.y};
}

cairo_matrix_t pm_turn_about(PmVec centre, double radians)
{
    PmVec way = pm_from_angle(radians);
    if (fabs(way.x * way.y) < 1e-12)
        way = pm_vec(round(way.x), round(way.y));
    return about(centre, way, pm_perpendicular(way));
}

cairo_matrix_t pm_stretch_about(PmVec centre, PmVec factors)
{
    return about(centre, pm_vec(factors.x, 0), pm_vec(0, factors.y));
}

static double round_finely(const PmBench *bench, double value)
{
    double parts = pow(10, ceil(-log10(GRAIN * pm_bench_maze(bench)->token_radius)));
    return round(value * parts) / parts + 0.0;
}

PmVec pm_transform_place(const PmBench *bench, const cairo_matrix_t *matrix, PmVec place)
{
    cairo_matrix_transform_point(matrix, &place.x, &place.y);
    return pm_vec(round_finely(bench, place.x), round_finely(bench, place.y));
}

static PmSegment moved_ends(const PmBench *bench, const cairo_matrix_t *matrix, guint position)
{
    PmPiece piece = pm_selection_get(&bench->selection, position);
    PmSegment ends = pm_piece_footprint(pm_bench_maze(bench), piece).ends;
    return (PmSegment){pm_transform_place(bench, matrix, ends.a),
                       pm_transform_place(bench, matrix, ends.b)};
}

static void fit(const PmBench *bench, cairo_matrix_t *matrix, PmBox room)
{
    PmBox box = PM_BOX_EMPTY;
    for (guint i = 0, count = pm_selection_count(&bench->selection); i < count; i++)
        box = pm_box_union(box, pm_segment_box(moved_ends(bench, matrix, i)));
    PmVec size = pm_sub(box.max, box.min);
    PmVec space = pm_sub(room.max, room.min);
    double factor = fmin(1, fmin(space.x / size.x, space.y / size.y));
    PmVec half = pm_scale(size, factor / 2);
    PmVec middle = pm_lerp(box.min, box.max, 0.5);
    PmVec home = pm_box_clamp((PmBox){pm_add(room.min, half), pm_sub(room.max, half)}, middle);
    cairo_matrix_t back = pm_stretch_about(middle, pm_vec(factor, factor));
    back.x0 += home.x - middle.x;
    back.y0 += home.y - middle.y;
    cairo_matrix_multiply(matrix, matrix, &back);
}

static void resize_things(PmBench *bench, double factor)
{
    const GArray *numbers = bench->selection.numbers[PM_PIECE_THING];
    for (guint i = 0; i < numbers->len && fabs(factor - 1) > 1e-9; i++) {
        PmThing *thing = pm_maze_thing(pm_bench_edit(bench), g_array_index(numbers, guint, i));
        if (pm_kind_uses(thing->kind, &pm_radius_field))
            pm_thing_set_number(thing, &pm_radius_field,
                                round_finely(bench, thing->radius * factor));
    }
}

void pm_transform_selection(PmBench *bench, cairo_matrix_t matrix)
{
    guint count = pm_selection_count(&bench->selection);
    if (count == 0)
        return;
    PmBox room = pm_box_union(pm_maze_bounds(pm_bench_maze(bench)), pm_pieces_box(bench));
    fit(bench, &matrix, room);
    for (guint i = 0; i < count; i++) {
        PmSegment ends = moved_ends(bench, &matrix, i);
        pm_pieces_set_ends(bench, pm_selection_get(&bench->selection, i),
                           (PmSegment){pm_box_clamp(room, ends.a), pm_box_clamp(room, ends.b)});
    }
    const GArray *decals = bench->selection.numbers[PM_PIECE_DECAL];
    for (guint i = 0; i < decals->len; i++)
        pm_decal_reshape(
            &g_array_index(pm_bench_edit(bench)->decals, PmDecal, g_array_index(decals, guint, i)),
            pm_vec(matrix.xx, matrix.yx), pm_vec(matrix.xy, matrix.yy));
    resize_things(bench, sqrt(fabs(matrix.xx * matrix.yy - matrix.xy * matrix.yx)));
}
