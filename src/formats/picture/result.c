/* The last steps of a try: a grid or a drawing gets its ends and its units, and becomes an import.
 */
#include "formats/picture/trace.h"
#include "formats/picture/try.h"

#include <glib/gi18n.h>

enum { MOST_OPENINGS = 4 };

/* Where the user put an end, in the units that `to_picture` starts from. */
static PmVec chosen_place(PmVec pixel, const PmWarp *to_picture)
{
    PmWarp back = pm_warp_inverse(to_picture);
    return pm_warp_apply(&back, pixel);
}

typedef struct {
    const PmWarp *to_picture;
    const GArray *openings;
    double corridor;
    PmVec middle;
    gboolean (*is_outside)(const void *maze, PmVec place);
    const void *maze;
} Layout;

static PmVec bring_in(const Layout *layout, PmVec pixel)
{
    PmVec place = chosen_place(pixel, layout->to_picture);
    const PmOpening *opening = pm_opening_near(layout->openings, place, layout->corridor);
    return opening && layout->is_outside(layout->maze, place) ? opening->place : place;
}

/* A large spot of colour that is no end, or only by way of an opening that is not close. */
static gboolean has_far_spot(const Layout *layout, const GArray *marks, const PmEnds *ends)
{
    for (guint i = 0; i < marks->len && ends->has_start && ends->goals->len > 0; i++) {
        const PmMark *mark = &g_array_index(marks, PmMark, i);
        double distance = fmin(pm_distance(mark->place, ends->start),
                               pm_distance(mark->place, g_array_index(ends->goals, PmVec, 0)));
        if (mark->outside && mark->tint != PM_TINT_NONE && mark->size < layout->corridor &&
            mark->size > layout->corridor / 5 && mark->area > mark->size * mark->size / 2 &&
            distance > 2 * layout->corridor &&
            pm_opening_near(layout->openings, mark->place, layout->corridor))
            return TRUE;
    }
    return FALSE;
}

/* Openings that lie side by side are one. */
static guint count_doors(const Layout *layout)
{
    const PmOpening *all = (const PmOpening *)layout->openings->data;
    guint doors = 0;
    for (guint i = 0; i < layout->openings->len && doors <= MOST_OPENINGS; i++) {
        guint j = 0;
        while (j < i && pm_distance(all[i].place, all[j].place) > layout->corridor)
            j++;
        doors += j == i;
    }
    return doors;
}

static PmEnds settle_ends(PmTry *try, const Layout *layout, GArray *marks)
{
    const PmPictureChoices *choices = try->choices;
    for (guint i = 0; i < marks->len; i++) {
        PmMark *mark = &g_array_index(marks, PmMark, i);
        mark->outside = layout->is_outside(layout->maze, mark->place);
    }
    PmEnds ends = pm_ends_choose(marks, layout->openings, layout->corridor, layout->middle);
    try->convincing =
        ends.has_start && ends.goals->len > 0 && layout->openings->len <= MOST_OPENINGS;
    if (ends.guessed_middle && !choices->has_goal)
        pm_import_warn(try->found, _("The maze has only one opening, so its middle is the goal."));
    if (!try->flat && !choices->has_start && has_far_spot(layout, marks, &ends))
        pm_import_warn(try->found,
                       _("A coloured spot lies outside the maze. Check that no wall is missing."));
    else if (!try->flat && count_doors(layout) > 2)
        pm_import_warn(try->found,
                       _("The outline has more than two gaps. Check that no wall is missing."));
    if (choices->has_start)
        ends.start = bring_in(layout, choices->start);
    if (choices->has_goal)
        g_array_index(g_array_set_size(ends.goals, 1), PmVec, 0) = bring_in(layout, choices->goal);
    try->found->has_start = ends.has_start |= choices->has_start;
    return ends;
}

static gboolean is_outside_grid(const void *grid, PmVec place)
{
    return !pm_grid_contains(grid, place);
}

void pm_try_take_grid(PmTry *try, PmSeenGrid *grid, const PmWarp *to_picture, GArray *marks)
{
    PmBlocks *blocks = grid->blocks;
    PmBox bounds = {{0, 0}, {blocks->width, blocks->height}};
    g_autoptr(GArray) openings = pm_grid_openings(grid);
    Layout layout = {to_picture,
                     openings,
                     pm_grid_corridor(grid),
                     pm_warp_apply(&grid->warp, pm_scale(bounds.max, 0.5)),
                     is_outside_grid,
                     grid};
    g_auto(PmEnds) ends = settle_ends(try, &layout, marks);
    blocks->has_start = ends.has_start;
    if (ends.has_start)
        blocks->start = pm_grid_block_at(grid, ends.start);
    for (guint i = 0; i < ends.goals->len; i++)
        g_array_append_vals(
            blocks->goals, (PmBlock[]){pm_grid_block_at(grid, g_array_index(ends.goals, PmVec, i))},
            1);

    PmOverlay *overlay = &try->found->overlay;
    overlay->warp = pm_warp_then(&grid->warp, to_picture);
    PmQuad around = pm_quad_of_box(pm_box_grow(bounds, 2));
    overlay->corners = pm_warp_quad(&overlay->warp, &around);
    overlay->straightened = try->straightened || !try->flat;
    try->found->blocks = g_steal_pointer(&grid->blocks);
}

static gboolean is_outside_tracing(const void *data, PmVec place)
{
    const PmTracing *tracing = data;
    return !pm_box_contains(pm_maze_bounds(tracing->walls), place) ||
           pm_bitmap_at(&tracing->outline.outside, place);
}

/* The part of the page that the maze is made of: a photo of an oblong maze is straightened by it.
 */
static PmWarp frame_maze(PmTry *try, const PmDrawing *drawing, PmVec *size)
{
    PmQuad quad = pm_quad_of_box(drawing->box);
    PmVec inner = pm_sub(drawing->box.max, drawing->box.min);
    PmQuad seen;
    if (!try->flat && !try->straightened && pm_drawing_find_quad(drawing, &seen)) {
        quad = seen;
        inner = pm_quad_true_size(&quad,
                                  (PmBox){{0, 0}, {drawing->walls.width, drawing->walls.height}});
        try->straightened = TRUE;
    }
    PmWarp warp = pm_warp_onto((PmBox){{0, 0}, inner}, &quad), back = pm_warp_inverse(&warp);
    PmBox box = {{0, 0}, inner};
    for (guint i = 0; i < drawing->hull->len; i++)
        box = pm_box_union(
            box, pm_box_around(pm_warp_apply(&back, g_array_index(drawing->hull, PmVec, i)), 0));
    box = pm_box_grow(box, drawing->corridor / 2);
    *size = pm_vec(ceil(box.max.x - box.min.x), ceil(box.max.y - box.min.y));
    PmWarp shift = pm_warp_plain(pm_vec(1, 1), box.min);
    return pm_warp_then(&shift, &warp);
}

gboolean pm_try_trace(PmTry *try, PmDrawing *drawing, const PmWarp *to_picture, GError **error)
{
    g_auto(PmTracing) tracing = {0};
    if (!pm_trace(&tracing, drawing, try->progress, error))
        return FALSE;
    PmWarp shift = pm_warp_plain(pm_vec(1, 1), tracing.origin),
           placed = pm_warp_then(&shift, to_picture);
    Layout layout = {&placed,
                     tracing.outline.openings,
                     drawing->corridor,
                     tracing.outline.middle,
                     is_outside_tracing,
                     &tracing};
    g_auto(PmEnds) ends = settle_ends(try, &layout, drawing->marks);

    PmOverlay *overlay = &try->found->overlay;
    PmVec size;
    PmWarp frame = frame_maze(try, drawing, &size);
    overlay->warp = pm_warp_then(&frame, to_picture);
    PmQuad around = pm_quad_of_box(pm_box_grow((PmBox){{0, 0}, size}, drawing->corridor));
    overlay->corners = pm_warp_quad(&overlay->warp, &around);
    overlay->straightened = try->straightened || !try->flat;
    if (try->choices->in_pixels && !try->straightened) {
        /* With a rim, so that a wall on the picture's edge is within the maze. */
        size =
            pm_add(pm_warp_apply(to_picture, pm_vec(drawing->walls.width, drawing->walls.height)),
                   pm_vec(2, 2));
        overlay->warp = pm_warp_plain(pm_vec(1, 1), pm_vec(-1, -1));
    }
    PmWarp to_maze = pm_warp_inverse(&overlay->warp);
    to_maze = pm_warp_then(&placed, &to_maze);
    gboolean squeezed;
    try->found->maze =
        pm_tracing_to_maze(&tracing, &ends, &to_maze, size, &squeezed, try->progress);
    if (squeezed)
        pm_import_warn(
            try->found,
            _("The way leads through a very narrow gap. It may be only a crack in a wall."));
    return pm_progress_check(try->progress, error);
}
