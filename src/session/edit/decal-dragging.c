#include "session/edit/decal-dragging.h"

#include "render/decals.h"
#include "render/sketch.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#define SMALLEST_PIXELS 6.0
/* In degrees. It turns in steps with Shift, and else catches at the quarter turns. */
#define ANGLE_STEP 15.0
#define CATCH 5.0

/* `bench->grip` is one of these, plus N_GRIPS times the decal's number. */
enum { NOTHING, FRESH, BODY, HANDLE, N_GRIPS };

static const PmDecal *decal_of(const PmMaze *maze, int number)
{
    return &g_array_index(maze->decals, PmDecal, number);
}

static PmVec handle_of(const PmDecal *decal)
{
    PmVec corners[4];
    pm_decal_corners(decal, corners);
    return corners[2];
}

static int grip_at_pointer(const PmBench *bench, PmDecalType type)
{
    const PmMaze *maze = pm_bench_maze(bench);
    for (int i = (int)maze->decals->len; i-- > 0;) {
        const PmDecal *decal = decal_of(maze, i);
        if (decal->type != type)
            continue;
        if (pm_distance(handle_of(decal), bench->pointer) <= PM_GRIP_PIXELS * bench->pixel)
            return HANDLE + N_GRIPS * i;
        if (pm_decal_covers(decal, bench->pointer, 0))
            return BODY + N_GRIPS * i;
    }
    return NOTHING;
}

int pm_decal_at(const PmMaze *maze, PmVec place)
{
    for (int i = (int)maze->decals->len; i-- > 0;)
        if (decal_of(maze, i)->type != PM_DECAL_TRACING &&
            pm_decal_covers(decal_of(maze, i), place, 0))
            return i;
    return -1;
}

int pm_decal_selected(const PmBench *bench, PmDecalType type)
{
    if (!pm_selection_is_one(&bench->selection, PM_PIECE_DECAL))
        return -1;
    guint number = pm_selection_get(&bench->selection, 0).number;
    const PmMaze *maze = pm_bench_maze(bench);
    return number < maze->decals->len && decal_of(maze, (int)number)->type == type ? (int)number
                                                                                   : -1;
}

static void bring_handle_to_pointer(const PmBench *bench, PmDecal *decal, gboolean turning)
{
    PmVec was = pm_sub(handle_of(decal), decal->centre), is = pm_sub(bench->pointer, decal->centre);
    decal->size = fmax(decal->size * pm_length(is) / pm_length(was),
                       fmax(SMALLEST_PIXELS * bench->pixel, PM_SMALLEST_DECAL));
    if (!turning)
        return;
    double angle = decal->angle + (pm_angle(is) - pm_angle(was)) * 180 / G_PI;
    double step = bench->shift ? ANGLE_STEP : fabs(remainder(angle, 90)) < CATCH ? 90 : 1;
    decal->angle = remainder(round(angle / step) * step, 360);
}

void pm_decal_drag(PmBench *bench, const PmDecal *fresh)
{
    int grip = bench->grip % N_GRIPS;
    if (grip == NOTHING || (grip == FRESH ? !fresh : !bench->dragged))
        return;
    pm_history_rollback(pm_bench_history(bench));
    PmMaze *maze = pm_bench_edit(bench);
    PmDecal *decal = grip == FRESH ? pm_decals_add(maze->decals, fresh)
                                   : &g_array_index(maze->decals, PmDecal, bench->grip / N_GRIPS);
    PmVec pressed = pm_bench_pressed_at(bench);
    PmVec centre = grip == FRESH ? pressed : pm_add(decal->centre, pm_sub(bench->pointer, pressed));
    if (grip != HANDLE)
        decal->centre = pm_box_clamp(pm_maze_bounds(maze), pm_snap_round(bench, centre));
    if (grip != BODY && bench->dragged)
        bring_handle_to_pointer(bench, decal, grip == HANDLE);
}

void pm_decal_press(PmBench *bench, PmDecalType type, const PmDecal *fresh)
{
    bench->grip = grip_at_pointer(bench, type);
    if (bench->grip == NOTHING && fresh)
        bench->grip = FRESH + N_GRIPS * (int)pm_bench_maze(bench)->decals->len;
    pm_decal_drag(bench, fresh);
    /* A fresh one is not selected, so that the options are for the next. */
    if (bench->grip % N_GRIPS >= BODY)
        pm_selection_set(&bench->selection,
                         (PmPiece){PM_PIECE_DECAL, (guint)(bench->grip / N_GRIPS)});
}

static void paint_handle(const PmBench *bench, cairo_t *cr, const PmDecal *decal,
                         const PmPalette *palette)
{
    pm_path_decal(cr, decal);
    pm_line(cr, palette->selection, 1, 1.5 * bench->pixel);
    pm_path_circle(cr, handle_of(decal), 6 * bench->pixel);
    pm_fill_edged(cr, palette->floor, palette->selection, 2 * bench->pixel);
}

void pm_decal_paint_preview(const PmBench *bench, cairo_t *cr, PmDecalType type,
                            const PmDecal *fresh, const PmPalette *palette)
{
    const PmMaze *maze = pm_bench_maze(bench);
    int grip = bench->pressed ? bench->grip : grip_at_pointer(bench, type);
    if (grip != NOTHING && grip / N_GRIPS < (int)maze->decals->len)
        paint_handle(bench, cr, decal_of(maze, grip / N_GRIPS), palette);
    else if (fresh)
        pm_paint_decal(cr, fresh, 0.5, palette);
}
