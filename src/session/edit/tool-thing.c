/* Adds things of any one kind, going by its form, and moves those that are there. */
#include "render/things.h"
#include "session/edit/dragging.h"
#include "session/edit/pieces.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

enum { GRIP_NEW = PM_N_GRIPS };

static int thing_under_pointer(const PmBench *bench)
{
    return pm_pieces_find_thing(pm_bench_maze(bench), (PmSegment){bench->pointer, bench->pointer},
                                PM_GRIP_PIXELS * bench->pixel, FALSE);
}

/* What a stroke from that place to the pointer makes. */
static PmThing make(const PmBench *bench, PmVec from)
{
    PmThing thing = pm_thing_new(bench->kind, from, pm_bench_maze(bench)->token_radius);
    PmVec here = pm_snap_thing(bench, &thing, bench->pointer);
    PmSegment course = {here, here};
    if (bench->pressed && bench->kind->form == PM_FORM_COURSE) {
        course.a = pm_snap_thing(bench, &thing, from);
        course.b = bench->dragged ? here : course.a;
    }
    pm_thing_lay(&thing, course);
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

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    if (bench->pressed || thing_under_pointer(bench) != PM_NOBODY)
        return;
    g_auto(PmThing) ghost = make(bench, bench->pointer);
    pm_paint_thing(&(PmThingBrush){cr, pm_bench_maze(bench), NULL, palette}, &ghost, 0.45);
}

PmTool pm_tool_for_kind(const PmKind *kind)
{
    return (PmTool){
        .id = kind->key,
        .label = kind->label,
        .icon = kind->icon,
        .key = kind->shortcut,
        .hint = kind->hint,
        .cursor = "pointer",
        .kind = kind,
        .press = press,
        .drag = drag,
        .paint = paint,
    };
}
