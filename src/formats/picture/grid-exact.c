/* Recognises a picture of a square grid. Its blocks are either all one size, or thin walls and wide
 * cells in turn. A guess at the grid counts only if it accounts for the whole picture. */
#include "formats/picture/grid.h"
#include "formats/picture/strokes.h"

/* Wider corridors than this, in walls' thicknesses, are cells and not several blocks. */
#define WIDEST_BLOCK_CORRIDOR 3.5
/* In blocks, squared. Ends that lie anywhere come to a twelfth. */
#define WORST_MISFIT 0.035
enum { SMALL_PICTURE = 130, MOST_GUESSES = 4 };

typedef struct {
    guint blocks;
    double wall;  /* the size of an even block */
    double pitch; /* of an even and an odd one together */
    double start; /* of the first */
} Ruler;

static double block_start(const Ruler *ruler, guint block)
{
    guint pair = block / 2;
    return ruler->start + pair * ruler->pitch + block % 2 * ruler->wall;
}

/* The pixels of a block that no rounding, smoothing or round end of a line can affect. */
static void core_of(const Ruler *ruler, guint block, guint size, guint core[2])
{
    double from = block_start(ruler, block);
    double to = block_start(ruler, block + 1);
    double rim = ruler->wall / 4 + 0.25;
    guint middle = (guint)CLAMP((from + to) / 2, 0, size - 1);
    core[0] = (guint)fmin(middle, ceil(from + rim));
    core[1] = (guint)CLAMP(floor(to - rim), middle + 1, size);
}

static gboolean is_wall(const PmBlocks *blocks, guint x, guint y)
{
    return x < blocks->width && y < blocks->height && !pm_blocks_is_floor(blocks, x, y);
}

/* Smoothing leaves little of the corner where two thin lines meet, or where one ends. */
static PmBlocks *with_corners(const PmBlocks *blocks)
{
    PmBlocks *mended = pm_blocks_new(blocks->width, blocks->height, NULL);
    for (guint y = 0; y < blocks->height; y++)
        for (guint x = 0; x < blocks->width; x++)
            if (!is_wall(blocks, x, y) &&
                (x % 2 || y % 2 ||
                 !(is_wall(blocks, x - 1, y) || is_wall(blocks, x + 1, y) ||
                   is_wall(blocks, x, y - 1) || is_wall(blocks, x, y + 1))))
                pm_blocks_set_floor(mended, x, y);
    return mended;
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

static void note_middle(const PmRun *run, void *data)
{
    Middles *middles = data;
    if (run->dark && fabs(run->length - middles->wall) < 1) {
        middles->counts[lround(fmax(0, run->from + run->to))]++;
        middles->total++;
    }
}

/* From the middle of the first wall to that of the last. */
static double span_of(const PmStrokes *ink, int axis)
{
    return ink->edges[axis][1] - ink->edges[axis][0] - ink->wall[axis];
}

/* The fewest cells, from `cells` on, whose sides pass through nearly all walls' middles; or 0. */
static guint count_cells(const PmStrokes *ink, int axis, guint cells)
{
    guint size = ink->size[axis];
    g_autofree guint *counts = g_new0(guint, 2 * (gsize)size + 3);
    Middles middles = {ink->wall[axis], counts};
    pm_strokes_visit_runs(ink, axis, note_middle, &middles);
    double slack = middles.wall <= 1 && ink->scan->crisp ? 0.25 : fmax(0.8, middles.wall / 5);
    double first = ink->edges[axis][0] + middles.wall / 2;
    for (double pitch; (pitch = span_of(ink, axis) / cells) >= 1.6 * middles.wall; cells++) {
        gsize off = 0;
        for (guint half = 0; half <= 2 * size && off <= middles.total / 100; half++)
            if (counts[half] && fabs(remainder(half / 2.0 - first, pitch)) > slack)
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
        double spans[2] = {span_of(ink, 0), span_of(ink, 1)};
        /* Cells are square, even if some line of the grid happens to have no wall on it. */
        double pitch = fmin(spans[0] / cells[0], spans[1] / cells[1]);
        for (int axis = 0; axis < 2; axis++) {
            guint count = fabs(remainder(spans[axis], pitch)) < fmax(1.5, pitch / 4)
                              ? (guint)round(spans[axis] / pitch)
                              : cells[axis];
            rulers[axis] =
                (Ruler){2 * count + 1, ink->wall[axis], spans[axis] / count, ink->edges[axis][0]};
        }
        g_autoptr(PmBlocks) blocks = sample(ink, rulers);
        if (blocks)
            return ink->scan->crisp || rulers[0].pitch < 2.5 * rulers[0].wall
                       ? g_steal_pointer(&blocks)
                       : with_corners(blocks);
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

enum { END_BINS = 8 }; /* to a pixel */

static void note_ends(const PmRun *run, void *data)
{
    guint *counts = data;
    if (run->dark) {
        counts[lround((run->from + 1) * END_BINS)]++;
        counts[lround((run->to + 1) * END_BINS)]++;
    }
}

/* How far the ends of runs lie from the sides of blocks: the mean of the squares, in pixels. */
static double misfit(const Ruler *ruler, const guint *counts, gsize bins)
{
    double sum = 0;
    double total = 0;
    for (gsize bin = 0; bin < bins; bin++) {
        double off =
            counts[bin] ? remainder((double)bin / END_BINS - 1 - ruler->start, ruler->wall) : 0;
        sum += counts[bin] * off * off;
        total += counts[bin];
    }
    return sum / fmax(1, total);
}

/* Blocks of about `side` pixels, scaled by any factor. Sampling alone would take fine curves for
 * small blocks, so lines must also begin and end where blocks do. */
static PmBlocks *find_scaled_blocks(const PmStrokes *ink, double side, Ruler rulers[2])
{
    for (int axis = 0; axis < 2; axis++) {
        gsize bins = ((gsize)ink->size[axis] + 3) * END_BINS;
        g_autofree guint *counts = g_new0(guint, bins);
        pm_strokes_visit_runs(ink, axis, note_ends, counts);
        double span = ink->edges[axis][1] - ink->edges[axis][0];
        double least = INFINITY;
        double play = fmax(1, side / 6);
        for (guint count = (guint)ceil(span / (side + play)); count <= span / fmax(2, side - play);
             count++) {
            Ruler ruler = {count, span / count, 2 * span / count, ink->edges[axis][0]};
            double off = misfit(&ruler, counts, bins) / (ruler.wall * ruler.wall);
            if (off < least) {
                least = off;
                rulers[axis] = ruler;
            }
        }
        if (least > WORST_MISFIT)
            return NULL;
    }
    return sample(ink, rulers);
}

static void note_divisor(const PmRun *run, void *data)
{
    guint *divisor = data;
    for (guint rest = run->length; rest > 0;) {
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
    if (!blocks && finest >= 2 && ink->corridor < WIDEST_BLOCK_CORRIDOR * finest)
        blocks = find_scaled_blocks(ink, finest, rulers);
    if (!blocks && ink->scan->crisp &&
        (scale > 2 || MAX(ink->size[0], ink->size[1]) / scale < SMALL_PICTURE))
        blocks = find_equal_blocks(ink, scale, rulers);
    return blocks;
}

PmSeenGrid pm_grid_find_exact(const PmScan *scan, int threshold)
{
    PmStrokes ink;
    if (!pm_strokes_measure(&ink, scan, threshold) || pm_strokes_are_noise(&ink))
        return (PmSeenGrid){0};
    Ruler rulers[2] = {0};
    PmBlocks *blocks = find_blocks(&ink, rulers);
    double shift[2];
    for (int axis = 0; axis < 2; axis++)
        shift[axis] =
            ink.origin[axis] + rulers[axis].start + rulers[axis].wall / 2 - rulers[axis].pitch / 4;
    return (PmSeenGrid){
        blocks,
        pm_warp_plain(pm_vec(rulers[0].pitch / 2, rulers[1].pitch / 2), pm_vec(shift[0], shift[1])),
        rulers[0].pitch > 2.5 * rulers[0].wall};
}
