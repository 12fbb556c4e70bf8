/* The grid of rings. Ring 0 is the round cell in the middle and ring 1 has eight cells. The number
 * doubles whenever the radius has, which keeps cells nearly square. They count clockwise from the
 * top. */
#include "maze/layout-private.h"

#include <glib/gi18n.h>

enum { FIRST_RING_CELLS = 8 };
/* A cell with two cells beyond it has a second outward side. The middle has only outward sides. */
enum { CLOCKWISE, INWARD, ANTICLOCKWISE, OUTWARD };

typedef struct {
    guint ring, place;
} Spot;

/* The middle counts as eight slices here, one for each of its sides. */
static guint cells_in(guint ring)
{
    return (guint)FIRST_RING_CELLS << (g_bit_storage(MAX(ring, 1)) - 1);
}

static guint first_of(guint ring)
{
    if (ring == 0)
        return 0;
    guint doubled_at = cells_in(ring) / FIRST_RING_CELLS;
    return 1 + FIRST_RING_CELLS * ((doubled_at * doubled_at - 1) / 3) +
           (ring - doubled_at) * cells_in(ring);
}

static Spot spot_of(guint cell)
{
    if (cell == 0)
        return (Spot){0, 0};
    guint doublings = (g_bit_storage((cell - 1) / FIRST_RING_CELLS * 3 + 1) - 1) / 2;
    guint ring = 1U << doublings, offset = cell - first_of(ring);
    return (Spot){ring + offset / cells_in(ring), offset % cells_in(ring)};
}

static guint outward_sides(const PmLayout *layout, guint ring)
{
    return ring + 1 < layout->columns ? cells_in(ring + 1) / cells_in(ring) : 1;
}

static guint circle_count(const PmLayout *layout)
{
    return first_of(layout->columns);
}

static PmVec circle_extent(const PmLayout *layout)
{
    return pm_vec(2 * layout->columns, 2 * layout->columns);
}

static guint circle_neighbours(const PmLayout *layout, guint cell, guint *neighbours)
{
    if (cell == 0) {
        for (guint i = 0; i < FIRST_RING_CELLS; i++)
            neighbours[i] = layout->columns > 1 ? 1 + i : PM_NO_CELL;
        return FIRST_RING_CELLS;
    }
    Spot spot = spot_of(cell);
    guint around = cells_in(spot.ring), first = cell - spot.place;
    neighbours[CLOCKWISE] = first + (spot.place + 1) % around;
    neighbours[ANTICLOCKWISE] = first + (spot.place + around - 1) % around;
    neighbours[INWARD] =
        spot.ring == 1 ? 0
                       : first_of(spot.ring - 1) + spot.place / (around / cells_in(spot.ring - 1));
    guint outward = outward_sides(layout, spot.ring);
    for (guint i = 0; i < outward; i++)
        neighbours[OUTWARD + i] = spot.ring + 1 < layout->columns
                                      ? first + around + spot.place * outward + i
                                      : PM_NO_CELL;
    return OUTWARD + outward;
}

static guint circle_facing(guint cell, guint side)
{
    if (cell == 0 || side >= OUTWARD)
        return INWARD;
    if (side != INWARD)
        return side == CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
    Spot spot = spot_of(cell);
    if (spot.ring == 1)
        return spot.place;
    return OUTWARD + spot.place % (cells_in(spot.ring) / cells_in(spot.ring - 1));
}

static PmVec point_at(const PmLayout *layout, double radius, double turns)
{
    double angle = 2 * G_PI * turns;
    return pm_vec(layout->columns + radius * sin(angle), layout->columns - radius * cos(angle));
}

static PmVec circle_centre(const PmLayout *layout, guint cell)
{
    Spot spot = spot_of(cell);
    return point_at(layout, cell ? spot.ring + 0.5 : 0, (spot.place + 0.5) / cells_in(spot.ring));
}

static guint circle_cell_at(const PmLayout *layout, PmVec point)
{
    PmVec offset = pm_sub(point, point_at(layout, 0, 0));
    guint ring = (guint)pm_length(offset);
    if (ring == 0 || ring >= layout->columns)
        return ring == 0 ? 0 : PM_NO_CELL;
    double turns = 1 + atan2(offset.x, -offset.y) / (2 * G_PI);
    return first_of(ring) + (guint)(turns * cells_in(ring)) % cells_in(ring);
}

/* Enough chords that none strays from the circle by more than a two-hundredth of a cell. */
static guint trace_arc(const PmLayout *layout, guint radius, double from, double to, guint slices,
                       PmVec *points)
{
    guint in_a_circle = radius < 3 ? 64 : radius < 12 ? 128 : 256;
    guint chords = MAX(1, in_a_circle / slices);
    for (guint i = 0; i <= chords; i++)
        points[i] = point_at(layout, radius, (from + (to - from) * i / chords) / slices);
    return chords + 1;
}

static guint circle_side(const PmLayout *layout, guint cell, guint side, PmVec *points)
{
    if (cell == 0)
        return trace_arc(layout, 1, side, side + 1, FIRST_RING_CELLS, points);
    Spot spot = spot_of(cell);
    guint around = cells_in(spot.ring);
    if (side == INWARD)
        return trace_arc(layout, spot.ring, spot.place + 1, spot.place, around, points);
    if (side >= OUTWARD) {
        guint outward = outward_sides(layout, spot.ring);
        guint slice = spot.place * outward + side - OUTWARD;
        return trace_arc(layout, spot.ring + 1, slice, slice + 1, around * outward, points);
    }
    guint clockwise = side == CLOCKWISE;
    double turns = (double)(spot.place + clockwise) / around;
    points[clockwise] = point_at(layout, spot.ring, turns);
    points[!clockwise] = point_at(layout, spot.ring + 1, turns);
    return 2;
}

static guint circle_line(const PmLayout *layout, guint cell, guint side)
{
    if (cell == 0 || side == INWARD || side >= OUTWARD)
        return PM_NO_CELL;
    Spot spot = spot_of(cell);
    guint around = cells_in(spot.ring);
    return (spot.place + (side == CLOCKWISE)) % around * (cells_in(layout->columns) / around);
}

const PmGridShape pm_circle_grid = {
    "circle",      NC_("grid", "Rings"), circle_count,   circle_extent, circle_neighbours,
    circle_facing, circle_centre,        circle_cell_at, circle_side,   circle_line,
};
