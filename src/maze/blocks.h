/* A maze as text files and pictures hold it: a table of blocks, each wall or floor. One bit a
 * block, so it can be far larger than a PmMaze can.
 *
 * As a PmMaze a block is one unit wide, so places are the file's own columns and rows, and a
 * block's middle is at +0.5. A `thin` table is that of a maze of thin walls between cells: odd
 * columns and rows are the cells, and it is the cell that is one unit wide. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

typedef struct {
    guint x, y;
} PmBlock;

typedef struct {
    guint width, height;
    gboolean thin;
    gboolean has_start;
    PmBlock start;
    GArray *goals; /* of PmBlock */
    /* Rows of `stride` words, with bits set for floor. One row of wall lies above and below them,
     * and the bits past the width are wall. */
    gsize stride;
    guint64 *words;
} PmBlocks;

/* Fails past the limit on a side, and names it. */
gboolean pm_blocks_check_size(gsize width, gsize height, GError **error);
/* All wall. Fails as that does. */
PmBlocks *pm_blocks_new(gsize width, gsize height, GError **error);
void pm_blocks_free(PmBlocks *blocks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmBlocks, pm_blocks_free)

static inline guint64 *pm_blocks_row(const PmBlocks *blocks, guint y)
{
    return blocks->words + (y + 1) * blocks->stride;
}

/* Outside the table is wall. */
static inline gboolean pm_blocks_is_floor(const PmBlocks *blocks, guint x, guint y)
{
    return x < blocks->width && y < blocks->height &&
           (pm_blocks_row(blocks, y)[x / 64] >> x % 64 & 1);
}

static inline void pm_blocks_set_floor(PmBlocks *blocks, guint x, guint y)
{
    pm_blocks_row(blocks, y)[x / 64] |= (guint64)1 << x % 64;
}

/* If the walls have a frame with a margin of floor around it, returns the table without the margin,
 * so that nobody walks round the outside; marks in the margin move into the frame. Else NULL. */
PmBlocks *pm_blocks_without_margin(const PmBlocks *blocks);

/* The middles (PmBlock) of the stretches of floor in the border that hold no mark. */
GArray *pm_blocks_find_openings(const PmBlocks *blocks);

/* Takes the ends that aren't marked from the openings in the border, if those leave no doubt. */
void pm_blocks_find_ends(PmBlocks *blocks);

/* The gap in the border that a block lies right behind, or else the block itself. */
PmBlock pm_blocks_gap_beside(const PmBlocks *blocks, PmBlock block);

PmVec pm_blocks_centre(const PmBlocks *blocks, PmBlock block);
/* FALSE outside the table. */
gboolean pm_blocks_at(const PmBlocks *blocks, PmVec place, PmBlock *block);

/* The corners (PmVec) of a way with the fewest four-way moves from the start to a goal, or NULL.
 * Its length is the number of those moves. */
GArray *pm_blocks_solve(const PmBlocks *blocks);

/* With merged walls and a token that fits every corridor but no diagonal crack. Without a start it
 * gets one on some floor. Fails past the limit of walls. */
PmMaze *pm_blocks_to_maze(const PmBlocks *blocks, PmProgress *progress, GError **error);

/* The width of a token that gets through any corridor of that maze. */
double pm_blocks_corridor(const PmBlocks *blocks);

/* The table of a maze that has a square layout, judged from its walls. Fails for any other. */
PmBlocks *pm_blocks_from_maze(const PmMaze *maze, PmProgress *progress, GError **error);
