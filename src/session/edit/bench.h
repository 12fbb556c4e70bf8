/* What the editor hands to a tool: the document, the selection, and the pointer, whether a mouse, a
 * finger or the keyboard's crosshair moves it. Places are in world units. */
#pragma once

#include "maze/kind.h"
#include "session/document.h"
#include "session/edit/option.h"
#include "session/edit/selection.h"

struct PmBench {
    PmDocument *document;
    PmSelection selection;
    PmOptionValues *options;
    const PmKind *kind; /* that the tool places, or NULL */
    PmHue hue;          /* that it gives them, if they have one */
    GArray *trail;      /* PmVec: where the pointer has been since the press */
    PmVec pointer;
    gboolean pressed;
    gboolean dragged; /* it has left the place of the press, so this is no click */
    gboolean shift;
    double pixel; /* the size of a screen pixel */
    double grid;  /* the spacing to snap to, or 0 */
    int grip;     /* the tool's own note of what the press took hold of */
    PmVec anchor; /* and of where */
};

static inline const PmMaze *pm_bench_maze(const PmBench *bench)
{
    return pm_document_get_maze(bench->document);
}
static inline PmHistory *pm_bench_history(const PmBench *bench)
{
    return pm_document_get_history(bench->document);
}
/* The maze, whose details may now be changed within the open step. */
static inline PmMaze *pm_bench_edit(const PmBench *bench)
{
    return pm_history_edit_details(pm_bench_history(bench));
}
static inline double pm_bench_number(const PmBench *bench, const PmOption *option)
{
    return pm_option_get_number(bench->options, option);
}
static inline const char *pm_bench_text(const PmBench *bench, const PmOption *option)
{
    return pm_option_get_text(bench->options, option);
}
/* A thing of the tool's kind and colour, not yet in the maze. Clear it. */
static inline PmThing pm_bench_new_thing(const PmBench *bench, PmVec place)
{
    PmThing thing = pm_thing_new(bench->kind, place, pm_bench_maze(bench)->token_radius);
    if (pm_kind_uses(bench->kind, &pm_hue_field))
        thing.hue = bench->hue;
    return thing;
}
static inline PmVec pm_bench_pressed_at(const PmBench *bench)
{
    return g_array_index(bench->trail, PmVec, 0);
}
