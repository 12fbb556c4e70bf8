#include "maze/blocks.h"

#include "base/error.h"
#include "base/limits.h"

#include <glib/gi18n.h>

gboolean pm_blocks_check_size(gsize width, gsize height, GError **error)
{
    return (width <= PM_MAX_BLOCKS_A_SIDE && height <= PM_MAX_BLOCKS_A_SIDE) ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("The maze is %lu × %lu, and the limit is %d × %d"),
                   (gulong)width, (gulong)height, PM_MAX_BLOCKS_A_SIDE, PM_MAX_BLOCKS_A_SIDE);
}

PmBlocks *pm_blocks_new(gsize width, gsize height, GError **error)
{
    if (!pm_blocks_check_size(width, height, error))
        return NULL;
    PmBlocks *blocks = g_new(PmBlocks, 1);
    *blocks =
        (PmBlocks){(guint)width, (guint)height, .goals = g_array_new(FALSE, FALSE, sizeof(PmBlock)),
                   .stride = width / 64 + 1};
    blocks->words = g_new0(guint64, blocks->stride * (height + 2));
    return blocks;
}

void pm_blocks_free(PmBlocks *blocks)
{
    g_array_unref(blocks->goals);
    g_free(blocks->words);
    g_free(blocks);
}

PmVec pm_blocks_centre(const PmBlocks *blocks, PmBlock block)
{
    return blocks->thin ? pm_vec(block.x / 2.0, block.y / 2.0)
                        : pm_vec(block.x + 0.5, block.y + 0.5);
}

gboolean pm_blocks_at(const PmBlocks *blocks, PmVec place, PmBlock *block)
{
    double x = blocks->thin ? 2 * floor(place.x) + 1 : floor(place.x);
    double y = blocks->thin ? 2 * floor(place.y) + 1 : floor(place.y);
    if (x < 0 || y < 0 || x >= blocks->width || y >= blocks->height)
        return FALSE;
    *block = (PmBlock){(guint)x, (guint)y};
    return TRUE;
}

PmBlock pm_blocks_gap_beside(const PmBlocks *blocks, PmBlock block)
{
    const PmBlock gaps[] = {
        {block.x, 0}, {block.x, blocks->height - 1}, {0, block.y}, {blocks->width - 1, block.y}};
    for (guint i = 0; i < G_N_ELEMENTS(gaps); i++) {
        PmBlock gap = gaps[i];
        gboolean between_walls = !pm_blocks_is_floor(blocks, gap.x + (i < 2), gap.y + (i >= 2)) &&
                                 !pm_blocks_is_floor(blocks, gap.x - (i < 2), gap.y - (i >= 2));
        if (ABS((int)(gap.x + gap.y) - (int)(block.x + block.y)) == 1 && between_walls &&
            pm_blocks_is_floor(blocks, gap.x, gap.y))
            return gap;
    }
    return block;
}

/* Whether the share of wall on a straight line of blocks is at least `least`. */
static gboolean is_walled(const PmBlocks *blocks, PmBlock from, PmBlock to, double least)
{
    guint walls = 0;
    for (guint y = from.y; y <= to.y; y++)
        for (guint x = from.x; x <= to.x; x++)
            walls += !pm_blocks_is_floor(blocks, x, y);
    return walls > 0 && walls >= least * (to.x - from.x + to.y - from.y + 1);
}

static PmBlock move_within(PmBlock block, PmBlock min, PmBlock max)
{
    return (PmBlock){CLAMP(block.x, min.x, max.x) - min.x, CLAMP(block.y, min.y, max.y) - min.y};
}

PmBlocks *pm_blocks_without_margin(const PmBlocks *blocks)
{
    const double framed = 0.75;
    PmBlock min = {0, 0};
    PmBlock max = {blocks->width - 1, blocks->height - 1};
    while (min.y < max.y && !is_walled(blocks, min, (PmBlock){max.x, min.y}, 0))
        min.y++;
    while (min.y < max.y && !is_walled(blocks, (PmBlock){min.x, max.y}, max, 0))
        max.y--;
    while (min.x < max.x && !is_walled(blocks, min, (PmBlock){min.x, max.y}, 0))
        min.x++;
    while (min.x < max.x && !is_walled(blocks, (PmBlock){max.x, min.y}, max, 0))
        max.x--;
    guint width = max.x - min.x + 1;
    guint height = max.y - min.y + 1;
    double least = MIN(width, height) < 8 ? 0.6 : framed;
    if ((width == blocks->width && height == blocks->height) || MIN(width, height) < 3 ||
        !is_walled(blocks, min, (PmBlock){max.x, min.y}, least) ||
        !is_walled(blocks, (PmBlock){min.x, max.y}, max, least) ||
        !is_walled(blocks, min, (PmBlock){min.x, max.y}, least) ||
        !is_walled(blocks, (PmBlock){max.x, min.y}, max, least))
        return NULL;

    g_autoptr(PmBlocks) inner = pm_blocks_new(width, height, NULL);
    for (guint y = 0; y < height; y++)
        for (guint x = 0; x < width; x++)
            if (pm_blocks_is_floor(blocks, min.x + x, min.y + y))
                pm_blocks_set_floor(inner, x, y);
    inner->has_start = blocks->has_start;
    inner->start = move_within(blocks->start, min, max);
    /* A mark that isn't at an opening is outside on purpose: the frame is just a building. */
    gboolean fits = !inner->has_start || pm_blocks_is_floor(inner, inner->start.x, inner->start.y);
    for (guint i = 0; i < blocks->goals->len; i++) {
        PmBlock goal = move_within(g_array_index(blocks->goals, PmBlock, i), min, max);
        fits &= pm_blocks_is_floor(inner, goal.x, goal.y);
        g_array_append_val(inner->goals, goal);
    }
    return fits ? g_steal_pointer(&inner) : NULL;
}

/* Clockwise from the top left. */
static PmBlock border_block(const PmBlocks *blocks, guint step)
{
    guint right = blocks->width - 1;
    guint bottom = blocks->height - 1;
    step %= 2 * (right + bottom);
    if (step <= right + bottom)
        return (PmBlock){MIN(step, right), step - MIN(step, right)};
    step -= right + bottom;
    return (PmBlock){right - MIN(step, right), bottom - (step - MIN(step, right))};
}

static gboolean is_marked(const PmBlocks *blocks, PmBlock block)
{
    gboolean marked = blocks->has_start && blocks->start.x == block.x && blocks->start.y == block.y;
    for (guint i = 0; i < blocks->goals->len && !marked; i++)
        marked = memcmp(&g_array_index(blocks->goals, PmBlock, i), &block, sizeof block) == 0;
    return marked;
}

/* In a thin table an opening stands for the cell behind it. */
static PmBlock inwards(const PmBlocks *blocks, PmBlock block)
{
    if (!blocks->thin)
        return block;
    return (PmBlock){MIN(block.x | 1, blocks->width - 2), MIN(block.y | 1, blocks->height - 2)};
}

GArray *pm_blocks_find_openings(const PmBlocks *blocks)
{
    GArray *openings = g_array_new(FALSE, FALSE, sizeof(PmBlock));
    guint length = 2 * (blocks->width + blocks->height - 2);
    guint run = 0;
    gboolean marked = FALSE;
    gboolean after_wall = FALSE;
    for (guint step = 0, end = length; step < end; step++) {
        PmBlock block = border_block(blocks, step);
        if (pm_blocks_is_floor(blocks, block.x, block.y)) {
            run++;
            marked |= is_marked(blocks, inwards(blocks, block));
            continue;
        }
        if (!after_wall) /* once round from here, so that no opening is cut in two */
            end = step + length + 1;
        else if (run > 0 && !marked)
            g_array_append_vals(
                openings, (PmBlock[]){inwards(blocks, border_block(blocks, step - (run + 1) / 2))},
                1);
        after_wall = TRUE;
        run = 0;
        marked = FALSE;
    }
    return openings;
}

void pm_blocks_find_ends(PmBlocks *blocks)
{
    guint missing = (guint)!blocks->has_start + (blocks->goals->len == 0);
    if (missing == 0 || MIN(blocks->width, blocks->height) < 2)
        return;
    g_autoptr(GArray) openings = pm_blocks_find_openings(blocks);
    if (openings->len != missing)
        return;
    const PmBlock *found = (const PmBlock *)openings->data;
    /* The start is the one that comes first in reading order. */
    gboolean swap = missing == 2 && (found[1].y < found[0].y ||
                                     (found[1].y == found[0].y && found[1].x < found[0].x));
    if (blocks->goals->len == 0)
        g_array_append_val(blocks->goals, found[missing == 2 && !swap]);
    if (!blocks->has_start)
        blocks->start = found[swap];
    blocks->has_start = TRUE;
}
