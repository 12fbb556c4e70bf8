#include "session/edit/drawing.h"

#include "geometry/distance.h"
#include "geometry/simplify.h"
#include "session/edit/snap.h"

/* In token radii. The closest zoom makes that one pixel. */
#define TOLERANCE (1.0 / 400)
enum { SAMPLES_A_TURN = 2048 };

double pm_drawing_tolerance(const PmBench *bench)
{
    return TOLERANCE * pm_bench_maze(bench)->token_radius;
}

/* Files hold short numbers, but the ends of a line stay exactly on what they have snapped to. */
void pm_drawing_join(const PmBench *bench, const GArray *points, GArray *walls)
{
    double tolerance = pm_drawing_tolerance(bench);
    double parts = pow(10, ceil(-log10(tolerance / 10)));
    g_autoptr(GArray) kept = g_array_copy((GArray *)points);
    pm_simplify(kept, tolerance);
    PmVec *corners = (PmVec *)kept->data;
    for (guint i = 1; i < kept->len; i++) {
        if (i + 1 < kept->len)
            corners[i] = pm_vec(round(corners[i].x * parts) / parts + 0.0,
                                round(corners[i].y * parts) / parts + 0.0);
        PmSegment wall = {corners[i - 1], corners[i]};
        if (!pm_vec_equal(wall.a, wall.b))
            g_array_append_val(walls, wall);
    }
}

void pm_drawing_add(PmBench *bench, const GArray *walls)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmBox bounds = pm_maze_bounds(maze);
    g_autoptr(GArray) inside = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    g_autoptr(GArray) all = pm_symmetry_repeat(bench, walls);
    for (guint i = 0; i < all->len; i++) {
        PmSegment wall = g_array_index(all, PmSegment, i);
        if ((pm_box_contains(bounds, wall.a) && pm_box_contains(bounds, wall.b)) ||
            pm_segment_clip(&wall, bounds))
            g_array_append_val(inside, wall);
    }
    pm_history_add_stroke(pm_bench_history(bench), (PmSegment *)inside->data, inside->len,
                          inside->len > 1 ? pm_maze_new_stroke(maze) : PM_NO_STROKE);
}

void pm_drawing_add_line(PmBench *bench, const GArray *points)
{
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    pm_drawing_join(bench, points, walls);
    pm_drawing_add(bench, walls);
}

void pm_drawing_add_curve(PmBench *bench, PmVec (*place)(const void *shape, double t),
                          const void *shape, double turns)
{
    guint steps = SAMPLES_A_TURN * (guint)fmax(1, ceil(turns));
    g_autoptr(GArray) points = g_array_sized_new(FALSE, FALSE, sizeof(PmVec), steps + 1);
    for (guint i = 0; i <= steps; i++) {
        PmVec point = place(shape, (double)i / steps);
        /* Sine and cosine leave dust, which would keep a ring from closing. */
        if (i == 0 || i == steps)
            point = pm_vec(round(point.x * 1e6) / 1e6 + 0.0, round(point.y * 1e6) / 1e6 + 0.0);
        g_array_append_val(points, point);
    }
    pm_drawing_add_line(bench, points);
}

void pm_drawing_press(PmBench *bench)
{
    bench->anchor = pm_snap(bench, bench->pointer);
}

gboolean pm_drawing_restart(PmBench *bench, PmSegment *line)
{
    pm_history_rollback(pm_bench_history(bench));
    *line = (PmSegment){bench->anchor, pm_snap_far_end(bench, bench->anchor)};
    return bench->dragged && !pm_vec_equal(line->a, line->b);
}

gboolean pm_drawing_restart_box(PmBench *bench, PmBox *box)
{
    pm_history_rollback(pm_bench_history(bench));
    PmVec size = pm_sub(pm_snap(bench, bench->pointer), bench->anchor);
    double side = fmin(fabs(size.x), fabs(size.y));
    if (bench->shift)
        size = pm_vec(copysign(side, size.x), copysign(side, size.y));
    *box = pm_box_spanning(bench->anchor, pm_add(bench->anchor, size));
    return bench->dragged && side > 0;
}
