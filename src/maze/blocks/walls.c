/* Between a table of blocks and a maze of walls. Walls run from the middle of one wall block to the
 * middle of the next. */
#include "base/error.h"
#include "base/limits.h"
#include "maze/blocks.h"

#include <glib/gi18n.h>

static gboolean is_wall(const PmBlocks *blocks, guint x, guint y)
{
    return x < blocks->width && y < blocks->height && !pm_blocks_is_floor(blocks, x, y);
}

static gboolean has_thick_walls(const PmBlocks *blocks)
{
    for (guint y = 1; y < blocks->height; y++)
        for (guint x = 1; x < blocks->width; x++)
            if (is_wall(blocks, x, y) && is_wall(blocks, x - 1, y) && is_wall(blocks, x, y - 1) &&
                is_wall(blocks, x - 1, y - 1))
                return TRUE;
    return FALSE;
}

#define THIN_WALL 0.125

double pm_blocks_corridor(const PmBlocks *blocks)
{
    return blocks->thin ? 1 - THIN_WALL : 1;
}

/* The token must be wider than the crack between two diagonal blocks, √2 less the wall's width. */
static void choose_sizes(PmMaze *maze, const PmBlocks *blocks)
{
    gboolean solid = !blocks->thin && has_thick_walls(blocks);
    maze->wall_width = blocks->thin ? THIN_WALL : solid ? 1 : 0.625;
    maze->token_radius = blocks->thin ? 0.3125 : solid ? 0.375 : 0.46875;
}

/* Within a mass of wall the rows fill everything, and only its sides need upright walls. */
static gboolean joins_downwards(const PmBlocks *blocks, guint x, guint y)
{
    return is_wall(blocks, x, y) && is_wall(blocks, x, y + 1) &&
           !(is_wall(blocks, x - 1, y) && is_wall(blocks, x + 1, y) &&
             is_wall(blocks, x - 1, y + 1) && is_wall(blocks, x + 1, y + 1));
}

static void add_run(PmMaze *maze, const PmBlocks *blocks, PmBlock from, PmBlock to)
{
    pm_maze_add_wall(maze,
                     (PmSegment){pm_blocks_centre(blocks, from), pm_blocks_centre(blocks, to)});
}

/* `tops` holds, for each column, one more than the row where its open upright wall began. */
static void add_row(PmMaze *maze, const PmBlocks *blocks, guint y, guint *tops)
{
    for (guint x = 0, first = 0; x < blocks->width; x++) {
        if (!is_wall(blocks, x, y)) {
            first = x + 1;
            continue;
        }
        gboolean down = joins_downwards(blocks, x, y);
        if (!is_wall(blocks, x + 1, y) && (first < x || (!down && !tops[x])))
            add_run(maze, blocks, (PmBlock){first, y}, (PmBlock){x, y});
        if (!down && tops[x])
            add_run(maze, blocks, (PmBlock){x, tops[x] - 1}, (PmBlock){x, y});
        tops[x] = !down ? 0 : tops[x] ? tops[x] : y + 1;
    }
}

static PmBlock some_floor(const PmBlocks *blocks)
{
    guint stride = blocks->thin ? 2 : 1;
    for (guint y = stride - 1; y < blocks->height; y += stride)
        for (guint x = stride - 1; x < blocks->width; x += stride)
            if (pm_blocks_is_floor(blocks, x, y))
                return (PmBlock){x, y};
    return (PmBlock){0, 0};
}

PmMaze *pm_blocks_to_maze(const PmBlocks *blocks, PmProgress *progress, GError **error)
{
    guint columns = blocks->thin ? blocks->width / 2 : blocks->width;
    guint rows = blocks->thin ? blocks->height / 2 : blocks->height;
    g_autoptr(PmMaze) maze = pm_maze_new(columns, rows);

    maze->layout = (PmLayout){PM_GRID_SQUARE, columns, rows, 1};
    g_autofree guint *tops = g_new0(guint, blocks->width);
    for (guint y = 0; y < blocks->height; y++) {
        add_row(maze, blocks, y, tops);
        if (maze->walls->len > PM_MAX_WALLS) {
            pm_fail(error, PM_ERROR_TOO_LARGE, _("The maze needs more walls than the limit of %d"),
                    PM_MAX_WALLS);
            return NULL;
        }
        if (!pm_progress_advance(progress, (double)y / blocks->height, error))
            return NULL;
    }
    choose_sizes(maze, blocks);
    maze->start = pm_blocks_centre(blocks, blocks->has_start ? blocks->start : some_floor(blocks));
    for (guint i = 0; i < blocks->goals->len; i++)
        g_array_append_vals(
            maze->goals,
            (PmVec[]){pm_blocks_centre(blocks, g_array_index(blocks->goals, PmBlock, i))}, 1);
    return g_steal_pointer(&maze);
}

/* Whether a wall's centre line passes the place, which is given in cells. */
static gboolean wall_at(const PmMaze *maze, PmVec cells)
{
    PmVec place = pm_advance(maze->layout.origin, cells, maze->layout.cell);
    g_autoptr(GArray) walls = pm_maze_walls_in(maze, pm_box_around(place, maze->layout.cell / 5));
    return walls->len > 0;
}

/* Walls that were made from blocks end in the middles of cells; thin ones end at their corners. */
static gboolean has_thin_walls(const PmMaze *maze)
{
    guint in_middles = 0;
    for (guint i = 0; i < maze->walls->len; i++) {
        PmVec cells =
            pm_scale(pm_sub(pm_maze_walls(maze)[i].a, maze->layout.origin), 1 / maze->layout.cell);
        in_middles +=
            fabs(cells.x - round(cells.x)) > 0.25 && fabs(cells.y - round(cells.y)) > 0.25;
    }
    return 2 * in_middles <= maze->walls->len;
}

static gboolean place_mark(const PmMaze *maze, const PmBlocks *blocks, PmVec place, PmBlock *block)
{
    return pm_blocks_at(blocks, pm_scale(pm_sub(place, maze->layout.origin), 1 / maze->layout.cell),
                        block);
}

PmBlocks *pm_blocks_from_maze(const PmMaze *maze, PmProgress *progress, GError **error)
{
    const PmLayout *layout = &maze->layout;
    if (layout->kind != PM_GRID_SQUARE) {
        pm_fail(error, PM_ERROR_INVALID, _("Only a maze on a square grid can be written as text"));
        return NULL;
    }
    gboolean thin = has_thin_walls(maze);
    g_autoptr(PmBlocks) blocks =
        pm_blocks_new(thin ? 2 * (gsize)layout->columns + 1 : layout->columns,
                      thin ? 2 * (gsize)layout->rows + 1 : layout->rows, error);
    if (!blocks)
        return NULL;
    blocks->thin = thin;
    for (guint y = 0; y < blocks->height; y++) {
        for (guint x = 0; x < blocks->width; x++)
            if (!(thin && x % 2 == 0 && y % 2 == 0) &&
                !wall_at(maze, pm_blocks_centre(blocks, (PmBlock){x, y})))
                pm_blocks_set_floor(blocks, x, y);
        if (!pm_progress_advance(progress, (double)y / blocks->height, error))
            return NULL;
    }
    blocks->has_start = place_mark(maze, blocks, maze->start, &blocks->start);
    for (guint i = 0; i < maze->goals->len; i++) {
        PmBlock goal;
        if (place_mark(maze, blocks, pm_maze_goal(maze, i), &goal))
            g_array_append_val(blocks->goals, goal);
    }
    return g_steal_pointer(&blocks);
}
