/* Recognises a picture of a square grid. Its blocks are either all one size, or thin walls and wide
 * cells in turn. A guess at the grid counts only if it accounts for the whole picture. */
#include "formats/picture/strokes.h"

/* Wider corridors than this, in walls' thicknesses, are cells and not several blocks. */
#define WIDEST_BLOCK_CORRIDOR 3.5
enum { SMALL_PICTURE = 130, MOST_GUESSES = 4 };

typedef struct {
    guint blocks;
    double wall;  /* the size of an even block */
    double pitch; /* of an even and an odd one together */
} Ruler;

static double block_start(const Ruler *ruler, guint block)
{
    guint pair = block / 2;
    return pair * ruler->pitch + block % 2 * ruler->wall;
}

static guint block_at(const Ruler *ruler, double pixel)
{
    double pair = floor(fmax(0, pixel) / ruler->pitch);
    return (guint)fmin(ruler->blocks - 1, 2 * pair + (pixel - pair * ruler->pitch >= ruler->wall));
}

/* The pixels of a block that no rounding, smoothing or round end of a line can affect. */
static void core_of(const Ruler *ruler, guint block, guint size, guint core[2])
{
    double from = block_start(ruler, block);
    double to = block_start(ruler, block + 1);
    double rim = ruler->wall / 4 + 0.25;
    guint middle = (guint)fmin(size - 1, (from + to) / 2);
    core[0] = (guint)fmin(middle, ceil(from + rim));
    core[1] = (guint)CLAMP(floor(to - rim), middle + 1, size);
}

static PmBlocks *sample(const PmStrokes *ink, const Ruler rulers[2])
{
    g_autoptr(PmBlocks) blocks = pm_blocks_new(rulers[0].blocks, rulers[1].blocks, NULL);
    if (!blocks)
        return NULL;
    g_autofree guint *columns = g_new(guint, 2 * (gsize)blocks->width);
    for (guint x = 0; x < blocks->width; x++)
        core_of(&rulers[0], x, ink->size[0], columns + 2 * (gsize)x);
    gsize doubtful = 0;
    for (guint y = 0; y < blocks->height; y++) {
        guint rows[2];
        core_of(&rulers[1], y, ink->size[1], rows);
        for (guint x = 0; x < blocks->width; x++) {
            const guint *core = columns + 2 * (gsize)x;
            gsize area = (gsize)(core[1] - core[0]) * (rows[1] - rows[0]);
            gsize dark = 0;
            for (guint py = rows[0]; py < rows[1]; py++)
                for (guint px = core[0]; px < core[1]; px++)
                    dark += (gsize)pm_strokes_at(ink, px, py);
            if (2 * dark < area)
                pm_blocks_set_floor(blocks, x, y);
            /* More stray pixels than a third of a line across the block. */
            doubtful += 3.0 * (double)MIN(dark, area - dark) >
                        fmin((double)area / 2, sqrt((double)area) * rulers[0].wall);
        }
    }
    return doubtful <= (gsize)blocks->width * blocks->height / 1000 ? g_steal_pointer(&blocks)
                                                                    : NULL;
}

typedef struct {
    double wall;
    guint *counts; /* of walls' middles, by half pixels */
    gsize total;
} Middles;

static void note_middle(gboolean dark, guint from, guint length, void *data)
{
    Middles *middles = data;
    if (dark && fabs(length - middles->wall) < 1) {
        middles->counts[2 * from + length]++;
        middles->total++;
    }
}

/* The fewest cells, from `cells` on, whose sides pass through nearly all walls' middles; or 0. */
static guint count_cells(const PmStrokes *ink, int axis, guint cells)
{
    guint size = ink->size[axis];
    g_autofree guint *counts = g_new0(guint, 2 * (gsize)size + 1);
    Middles middles = {ink->wall[axis], counts};
    pm_strokes_visit_runs(ink, axis, note_middle, &middles);
    double slack = middles.wall <= 1 && ink->scan->crisp ? 0.25 : fmax(0.8, middles.wall / 5);
    for (double pitch; (pitch = (size - middles.wall) / cells) >= 1.6 * middles.wall; cells++) {
        gsize off = 0;
        for (guint half = 0; half <= 2 * size && off <= middles.total / 100; half++)
            if (counts[half] && fabs(remainder((half - middles.wall) / 2, pitch)) > slack)
                off += counts[half];
        if (off <= middles.total / 100)
            return cells;
    }
    return 0;
}

static PmBlocks *find_cells(const PmStrokes *ink, Ruler rulers[2])
{
    guint cells[2] = {count_cells(ink, 0, 1), count_cells(ink, 1, 1)};
    for (int guess = 0; guess < MOST_GUESSES && cells[0] > 0 && cells[1] > 0; guess++) {
        double spans[2] = {ink->size[0] - ink->wall[0], ink->size[1] - ink->wall[1]};
        /* Cells are square, even if some line of the grid happens to have no wall on it. */
        double pitch = fmin(spans[0] / cells[0], spans[1] / cells[1]);
        for (int axis = 0; axis < 2; axis++) {
            guint count = fabs(remainder(spans[axis], pitch)) < 1.5
                              ? (guint)round(spans[axis] / pitch)
                              : cells[axis];
            rulers[axis] = (Ruler){2 * count + 1, ink->wall[axis], spans[axis] / count};
        }
        PmBlocks *blocks = sample(ink, rulers);
        if (blocks)
            return blocks;
        int coarser = spans[1] / cells[1] > spans[0] / cells[0];
        cells[coarser] = count_cells(ink, coarser, cells[coarser] + 1);
    }
    return NULL;
}

static PmBlocks *find_equal_blocks(const PmStrokes *ink, double side, Ruler rulers[2])
{
    for (int axis = 0; axis < 2; axis++) {
        guint count = (guint)fmax(1, round(ink->size[axis] / side));
        rulers[axis] =
            (Ruler){count, (double)ink->size[axis] / count, 2.0 * ink->size[axis] / count};
    }
    return sample(ink, rulers);
}

static void note_divisor(gboolean dark, guint from, guint length, void *data)
{
    guint *divisor = data;
    for (guint rest = length; rest > 0;) {
        guint next = *divisor % rest;
        *divisor = rest;
        rest = next;
    }
}

static PmBlocks *find_blocks(const PmStrokes *ink, Ruler rulers[2])
{
    /* In a crisp picture that was scaled by a whole number, every run is a multiple of it. */
    guint scale = 0;
    pm_strokes_visit_runs(ink, 0, note_divisor, &scale);
    pm_strokes_visit_runs(ink, 1, note_divisor, &scale);
    double wall = fmin(ink->wall[0], ink->wall[1]);
    double finest = fmin(wall, ink->corridor);
    gboolean blocky = finest < 1.5 * scale && ink->corridor < WIDEST_BLOCK_CORRIDOR * scale &&
                      wall < WIDEST_BLOCK_CORRIDOR * scale;
    PmBlocks *blocks =
        blocky && (ink->scan->crisp || scale == 1) ? find_equal_blocks(ink, scale, rulers) : NULL;
    if (!blocks)
        blocks = find_cells(ink, rulers);
    if (!blocks && ink->scan->crisp &&
        (scale > 2 || MAX(ink->size[0], ink->size[1]) / scale < SMALL_PICTURE))
        blocks = find_equal_blocks(ink, scale, rulers);
    if (!blocks && finest >= 3 && ink->corridor < WIDEST_BLOCK_CORRIDOR * finest)
        blocks = find_equal_blocks(ink, finest, rulers);
    return blocks;
}

static PmBlock marked_block(const PmStrokes *ink, const Ruler rulers[2], const PmBlocks *blocks,
                            PmVec mark)
{
    PmBlock block = {block_at(&rulers[0], mark.x - ink->origin[0]),
                     block_at(&rulers[1], mark.y - ink->origin[1])};
    return pm_blocks_gap_beside(blocks, block);
}

PmBlocks *pm_scan_find_grid(const PmScan *scan, int threshold)
{
    PmStrokes ink;
    if (!pm_strokes_measure(&ink, scan, threshold))
        return NULL;
    Ruler rulers[2];
    PmBlocks *blocks = find_blocks(&ink, rulers);
    if (!blocks)
        return NULL;
    blocks->has_start = scan->start->len > 0;
    if (blocks->has_start)
        blocks->start = marked_block(&ink, rulers, blocks, g_array_index(scan->start, PmVec, 0));
    for (guint i = 0; i < scan->goals->len; i++)
        g_array_append_vals(
            blocks->goals,
            (PmBlock[]){marked_block(&ink, rulers, blocks, g_array_index(scan->goals, PmVec, i))},
            1);
    pm_blocks_find_ends(blocks);
    return blocks;
}
