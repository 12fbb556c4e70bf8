#include "session/edit/dragging.h"

#include "maze/space.h"
#include "session/edit/pieces.h"
#include "session/edit/snap.h"

static gboolean take_line_end(PmBench *bench)
{
    for (guint i = 0, count = pm_selection_count(&bench->selection); i < 2 * count; i++) {
        PmFootprint print =
            pm_piece_footprint(pm_bench_maze(bench), pm_selection_get(&bench->selection, i / 2));
        bench->anchor = i % 2 ? print.ends.b : print.ends.a;
        /* A short wall must still be movable by its middle. */
        double reach =
            fmin(PM_GRIP_PIXELS * bench->pixel, pm_distance(print.ends.a, print.ends.b) / 3);
        if (print.is_line && pm_distance(bench->pointer, bench->anchor) < reach)
            return TRUE;
    }
    return FALSE;
}

void pm_dragging_begin(PmBench *bench, PmPiece piece)
{
    PmFootprint print = pm_piece_footprint(pm_bench_maze(bench), piece);
    /* The corners of a curve are no handles. */
    gboolean curve = piece.type == PM_PIECE_WALL &&
                     pm_maze_stroke_of(pm_bench_maze(bench), piece.number) != PM_NO_STROKE &&
                     pm_selection_count(&bench->selection) > PM_MOST_WITH_HANDLES;
    if (print.is_line && !curve && take_line_end(bench)) {
        bench->grip = PM_GRIP_LINE_END;
        return;
    }
    gboolean far =
        pm_distance(bench->pointer, print.ends.b) < pm_distance(bench->pointer, print.ends.a);
    gboolean alone = !print.is_line && piece.type != PM_PIECE_DECAL &&
                     pm_selection_count(&bench->selection) == 1;
    bench->grip = curve    ? PM_GRIP_CURVE
                  : !alone ? PM_GRIP_ALL
                  : far    ? PM_GRIP_FAR_END
                           : PM_GRIP_BODY;
    bench->anchor = bench->grip == PM_GRIP_FAR_END ? print.ends.b : print.ends.a;
    /* Walls must go on meeting the grid and each other, whichever piece they are carried by. */
    if (!alone && !print.is_line && bench->selection.numbers[PM_PIECE_WALL]->len > 0)
        bench->anchor =
            pm_piece_footprint(pm_bench_maze(bench), pm_selection_get(&bench->selection, 0)).ends.a;
}

/* Every selected line that ends at the anchor follows, so a corner stays a corner. */
static void drag_line_end(PmBench *bench)
{
    guint count = pm_selection_count(&bench->selection);
    PmVec corner = pm_snap(bench, bench->pointer);
    for (guint i = 0; i < count; i++) {
        PmPiece piece = pm_selection_get(&bench->selection, i);
        PmFootprint print = pm_piece_footprint(pm_bench_maze(bench), piece);
        PmSegment line = print.ends;
        gboolean by_a = pm_vec_equal(line.a, bench->anchor);
        if (!print.is_line || (!by_a && !pm_vec_equal(line.b, bench->anchor)))
            continue;
        PmVec end = count == 1 ? pm_snap_far_end(bench, by_a ? line.b : line.a) : corner;
        pm_pieces_set_ends(bench, piece,
                           by_a ? (PmSegment){end, line.b} : (PmSegment){line.a, end});
    }
}

/* The other end stays, so that either can be set. */
static void drag_one_end(PmBench *bench, PmVec target)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmPiece piece = pm_selection_get(&bench->selection, 0);
    const PmThing *thing = piece.type == PM_PIECE_THING ? pm_maze_thing(maze, piece.number) : NULL;
    PmVec place = pm_snap_figure(bench, target);
    if (thing)
        place = pm_snap_thing(bench, thing, target);
    else
        pm_maze_find_room(maze, &place);
    PmSegment ends = {place, place};
    if (thing && pm_thing_has_end(thing))
        ends = bench->grip == PM_GRIP_BODY ? (PmSegment){place, thing->end}
                                           : (PmSegment){thing->position, place};
    pm_pieces_set_ends(bench, piece, ends);
}

void pm_dragging_update(PmBench *bench)
{
    pm_history_rollback(pm_bench_history(bench));
    if (!bench->dragged || pm_selection_count(&bench->selection) == 0)
        return;
    PmVec target = pm_add(bench->anchor, pm_sub(bench->pointer, pm_bench_pressed_at(bench)));
    if (bench->grip == PM_GRIP_LINE_END) {
        drag_line_end(bench);
    } else if (bench->grip == PM_GRIP_CURVE) {
        pm_pieces_move(bench, pm_snap_offset(bench, pm_sub(target, bench->anchor)));
    } else if (bench->grip == PM_GRIP_ALL) {
        PmPiece first = pm_selection_get(&bench->selection, 0);
        gboolean lines = pm_piece_footprint(pm_bench_maze(bench), first).is_line;
        pm_pieces_move(bench, pm_sub(lines ? pm_snap(bench, target) : pm_snap_figure(bench, target),
                                     bench->anchor));
    } else {
        drag_one_end(bench, target);
    }
}
