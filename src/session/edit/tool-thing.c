/* Adds things of any one kind, going by its form, and moves those that are there. */
#include "render/things.h"
#include "session/edit/dragging.h"
#include "session/edit/pieces.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

enum { GRIP_NEW = PM_N_GRIPS };
/* How far apart a click puts the two of a pair, in token radii. */
#define USUAL_PAIR 5.0

/* Not the ground, unless it is the tool's own kind: other things are put on it. */
static int thing_under_pointer(const PmBench *bench)
{
    const PmMaze *maze = pm_bench_maze(bench);
    int found = pm_pieces_find_thing(maze, (PmSegment){bench->pointer, bench->pointer},
                                     PM_GRIP_PIXELS * bench->pixel, FALSE);
    const PmKind *kind = found == PM_NOBODY ? NULL : pm_maze_thing(maze, (guint)found)->kind;
    return kind && (kind == bench->kind || kind->depth != PM_DEPTH_GROUND) ? found : PM_NOBODY;
}

/* What a stroke from that place to the pointer makes. */
static PmThing make(const PmBench *bench, PmVec from)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmForm form = bench->kind->form;
    gboolean dragged = bench->pressed && bench->dragged;
    PmThing thing = pm_bench_new_thing(bench, from);
    /* A drag moves a figure or a spot. For the rest it gives a second end, or a size. */
    gboolean sized = form == PM_FORM_DISC && !bench->kind->sprite;
    if (sized && dragged)
        pm_thing_set_number(
            &thing, &pm_radius_field,
            fmax(maze->token_radius / 2,
                 pm_snap_round(bench, pm_vec(pm_distance(from, bench->pointer), 0)).x));
    gboolean carried = form == PM_FORM_SPOT || (form == PM_FORM_DISC && !sized);
    PmVec first = pm_snap_thing(bench, &thing, carried ? bench->pointer : from);
    PmVec second = dragged ? pm_snap_thing(bench, &thing, bench->pointer) : first;
    if (form == PM_FORM_PAIR && pm_distance(first, second) < 2 * maze->token_radius) {
        double apart = USUAL_PAIR * maze->token_radius * (first.x < maze->width / 2 ? 1 : -1);
        second = pm_snap_thing(bench, &thing, pm_add(first, pm_vec(apart, 0)));
    }
    pm_thing_lay(&thing, (PmSegment){first, second});
    return thing;
}

static void add(PmBench *bench)
{
    pm_history_rollback(pm_bench_history(bench));
    g_auto(PmThing) thing = make(bench, pm_bench_pressed_at(bench));
    PmMaze *maze = pm_bench_edit(bench);
    const PmThing *added = pm_maze_copy_thing_in(maze, &thing);
    pm_selection_set(&bench->selection,
                     (PmPiece){PM_PIECE_THING, pm_maze_thing_number(maze, added)});
}

static void press(PmBench *bench)
{
    int found = thing_under_pointer(bench);
    if (found == PM_NOBODY) {
        bench->grip = GRIP_NEW;
        add(bench);
        return;
    }
    PmPiece piece = {PM_PIECE_THING, (guint)found};
    pm_selection_set(&bench->selection, piece);
    pm_dragging_begin(bench, piece);
}

static void drag(PmBench *bench)
{
    if (bench->grip == GRIP_NEW)
        add(bench);
    else
        pm_dragging_update(bench);
}

static gboolean has_words(const PmKind *kind)
{
    for (const PmThingField *const *field = kind->fields; *field; field++)
        if (pm_thing_field_is_text(*field))
            return TRUE;
    return FALSE;
}

/* A new thing stays chosen only if there is something to type; a row of gems needs no panel. */
static void release(PmBench *bench)
{
    if (bench->grip == GRIP_NEW && !has_words(bench->kind))
        pm_selection_clear(&bench->selection);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    if (bench->pressed || thing_under_pointer(bench) != PM_NOBODY)
        return;
    g_auto(PmThing) ghost = make(bench, bench->pointer);
    pm_paint_thing(&(PmThingBrush){cr, pm_bench_maze(bench), NULL, palette}, &ghost, 0.45);
}

const PmTool pm_thing_tool = {
    .cursor = "pointer",
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
