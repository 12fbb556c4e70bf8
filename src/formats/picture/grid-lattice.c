/* Straightens a maze by its own outline, lays the likeliest lattice over it, and looks along each
 * side of each cell. It is a grid only if no cell holds ink and no side is in doubt. */
#include "formats/picture/grid.h"

/* Of a cell's side: a wall may have a crack so wide, and a passage is at least so wide. */
#define WIDEST_CRACK 0.22
#define NARROWEST_PASSAGE 0.58
/* And a wall may stray so far across its line. */
#define MOST_SLANT 0.14
/* How well walls must keep to the lattice's lines: 1 is exactly, and 0 is by chance. */
#define LEAST_ORDER 0.55

typedef struct {
    const PmDrawing *drawing;
    PmWarp warp; /* from the upright oblong to the page */
    double size[2];
    guint cells[2];
    double *lines[2]; /* by axis, the middles of the walls across it */
    double stroke;
} Lattice;

static void lattice_clear(Lattice *lattice)
{
    g_free(lattice->lines[0]);
    g_free(lattice->lines[1]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lattice, lattice_clear)

static gboolean is_ink(const Lattice *lattice, int axis, double along, double across)
{
    PmVec place = axis == 0 ? pm_vec(along, across) : pm_vec(across, along);
    return pm_bitmap_at(&lattice->drawing->walls, pm_warp_apply(&lattice->warp, place));
}

enum { FINE = 2 /* samples to a pixel */, LINES = 250 };

typedef struct {
    int margin, count; /* in samples */
    double *middles;   /* of the walls that were crossed */
    double widths[256];
} Crossings;

static Crossings cross_walls(const Lattice *lattice, int axis)
{
    const PmDrawing *drawing = lattice->drawing;
    Crossings found = {FINE * (int)(drawing->corridor / 2 + 2)};
    found.count = (int)(FINE * lattice->size[axis]) + 2 * found.margin;
    found.middles = g_new0(double, found.count);
    double widest = FINE * (1.3 * drawing->stroke + 0.45 * drawing->corridor + 1);
    for (int line = 0; line < LINES; line++)
        for (int i = 0, run = 0; i < found.count; i++) {
            if (is_ink(lattice, axis, (i - found.margin + 0.5) / FINE,
                       lattice->size[!axis] * (line + 0.5) / LINES)) {
                run++;
                continue;
            }
            if (run > 0 && run < widest) {
                found.middles[i - run / 2] += 0.5;
                found.middles[i - (run + 1) / 2] += 0.5;
                found.widths[MIN(run, 255)]++;
            }
            run = 0;
        }
    return found;
}

/* The mean of the crossings near a place, or the place itself if there are none. */
static double snap(const Crossings *found, double place, double reach)
{
    double sum = 0, total = 0;
    int middle = found->margin + (int)lround(FINE * place), samples = (int)ceil(FINE * reach);
    for (int i = MAX(0, middle - samples); i <= middle + samples && i < found->count; i++) {
        sum += found->middles[i] * (i - found->margin) / FINE;
        total += found->middles[i];
    }
    return total > 0 ? sum / total : place;
}

static double order_of(const Crossings *found, double first, double pitch)
{
    double sum = 0, total = 1;
    for (int i = 0; i < found->count; i++)
        if (found->middles[i] > 0) {
            sum += found->middles[i] *
                   cos(2 * G_PI * ((double)(i - found->margin) / FINE - first) / pitch);
            total += found->middles[i];
        }
    return sum / total;
}

static gboolean find_lines(Lattice *lattice, int axis)
{
    const PmDrawing *drawing = lattice->drawing;
    Crossings found = cross_walls(lattice, axis);
    G_GNUC_UNUSED g_autofree double *middles = found.middles;
    double stroke = (double)pm_percentile(found.widths, 256, 0.5) / FINE;
    double usual = drawing->corridor + stroke, most = LEAST_ORDER;
    double first = snap(&found, stroke / 2, usual / 3);
    double span = snap(&found, lattice->size[axis] - stroke / 2, usual / 3) - first;
    for (guint cells = (guint)fmax(2, span / usual / 1.6); span / cells > fmax(0.65 * usual, 3);
         cells++) {
        double order = order_of(&found, first, span / cells);
        if (order > most) {
            most = order;
            lattice->cells[axis] = cells;
        }
    }
    guint cells = lattice->cells[axis];
    lattice->lines[axis] = g_new0(double, cells + 1);
    /* Paper is never quite flat, nor a lens quite true. */
    for (guint i = 0; cells > 0 && i <= cells; i++)
        lattice->lines[axis][i] = snap(&found, first + span * i / cells, span / cells / 4);
    lattice->stroke = fmax(lattice->stroke, stroke);
    return cells > 0;
}

static double pitch_of(const Lattice *lattice, int axis)
{
    return (lattice->lines[axis][lattice->cells[axis]] - lattice->lines[axis][0]) /
           lattice->cells[axis];
}

/* How far from a line of the lattice a wall's ink may lie. */
static double reach_of(const Lattice *lattice, int axis)
{
    return lattice->stroke / 2 + 0.27 * (pitch_of(lattice, axis) - lattice->stroke);
}

typedef enum { WALL, PASSAGE, DOUBT } Side;

/* How far from `middle` the nearest ink lies across an axis, or NAN if there is none in reach. */
static double offset_of_ink(const Lattice *lattice, int axis, double middle, double across)
{
    int reach = (int)(FINE * (reach_of(lattice, axis) - lattice->stroke / 2));
    for (int i = 0; i <= 2 * reach; i++) {
        double offset = (i % 2 ? i + 1 : -i) / (2.0 * FINE);
        if (is_ink(lattice, axis, middle + offset, across))
            return offset;
    }
    return NAN;
}

static Side read_side(const Lattice *lattice, int axis, guint line, guint cell)
{
    double from = lattice->lines[!axis][cell], length = lattice->lines[!axis][cell + 1] - from;
    int steps = (int)fmin(40, ceil(FINE * length)), widest = 0;
    double least = INFINITY, most = -INFINITY;
    for (int step = 0, gap = 0; step < steps; step++) {
        double offset = offset_of_ink(lattice, axis, lattice->lines[axis][line],
                                      from + length * (step + 0.5) / steps);
        gap = isnan(offset) ? gap + 1 : 0;
        widest = MAX(widest, gap);
        if (ABS(2 * step - steps) < 0.6 * steps) {
            least = fmin(least, offset);
            most = fmax(most, offset);
        }
    }
    double share = widest * length / steps / fmax(1, length - lattice->stroke);
    return share >= NARROWEST_PASSAGE                                         ? PASSAGE
           : share <= WIDEST_CRACK && most - least <= 1 + MOST_SLANT * length ? WALL
                                                                              : DOUBT;
}

static gboolean is_empty(const Lattice *lattice, guint column, guint row)
{
    enum { SAMPLES = 12 };
    PmVec reach = {reach_of(lattice, 0), reach_of(lattice, 1)};
    PmBox box = {pm_add(pm_vec(lattice->lines[0][column], lattice->lines[1][row]), reach),
                 pm_sub(pm_vec(lattice->lines[0][column + 1], lattice->lines[1][row + 1]), reach)};
    int inked = 0;
    for (int y = 0; y < SAMPLES; y++)
        for (int x = 0; x < SAMPLES; x++) {
            PmVec place = pm_box_at(box, pm_vec((x + 0.5) / SAMPLES, (y + 0.5) / SAMPLES));
            inked += is_ink(lattice, 0, place.x, place.y);
        }
    return inked < SAMPLES / 2;
}

static gboolean read_block(const Lattice *lattice, PmBlocks *blocks, guint x, guint y)
{
    Side side = x % 2 && y % 2 ? (is_empty(lattice, x / 2, y / 2) ? PASSAGE : DOUBT)
                : x % 2        ? read_side(lattice, 1, y / 2, x / 2)
                : y % 2        ? read_side(lattice, 0, x / 2, y / 2)
                               : WALL;
    if (side == PASSAGE)
        pm_blocks_set_floor(blocks, x, y);
    return side != DOUBT;
}

/* In a room, a corner that no wall meets is floor, unless a post is drawn there. */
static void clear_corners(const Lattice *lattice, PmBlocks *blocks)
{
    for (guint y = 2; y + 1 < blocks->height; y += 2)
        for (guint x = 2; x + 1 < blocks->width; x += 2)
            if (pm_blocks_is_floor(blocks, x - 1, y) && pm_blocks_is_floor(blocks, x + 1, y) &&
                pm_blocks_is_floor(blocks, x, y - 1) && pm_blocks_is_floor(blocks, x, y + 1) &&
                !is_ink(lattice, 0, lattice->lines[0][x / 2], lattice->lines[1][y / 2]))
                pm_blocks_set_floor(blocks, x, y);
}

PmSeenGrid pm_grid_find_lattice(const PmDrawing *drawing)
{
    PmQuad quad;
    if (!pm_drawing_find_quad(drawing, &quad))
        return (PmSeenGrid){0};
    const PmVec *c = quad.corners;
    g_auto(Lattice) lattice = {drawing,
                               .size = {(pm_distance(c[0], c[1]) + pm_distance(c[3], c[2])) / 2,
                                        (pm_distance(c[0], c[3]) + pm_distance(c[1], c[2])) / 2}};
    lattice.warp = pm_warp_onto((PmBox){{0, 0}, {lattice.size[0], lattice.size[1]}}, &quad);
    if (!find_lines(&lattice, 0) || !find_lines(&lattice, 1))
        return (PmSeenGrid){0};
    g_autoptr(PmBlocks) blocks =
        pm_blocks_new(2 * lattice.cells[0] + 1, 2 * lattice.cells[1] + 1, NULL);
    for (guint y = 0; y < blocks->height; y++)
        for (guint x = 0; x < blocks->width; x++)
            if (!read_block(&lattice, blocks, x, y))
                return (PmSeenGrid){0};
    clear_corners(&lattice, blocks);
    PmVec block = {pitch_of(&lattice, 0) / 2, pitch_of(&lattice, 1) / 2};
    PmWarp upright = pm_warp_plain(
        block, pm_advance(pm_vec(lattice.lines[0][0], lattice.lines[1][0]), block, -0.5));
    return (PmSeenGrid){g_steal_pointer(&blocks), pm_warp_then(&upright, &lattice.warp), TRUE};
}
