#include "formats/picture/squares.h"

enum { SMALLEST = 5 /* pixels */, FEWEST = 5 /* squares a side */, LINES = 300, PROBES = 5 };
/* A square's middle lies this far from its sides, in squares: clear of lines and of blur. */
#define INSET 0.27
/* Of the squares; the others may bear a letter or a spot. */
#define MOSTLY 0.9
/* As shares of the longest edge. */
#define SHORTEST_SIDE 0.12
#define LONG_SIDE 0.5

/* The sides of the squares along one axis. */
typedef struct {
    double first, pitch;
    guint count;
} Ruling;

static PmShade shade_at(const PmRaster *raster, guint x, guint y)
{
    gsize at = (gsize)y * raster->channels[0].width + x;
    return (PmShade){{raster->channels[0].pixels[at], raster->channels[1].pixels[at],
                      raster->channels[2].pixels[at]}};
}

static PmShade shade_along(const PmRaster *raster, int axis, guint along, guint across)
{
    return axis == 0 ? shade_at(raster, along, across) : shade_at(raster, across, along);
}

/* For each place between two pixels, on how many lines the colour changes there, from 0 to 1. */
static double *count_edges(const PmRaster *raster, int axis, guint length, guint breadth)
{
    double *edges = g_new0(double, length + 1), most = 0;
    for (guint across = 0; across < breadth; across += breadth / LINES | 1)
        for (guint i = 1; i < length; i++)
            edges[i] += pm_shades_differ_by(shade_along(raster, axis, i - 1, across),
                                            shade_along(raster, axis, i, across)) > PM_SAME_SHADE;
    for (guint i = 0; i < length; i++)
        most = fmax(most, edges[i]);
    for (guint i = 0; i < length; i++)
        edges[i] = edges[i] <= SHORTEST_SIDE * most ? 0 : edges[i] / most;
    return edges;
}

/* Its length is 1 if all edges lie a whole number of pitches apart, and its angle tells where. */
static PmVec beat_of(const double *edges, guint length, double pitch)
{
    PmVec sum = {0, 0};
    double total = 0;
    for (guint i = 0; i < length; i++) {
        if (edges[i] > 0)
            sum = pm_advance(sum, pm_from_angle(2 * G_PI * i / pitch), edges[i]);
        total += edges[i];
    }
    return pm_scale(sum, 1 / fmax(1, total));
}

/* The widest that fits, since its halves and thirds fit too; or 0. */
static double find_pitch(const double *edges, guint length)
{
    enum { STEPS_A_SQUARE = 12 };
    double best = 0, strongest = 0.6;
    for (guint i = FEWEST * STEPS_A_SQUARE; i <= length * STEPS_A_SQUARE / SMALLEST; i++) {
        double pitch = (double)length * STEPS_A_SQUARE / i;
        double strength = pm_length(beat_of(edges, length, pitch));
        if (strength > strongest) {
            best = pitch;
            strongest = strength;
        } else if (best > 0) {
            break;
        }
    }
    return best;
}

/* How long the side of a square is that lies there. The picture's own are whole. */
static double side_at(const double *edges, guint length, double place, double pitch)
{
    double reach = INSET * pitch;
    double found = fabs(place) <= reach || fabs(place - length) <= reach;
    for (gint64 i = (gint64)fmax(0, ceil(place - reach)); i < length && (double)i <= place + reach;
         i++)
        found = fmax(found, edges[i]);
    return found;
}

/* The longest row of squares whose sides all show. It begins and ends with a long one, and so
 * leaves out a title. */
static Ruling find_ruling(const PmRaster *raster, int axis)
{
    guint width = raster->channels[0].width, height = raster->channels[0].height;
    guint length = axis == 0 ? width : height;
    g_autofree double *edges = count_edges(raster, axis, length, axis == 0 ? height : width);
    Ruling best = {.pitch = find_pitch(edges, length)};
    if (best.pitch == 0)
        return best;
    double phase = (pm_angle(beat_of(edges, length, best.pitch)) / (2 * G_PI) - 1) * best.pitch;
    for (guint i = 0, run = 0; phase + i * best.pitch < length + best.pitch; i++) {
        double side = side_at(edges, length, phase + i * best.pitch, best.pitch);
        run = side >= LONG_SIDE || (run > 0 && side > 0) ? run + 1 : 0;
        if (side >= LONG_SIDE && run > best.count + 1) {
            best.count = run - 1;
            best.first = phase + (i - best.count) * best.pitch;
        }
    }
    return best;
}

static guint pixel_of(const Ruling *ruling, double squares)
{
    return (guint)(ruling->first + squares * ruling->pitch);
}

/* The commonest colour in a square's middle. FALSE if it has others too. */
static gboolean read_square(const PmRaster *raster, const Ruling rulings[2], guint x, guint y,
                            PmShade *shade)
{
    PmShade probes[PROBES * PROBES];
    double step = (1 - 2 * INSET - 0.02) / (PROBES - 1);
    for (guint down = 0; down < PROBES; down++)
        for (guint i = 0; i < PROBES; i++)
            probes[down * PROBES + i] =
                shade_at(raster, pixel_of(&rulings[0], x + INSET + 0.01 + i * step),
                         pixel_of(&rulings[1], y + INSET + 0.01 + down * step));
    guint most = 0;
    for (guint i = 0; i < G_N_ELEMENTS(probes) && 2 * most < G_N_ELEMENTS(probes); i++) {
        /* From the very middle, where a spot is. */
        PmShade probe = probes[(i + G_N_ELEMENTS(probes) / 2) % G_N_ELEMENTS(probes)];
        guint alike = 0;
        for (guint j = 0; j < G_N_ELEMENTS(probes); j++)
            alike += pm_shades_differ_by(probe, probes[j]) <= 2 * PM_SAME_SHADE;
        if (alike > most) {
            most = alike;
            *shade = probe;
        }
    }
    return most >= MOSTLY * PROBES * PROBES;
}

/* How much ink lies between the middles of a square and the next one, of the same colour. */
static double line_between(const PmRaster *raster, const Ruling rulings[2], int axis,
                           const guint square[2], PmShade shade)
{
    guint across = pixel_of(&rulings[!axis], square[!axis] + 0.5);
    double ink = 0;
    for (guint i = pixel_of(&rulings[axis], square[axis] + 1 - INSET);
         i <= pixel_of(&rulings[axis], square[axis] + 1 + INSET); i++) {
        int difference = pm_shades_differ_by(shade, shade_along(raster, axis, i, across));
        ink += difference > PM_SAME_SHADE / 2 ? difference : 0;
    }
    return ink;
}

static void measure_lines(PmSquares *squares, const PmRaster *raster, const Ruling rulings[2])
{
    for (guint i = 0; i < squares->columns * squares->rows; i++)
        for (int axis = 0; axis < 2; axis++) {
            guint place[2] = {i % squares->columns, i / squares->columns};
            PmSquare *square = &squares->all[i];
            gboolean alike =
                place[axis] + 1 < rulings[axis].count &&
                pm_shades_differ_by(square->shade, square[axis ? squares->columns : 1].shade) <=
                    PM_SAME_SHADE;
            square->lines[axis] =
                alike ? line_between(raster, rulings, axis, place, square->shade) : -1;
        }
}

PmSquares pm_squares_find(const PmRaster *raster)
{
    Ruling rulings[2] = {find_ruling(raster, 0)};
    if (rulings[0].count >= FEWEST)
        rulings[1] = find_ruling(raster, 1);
    if (rulings[1].count < FEWEST)
        return (PmSquares){0};
    PmSquares squares = {rulings[0].count, rulings[1].count,
                         g_new0(PmSquare, (gsize)rulings[0].count * rulings[1].count),
                         pm_warp_plain(pm_vec(rulings[0].pitch, rulings[1].pitch),
                                       pm_vec(rulings[0].first, rulings[1].first))};
    guint plain = 0;
    for (guint y = 0; y < squares.rows; y++)
        for (guint x = 0; x < squares.columns; x++)
            plain += (guint)read_square(raster, rulings, x, y,
                                        &squares.all[(gsize)y * squares.columns + x].shade);
    if (plain < MOSTLY * squares.columns * squares.rows)
        pm_squares_clear(&squares);
    else
        measure_lines(&squares, raster, rulings);
    return squares;
}

void pm_squares_clear(PmSquares *squares)
{
    g_clear_pointer(&squares->all, g_free);
}
