#include "formats/picture/grid.h"

/* With less of it wall, a border is just where the maze stops. */
#define LEAST_BORDER 0.45

double pm_grid_corridor(const PmSeenGrid *grid)
{
    PmVec middle = {grid->blocks->width / 2.0, grid->blocks->height / 2.0};
    return (grid->cells ? 1.8 : 1) *
           pm_distance(pm_warp_apply(&grid->warp, middle),
                       pm_warp_apply(&grid->warp, pm_add(middle, pm_vec(1, 0))));
}

double pm_grid_walled(const PmSeenGrid *grid)
{
    const PmBlocks *blocks = grid->blocks;
    double open = 0;
    for (guint x = 0; x < blocks->width; x++)
        open +=
            pm_blocks_is_floor(blocks, x, 0) + pm_blocks_is_floor(blocks, x, blocks->height - 1);
    for (guint y = 0; y < blocks->height; y++)
        open += pm_blocks_is_floor(blocks, 0, y) + pm_blocks_is_floor(blocks, blocks->width - 1, y);
    return 1 - open / 2 / (blocks->width + blocks->height);
}

static int compare_blocks(const void *first, const void *second)
{
    const PmBlock *a = first;
    const PmBlock *b = second;
    return a->y != b->y ? (int)a->y - (int)b->y : (int)a->x - (int)b->x;
}

GArray *pm_grid_openings(const PmSeenGrid *grid)
{
    GArray *openings = g_array_new(FALSE, FALSE, sizeof(PmOpening));
    const PmBlocks *blocks = grid->blocks;
    if (MIN(blocks->width, blocks->height) < 2 || pm_grid_walled(grid) < LEAST_BORDER)
        return openings;
    g_autoptr(GArray) gaps = pm_blocks_find_openings(blocks);
    g_array_sort(gaps, compare_blocks);
    for (guint i = 0; i < gaps->len; i++) {
        PmBlock gap = g_array_index(gaps, PmBlock, i);
        PmVec centre = pm_blocks_centre(blocks, gap);
        PmVec inwards = {(gap.x == 0) - (gap.x == blocks->width - 1),
                         (gap.y == 0) - (gap.y == blocks->height - 1)};
        PmOpening opening = {pm_warp_apply(&grid->warp, centre)};
        opening.inwards =
            pm_unit(pm_sub(pm_warp_apply(&grid->warp, pm_add(centre, inwards)), opening.place));
        g_array_append_val(openings, opening);
    }
    return openings;
}

static PmVec in_blocks(const PmSeenGrid *grid, PmVec pixel)
{
    PmWarp back = pm_warp_inverse(&grid->warp);
    return pm_warp_apply(&back, pixel);
}

gboolean pm_grid_contains(const PmSeenGrid *grid, PmVec pixel)
{
    return pm_box_contains((PmBox){{0, 0}, {grid->blocks->width, grid->blocks->height}},
                           in_blocks(grid, pixel));
}

PmBlock pm_grid_block_at(const PmSeenGrid *grid, PmVec pixel)
{
    const PmBlocks *blocks = grid->blocks;
    PmVec place = pm_box_clamp((PmBox){{0.5, 0.5}, {blocks->width - 0.5, blocks->height - 0.5}},
                               in_blocks(grid, pixel));
    PmBlock best = {(guint)place.x, (guint)place.y};
    double nearest = INFINITY;
    for (int i = 0; i < 9; i++) {
        PmBlock block = {(guint)place.x + i % 3 - 1, (guint)place.y + i / 3 - 1};
        double distance = pm_distance(place, pm_blocks_centre(blocks, block));
        /* Between two cells there is only a line, but a gap in the border is a place. */
        if (grid->cells && !(block.x & block.y & 1) && distance > 0.25)
            distance += 1;
        if (pm_blocks_is_floor(blocks, block.x, block.y) && distance < nearest) {
            nearest = distance;
            best = block;
        }
    }
    return pm_blocks_gap_beside(blocks, best);
}
