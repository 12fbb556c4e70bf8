/* Reads a board of coloured squares as blocks: one colour is wall, the others are floor, and those
 * that are rare mark the ends. */
#include "formats/picture/colours.h"
#include "formats/picture/squares.h"
#include "formats/picture/try.h"

enum { MOST_COLOURS = 24, MOST_MARKED = 4 /* squares of one colour */ };
/* Of the squares, for a colour that can be the walls'. */
#define LEAST_WALL 0.08
#define LEAST_OUTER_WALL 0.8 /* of a border */
/* In the units of PmSquare: a line with less ink may be only JPEG's ripple. */
#define FAINTEST_LINE 14.0

/* Between the squares of one colour. */
typedef enum { NO_LINES, EVEN_LINES, UNEVEN_LINES } Lines;

typedef struct {
    PmShade shade;
    guint count, on_border;
} Colour;

typedef struct {
    Colour colours[MOST_COLOURS];
    guint count;
    guint8 *of_square;
} Palette;

/* The greater the contrast, the further JPEG shifts a small square's colour. */
static double tolerance_of(const PmSquares *squares)
{
    guint contrast = 0;
    for (int c = 0; c < 3; c++) {
        double counts[256] = {0};
        for (guint i = 0; i < squares->columns * squares->rows; i++)
            counts[squares->all[i].shade.parts[c]]++;
        contrast =
            MAX(contrast, pm_percentile(counts, 256, 0.95) - pm_percentile(counts, 256, 0.05));
    }
    return fmax(PM_SAME_SHADE, contrast / 3.5);
}

static gboolean sort_by_colour(Palette *palette, const PmSquares *squares)
{
    double tolerance = tolerance_of(squares);
    for (guint i = 0; i < squares->columns * squares->rows; i++) {
        guint x = i % squares->columns, y = i / squares->columns, number = 0;
        while (number < palette->count && pm_shades_differ_by(palette->colours[number].shade,
                                                              squares->all[i].shade) > tolerance)
            number++;
        if (number == MOST_COLOURS)
            return FALSE;
        if (number == palette->count)
            palette->colours[palette->count++] = (Colour){squares->all[i].shade};
        palette->colours[number].count++;
        palette->colours[number].on_border +=
            x == 0 || y == 0 || x == squares->columns - 1 || y == squares->rows - 1;
        palette->of_square[i] = (guint8)number;
    }
    return TRUE;
}

static guint light_of(const Colour *colour)
{
    return pm_light_of(colour->shade.parts[0], colour->shade.parts[1], colour->shade.parts[2]);
}

static gboolean is_common(const Colour *colour, const PmSquares *squares)
{
    return colour->count >= LEAST_WALL * squares->columns * squares->rows;
}

/* As corridors do, and scattered obstacles don't. */
static gboolean rest_hangs_together(const Palette *palette, const PmSquares *squares,
                                    const Colour *colour)
{
    g_auto(PmBitmap) rest = pm_bitmap_new(squares->columns, squares->rows);
    for (gsize at = 0; at < pm_bitmap_size(&rest); at++)
        rest.pixels[at] = &palette->colours[palette->of_square[at]] != colour;
    g_auto(PmPatches) pieces = pm_patches_find(&rest, 1, FALSE);
    return pieces.count == 1;
}

/* A border with two gaps is wall. One without may be a margin, unless it is vivid. */
static gboolean is_outer_wall(const Palette *palette, const PmSquares *squares,
                              const Colour *colour)
{
    guint gaps = 2 * (squares->columns + squares->rows - 2) - colour->on_border;
    return gaps == 2 || (gaps == 0 && pm_tint_of(colour->shade.parts) != PM_TINT_NONE &&
                         rest_hangs_together(palette, squares, colour));
}

/* The darkest of the common colours, unless a lighter one makes an outer wall. NULL if just one is
 * common. */
static const Colour *choose_wall(const Palette *palette, const PmSquares *squares,
                                 gboolean *is_light)
{
    guint common = 0;
    const Colour *darkest = NULL, *outermost = palette->colours;
    for (const Colour *colour = palette->colours; colour < palette->colours + palette->count;
         colour++) {
        outermost = colour->on_border > outermost->on_border ? colour : outermost;
        if (!is_common(colour, squares))
            continue;
        common++;
        darkest = !darkest || light_of(colour) < light_of(darkest) ? colour : darkest;
    }
    *is_light = outermost != darkest && is_outer_wall(palette, squares, outermost);
    return common < 2 ? NULL : *is_light ? outermost : darkest;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Lines lines_within(const Palette *palette, const PmSquares *squares, const Colour *colour)
{
    enum { ONE_STRAY_IN = 30 };
    g_autofree double *lines = g_new0(double, 2 * (gsize)colour->count);
    guint found = 0;
    for (guint i = 0; i < squares->columns * squares->rows; i++)
        for (int axis = 0; axis < 2; axis++)
            if (&palette->colours[palette->of_square[i]] == colour &&
                squares->all[i].lines[axis] >= 0)
                lines[found++] = squares->all[i].lines[axis];
    if (found == 0)
        return NO_LINES;
    qsort(lines, found, sizeof *lines, compare_numbers);
    double faint = lines[found / ONE_STRAY_IN], bold = lines[found - 1 - found / ONE_STRAY_IN];
    if (faint >= FAINTEST_LINE)
        return bold < 2.5 * faint ? EVEN_LINES : UNEVEN_LINES;
    return bold < 4 * FAINTEST_LINE ? NO_LINES : UNEVEN_LINES;
}

/* Uneven lines on the floor are the real walls. Dark blocks without lines are better read as any
 * picture is, with its arrows and words. */
static gboolean is_board(const Palette *palette, const PmSquares *squares, const Colour *wall,
                         gboolean is_light)
{
    gboolean ruled = FALSE;
    for (const Colour *colour = palette->colours; colour < palette->colours + palette->count;
         colour++) {
        Lines lines =
            is_common(colour, squares) ? lines_within(palette, squares, colour) : NO_LINES;
        if (lines == UNEVEN_LINES && colour != wall)
            return FALSE;
        ruled |= lines == EVEN_LINES;
    }
    return ruled || is_light;
}

static PmSeenGrid cut_grid(const Palette *palette, const PmSquares *squares, const Colour *wall,
                           PmBlock first, PmBlock last)
{
    PmWarp shift = pm_warp_plain(pm_vec(1, 1), pm_vec(first.x, first.y));
    PmSeenGrid grid = {pm_blocks_new(last.x + 1 - first.x, last.y + 1 - first.y, NULL),
                       pm_warp_then(&shift, &squares->warp)};
    for (guint y = first.y; y <= last.y; y++)
        for (guint x = first.x; x <= last.x; x++)
            if (&palette->colours[palette->of_square[y * squares->columns + x]] != wall)
                pm_blocks_set_floor(grid.blocks, x - first.x, y - first.y);
    return grid;
}

/* Without the squares that lie round an outer wall. */
static PmSeenGrid grid_of(const Palette *palette, const PmSquares *squares, const Colour *wall)
{
    PmBlock corner = {squares->columns - 1, squares->rows - 1}, first = corner, last = {0, 0};
    for (guint y = 0; y < squares->rows; y++)
        for (guint x = 0; x < squares->columns; x++)
            if (&palette->colours[palette->of_square[y * squares->columns + x]] == wall) {
                first = (PmBlock){MIN(first.x, x), MIN(first.y, y)};
                last = (PmBlock){MAX(last.x, x), MAX(last.y, y)};
            }
    PmSeenGrid grid = cut_grid(palette, squares, wall, first, last);
    if (pm_grid_walled(&grid) >= LEAST_OUTER_WALL)
        return grid;
    pm_blocks_free(grid.blocks);
    return cut_grid(palette, squares, wall, (PmBlock){0, 0}, corner);
}

gboolean pm_try_read_board(PmTry *try, const PmRaster *raster)
{
    g_auto(PmSquares) squares = pm_squares_find(raster);
    if (!squares.all)
        return FALSE;
    g_autofree guint8 *numbers = g_new(guint8, (gsize)squares.columns * squares.rows);
    Palette palette = {.of_square = numbers};
    gboolean is_light = FALSE;
    const Colour *wall =
        sort_by_colour(&palette, &squares) ? choose_wall(&palette, &squares, &is_light) : NULL;
    if (!wall || !is_board(&palette, &squares, wall, is_light))
        return FALSE;

    PmSeenGrid grid = grid_of(&palette, &squares, wall);
    double side = pm_grid_corridor(&grid);
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(PmMark));
    for (guint i = 0; i < squares.columns * squares.rows; i++) {
        const Colour *colour = &palette.colours[numbers[i]];
        guint x = i % squares.columns, y = i / squares.columns;
        if (colour->count <= MOST_MARKED)
            g_array_append_vals(marks,
                                &(PmMark){pm_warp_apply(&squares.warp, pm_vec(x + 0.5, y + 0.5)),
                                          pm_tint_of(colour->shade.parts), side * side, side, side},
                                1);
    }
    try->found->overlay.threshold = 128;
    pm_try_take_grid(try, &grid, &raster->warp, marks);
    return TRUE;
}
