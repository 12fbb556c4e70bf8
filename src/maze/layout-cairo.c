/* The Cairo tiling. Each square of a lattice holds two pentagons that stand base to base, and whose
 * tips reach a quarter of the way into the next squares. In the first square they point up and
 * down, in its neighbours left and right, and so on in turn. */
#include "maze/layout-private.h"

#include <glib/gi18n.h>

#define MARGIN 0.25

/* Clockwise round a pentagon that points up. */
enum { LEFT_WALL, LEFT_ROOF, RIGHT_ROOF, RIGHT_WALL, BASE, SIDES };

typedef struct {
    int x, y;  /* its square */
    PmVec tip; /* the direction in which it points */
} Pentagon;

static Pentagon pentagon_of(const PmLayout *layout, guint cell)
{
    int x = (int)(cell / 2 % layout->columns), y = (int)(cell / 2 / layout->columns);
    double sign = cell % 2 ? 1 : -1;
    return (Pentagon){x, y, (x + y) % 2 ? pm_vec(sign, 0) : pm_vec(0, sign)};
}

/* The pentagon that points to `tip`, in the square one `step` from that of `from`. */
static guint cell_beside(const PmLayout *layout, Pentagon from, PmVec step, PmVec tip)
{
    guint square =
        pm_grid_cell_of(layout->columns, layout->rows, from.x + (int)step.x, from.y + (int)step.y);
    return square == PM_NO_CELL ? PM_NO_CELL : 2 * square + (tip.x + tip.y > 0);
}

/* From the middle of its base. */
static PmVec point_of(Pentagon pentagon, double right, double forward)
{
    PmVec base = pm_vec(pentagon.x + 0.5 + MARGIN, pentagon.y + 0.5 + MARGIN);
    return pm_advance(pm_advance(base, pentagon.tip, forward), pm_perpendicular(pentagon.tip),
                      right);
}

static guint cairo_count(const PmLayout *layout)
{
    return 2 * layout->columns * layout->rows;
}

static PmVec cairo_extent(const PmLayout *layout)
{
    return pm_vec(layout->columns + 2 * MARGIN, layout->rows + 2 * MARGIN);
}

static guint cairo_neighbours(const PmLayout *layout, guint cell, guint *neighbours)
{
    Pentagon pentagon = pentagon_of(layout, cell);
    PmVec right = pm_perpendicular(pentagon.tip), left = pm_scale(right, -1);
    neighbours[LEFT_WALL] = cell_beside(layout, pentagon, left, right);
    neighbours[LEFT_ROOF] = cell_beside(layout, pentagon, pentagon.tip, left);
    neighbours[RIGHT_ROOF] = cell_beside(layout, pentagon, pentagon.tip, right);
    neighbours[RIGHT_WALL] = cell_beside(layout, pentagon, right, left);
    neighbours[BASE] = cell ^ 1;
    return SIDES;
}

static guint cairo_facing(guint cell, guint side)
{
    static const guint facing[SIDES] = {LEFT_ROOF, LEFT_WALL, RIGHT_WALL, RIGHT_ROOF, BASE};
    return facing[side];
}

static PmVec cairo_centre(const PmLayout *layout, guint cell)
{
    return point_of(pentagon_of(layout, cell), 0, 0.35);
}

static guint cairo_cell_at(const PmLayout *layout, PmVec point)
{
    int x = (int)floor(point.x - MARGIN), y = (int)floor(point.y - MARGIN);
    PmVec offset = pm_vec(point.x - MARGIN - x - 0.5, point.y - MARGIN - y - 0.5);
    PmVec axis = (x + y) & 1 ? pm_vec(1, 0) : pm_vec(0, 1), flank = pm_vec(axis.y, axis.x);
    double forward = pm_dot(offset, axis), aside = pm_dot(offset, flank);
    Pentagon square = {x, y};
    if (fabs(aside) <= 0.25 + fabs(forward) / 2)
        return cell_beside(layout, square, pm_vec(0, 0), pm_scale(axis, forward));
    PmVec step = pm_scale(flank, aside > 0 ? 1 : -1);
    return cell_beside(layout, square, step, pm_scale(step, -1));
}

static guint cairo_side(const PmLayout *layout, guint cell, guint side, PmVec *points)
{
    static const PmVec corners[SIDES] = {{-0.25, 0}, {-0.5, 0.5}, {0, 0.75}, {0.5, 0.5}, {0.25, 0}};
    for (guint i = 0; i < 2; i++) {
        PmVec corner = corners[(side + i) % SIDES];
        points[i] = point_of(pentagon_of(layout, cell), corner.x, corner.y);
    }
    return 2;
}

/* Two straight lines cross at each corner of the lattice, one steep and one shallow. */
static guint cairo_line(const PmLayout *layout, guint cell, guint side)
{
    if (side == BASE)
        return PM_NO_CELL;
    PmVec ends[2];
    cairo_side(layout, cell, side, ends);
    PmVec crossing = ends[side == LEFT_WALL || side == RIGHT_ROOF];
    gboolean steep = fabs(ends[0].y - ends[1].y) > fabs(ends[0].x - ends[1].x);
    return 2 * ((guint)crossing.y * (layout->columns + 1) + (guint)crossing.x) + steep;
}

const PmGridShape pm_cairo_grid = {
    .key = "cairo",
    .label = NC_("grid", "Pentagons"),
    .count = cairo_count,
    .extent = cairo_extent,
    .neighbours = cairo_neighbours,
    .facing = cairo_facing,
    .centre = cairo_centre,
    .cell_at = cairo_cell_at,
    .side = cairo_side,
    .line = cairo_line,
};
