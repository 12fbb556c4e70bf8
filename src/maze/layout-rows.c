/* The grids whose cells lie in rows: squares, hexagons and triangles. */
#include "maze/layout-private.h"

#include <glib/gi18n.h>

static PmVec square_extent(const PmLayout *layout)
{
    return pm_vec(layout->columns, layout->rows);
}

static guint square_neighbours(const PmLayout *layout, guint cell, guint *neighbours)
{
    guint x = cell % layout->columns, y = cell / layout->columns;
    neighbours[PM_NORTH] = y > 0 ? cell - layout->columns : PM_NO_CELL;
    neighbours[PM_EAST] = x + 1 < layout->columns ? cell + 1 : PM_NO_CELL;
    neighbours[PM_SOUTH] = y + 1 < layout->rows ? cell + layout->columns : PM_NO_CELL;
    neighbours[PM_WEST] = x > 0 ? cell - 1 : PM_NO_CELL;
    return 4;
}

static guint square_facing(guint cell, guint side)
{
    return (side + 2) % 4;
}

static PmVec square_centre(const PmLayout *layout, guint cell)
{
    guint x = cell % layout->columns, y = cell / layout->columns;
    return pm_vec(x + 0.5, y + 0.5);
}

static guint square_cell_at(const PmLayout *layout, PmVec point)
{
    return pm_grid_cell_of(layout->columns, layout->rows, (int)point.x, (int)point.y);
}

static guint square_side(const PmLayout *layout, guint cell, guint side, PmVec *points)
{
    static const PmVec corners[] = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    for (guint i = 0; i < 2; i++)
        points[i] = pm_add(square_centre(layout, cell), corners[(side + i) % 4]);
    return 2;
}

static guint square_line(const PmLayout *layout, guint cell, guint side)
{
    if (side == PM_NORTH || side == PM_SOUTH)
        return 2 * (cell / layout->columns + (side == PM_SOUTH));
    return 2 * (cell % layout->columns + (side == PM_EAST)) + 1;
}

const PmGridShape pm_square_grid = {
    "square",      NC_("grid", "Squares"), pm_grid_count_one_a_column,
    square_extent, square_neighbours,      square_facing,
    square_centre, square_cell_at,         square_side,
    square_line,
};

/* A hexagon's sides go clockwise from its top. Its corners lie on a lattice of this pitch. */
#define HEX_PITCH (PM_ROOT_3_HALF / 3)

static PmVec hex_extent(const PmLayout *layout)
{
    return pm_vec((3 * layout->columns + 1) * HEX_PITCH,
                  layout->rows + (layout->columns > 1 ? 0.5 : 0));
}

static guint hex_neighbours(const PmLayout *layout, guint cell, guint *neighbours)
{
    static const int steps[6][2] = {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}};
    int x = (int)(cell % layout->columns), y = (int)(cell / layout->columns);
    for (guint i = 0; i < 6; i++)
        neighbours[i] = pm_grid_cell_of(layout->columns, layout->rows, x + steps[i][0],
                                        y + steps[i][1] + (steps[i][0] ? x % 2 : 0));
    return 6;
}

static guint hex_facing(guint cell, guint side)
{
    return (side + 3) % 6;
}

static PmVec hex_point(int x, int y, int right, int down)
{
    return pm_vec((3 * x + 2 + right) * HEX_PITCH, (2 * y + 1 + (x & 1) + down) * 0.5);
}

static PmVec hex_centre(const PmLayout *layout, guint cell)
{
    return hex_point((int)(cell % layout->columns), (int)(cell / layout->columns), 0, 0);
}

static guint hex_cell_at(const PmLayout *layout, PmVec point)
{
    int right = (int)(point.x / PM_ROOT_3_HALF);
    double nearest = INFINITY;
    guint cell = PM_NO_CELL;
    for (int x = right - 1; x <= right; x++) {
        int y = (int)floor(point.y - (x & 1) * 0.5);
        double distance = pm_distance(point, hex_point(x, y, 0, 0));
        if (distance < nearest) {
            nearest = distance;
            cell = pm_grid_cell_of(layout->columns, layout->rows, x, y);
        }
    }
    return cell;
}

static guint hex_side(const PmLayout *layout, guint cell, guint side, PmVec *points)
{
    static const int corners[6][2] = {{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}};
    for (guint i = 0; i < 2; i++) {
        const int *corner = corners[(side + i) % 6];
        points[i] = hex_point((int)(cell % layout->columns), (int)(cell / layout->columns),
                              corner[0], corner[1]);
    }
    return 2;
}

const PmGridShape pm_hex_grid = {
    "hex",
    NC_("grid", "Hexagons"),
    pm_grid_count_one_a_column,
    hex_extent,
    hex_neighbours,
    hex_facing,
    hex_centre,
    hex_cell_at,
    hex_side,
    NULL,
};

/* A triangle that points down is one that points up, turned half round, so two neighbours have the
 * same number for the side between them. The first triangle points down. */
enum { FALLING, LEVEL, RISING };

typedef struct {
    int x, y;
    int up; /* 1, or −1 when it points down */
} Triangle;

static Triangle triangle_of(const PmLayout *layout, guint cell)
{
    int x = (int)(cell % (2 * layout->columns)), y = (int)(cell / (2 * layout->columns));
    return (Triangle){x, y, (x + y) % 2 ? 1 : -1};
}

static guint triangle_count(const PmLayout *layout)
{
    return 2 * layout->columns * layout->rows;
}

static PmVec triangle_extent(const PmLayout *layout)
{
    return pm_vec(layout->columns + 0.5, layout->rows * PM_ROOT_3_HALF);
}

static guint triangle_neighbours(const PmLayout *layout, guint cell, guint *neighbours)
{
    Triangle t = triangle_of(layout, cell);
    neighbours[FALLING] = pm_grid_cell_of(2 * layout->columns, layout->rows, t.x + t.up, t.y);
    neighbours[LEVEL] = pm_grid_cell_of(2 * layout->columns, layout->rows, t.x, t.y + t.up);
    neighbours[RISING] = pm_grid_cell_of(2 * layout->columns, layout->rows, t.x - t.up, t.y);
    return 3;
}

static guint triangle_facing(guint cell, guint side)
{
    return side;
}

static PmVec triangle_centre(const PmLayout *layout, guint cell)
{
    Triangle t = triangle_of(layout, cell);
    return pm_vec((t.x + 1) * 0.5, (t.y + 0.5 + t.up / 6.0) * PM_ROOT_3_HALF);
}

static guint triangle_cell_at(const PmLayout *layout, PmVec point)
{
    double down = point.y / PM_ROOT_3_HALF;
    int y = (int)down, x = (int)(2 * point.x);
    /* One slanting side crosses this strip, with triangle x to its right. */
    double side = (x + y) % 2 ? 1 - (down - y) : down - y;
    return pm_grid_cell_of(2 * layout->columns, layout->rows, 2 * point.x - x < side ? x - 1 : x,
                           y);
}

static guint triangle_side(const PmLayout *layout, guint cell, guint side, PmVec *points)
{
    static const int corners[3][2] = {{0, -1}, {1, 1}, {-1, 1}};
    Triangle t = triangle_of(layout, cell);
    for (guint i = 0; i < 2; i++) {
        const int *corner = corners[(side + i) % 3];
        points[i] = pm_vec((t.x + 1 + t.up * corner[0]) * 0.5,
                           (t.y + (t.up * corner[1] > 0)) * PM_ROOT_3_HALF);
    }
    return 2;
}

static guint triangle_line(const PmLayout *layout, guint cell, guint side)
{
    Triangle t = triangle_of(layout, cell);
    const int lines[] = {
        [FALLING] = t.x + (t.up > 0) - t.y + (int)layout->rows,
        [LEVEL] = t.y + (t.up > 0),
        [RISING] = t.x + (t.up < 0) + t.y,
    };
    return 3 * (guint)lines[side] + side;
}

const PmGridShape pm_triangle_grid = {
    "triangle",      NC_("grid", "Triangles"), triangle_count,
    triangle_extent, triangle_neighbours,      triangle_facing,
    triangle_centre, triangle_cell_at,         triangle_side,
    triangle_line,
};
