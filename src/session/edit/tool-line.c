/* Draws things of any one kind that are lines, as walls are drawn, or makes them out of walls. */
#include "geometry/distance.h"
#include "render/things.h"
#include "session/edit/pieces.h"
#include "session/edit/snap.h"
#include "session/edit/stretch.h"
#include "session/edit/tool.h"

static PmThing make(const PmBench *bench, PmSegment line)
{
    PmThing thing = pm_bench_new_thing(bench, line.a);
    pm_thing_lay(&thing, line);
    return thing;
}

/* A door that a wall ran through would open on nothing, so it takes the wall's place. */
static void add(PmBench *bench, PmSegment line, double reach)
{
    g_auto(PmThing) thing = make(bench, line);
    pm_stretch_remove(pm_bench_history(bench), pm_bench_maze(bench), line, reach);
    pm_maze_copy_thing_in(pm_bench_edit(bench), &thing);
}

static void press(PmBench *bench)
{
    bench->anchor = pm_snap_onto_wall(bench, bench->pointer);
}

static void drag(PmBench *bench)
{
    const PmMaze *maze = pm_bench_maze(bench);
    pm_history_rollback(pm_bench_history(bench));
    PmSegment line = {bench->anchor, bench->shift ? pm_snap_far_end(bench, bench->anchor)
                                                  : pm_snap_onto_wall(bench, bench->pointer)};
    double slack = fmin(PM_GRIP_PIXELS * bench->pixel, maze->token_radius);
    if (bench->dragged && !pm_vec_equal(line.a, line.b))
        add(bench, line, slack + maze->wall_width / 2);
}

/* The line that a click would turn into the tool's kind, and the piece that it is part of. */
static gboolean find_line(const PmBench *bench, PmPiece *piece, PmSegment *line)
{
    const PmMaze *maze = pm_bench_maze(bench);
    if (!pm_pieces_find(bench, piece) || !pm_piece_footprint(maze, *piece).is_line)
        return FALSE;
    *line = piece->type == PM_PIECE_WALL ? pm_stretch_at(maze, piece->number, bench->pointer)
                                         : pm_piece_footprint(maze, *piece).ends;
    return TRUE;
}

static void release(PmBench *bench)
{
    PmPiece piece;
    PmSegment line;
    if (bench->dragged || !find_line(bench, &piece, &line))
        return;
    if (piece.type == PM_PIECE_THING) {
        const PmThing *old = pm_maze_thing(pm_bench_maze(bench), piece.number);
        g_auto(PmThing) wanted = make(bench, line);
        if (old->kind == wanted.kind && old->hue == wanted.hue) {
            pm_selection_set(&bench->selection, piece);
            return;
        }
        g_array_remove_index(pm_bench_edit(bench)->things, piece.number);
    }
    const PmMaze *maze = pm_bench_maze(bench);
    gboolean curved =
        piece.type == PM_PIECE_WALL && pm_maze_stroke_of(maze, piece.number) != PM_NO_STROKE;
    add(bench, line, curved ? maze->token_radius : PM_TOUCH);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    PmPiece piece;
    PmSegment line;
    if (bench->pressed)
        return;
    if (find_line(bench, &piece, &line)) {
        g_auto(PmThing) ghost = make(bench, line);
        pm_paint_thing(&(PmThingBrush){cr, pm_bench_maze(bench), NULL, palette}, &ghost, 0.6);
    }
    pm_snap_paint_at(bench, cr, pm_snap_onto_wall(bench, bench->pointer), palette);
}

const PmTool pm_line_tool = {
    .cursor = "crosshair",
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
