/* Octagons and small squares, which take turns like the fields of a chessboard. The first cell is
 * an octagon. Sides go clockwise from the top. */
#include "maze/layout-private.h"

#include <glib/gi18n.h>

/* Half a square's side, and half an octagon's width. These make the octagons regular. */
#define NEAR 0.29289321881345248
#define FAR (1 - NEAR)

static const int steps[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static gboolean is_octagon(const PmLayout *layout, guint cell)
{
    return (cell % layout->columns + cell / layout->columns) % 2 == 0;
}

static PmVec upsilon_extent(const PmLayout *layout)
{
    return pm_vec(layout->columns - 1 + 2 * FAR, layout->rows - 1 + 2 * FAR);
}

static guint upsilon_neighbours(const PmLayout *layout, guint cell, guint *neighbours)
{
    int x = (int)(cell % layout->columns), y = (int)(cell / layout->columns);
    guint count = 0;
    for (guint i = 0; i < 8; i += is_octagon(layout, cell) ? 1 : 2)
        neighbours[count++] =
            pm_grid_cell_of(layout->columns, layout->rows, x + steps[i][0], y + steps[i][1]);
    return count;
}

static PmVec upsilon_centre(const PmLayout *layout, guint cell)
{
    guint x = cell % layout->columns, y = cell / layout->columns;
    return pm_vec(x + FAR, y + FAR);
}

static guint upsilon_cell_at(const PmLayout *layout, PmVec point)
{
    int left = (int)floor(point.x - FAR), top = (int)floor(point.y - FAR);
    for (int y = top; y <= top + 1; y++) {
        for (int x = left; x <= left + 1; x++) {
            double across = fabs(point.x - FAR - x), down = fabs(point.y - FAR - y);
            if ((x + y) & 1 ? fmax(across, down) <= NEAR
                            : fmax(across, down) <= FAR && across + down <= 1)
                return pm_grid_cell_of(layout->columns, layout->rows, x, y);
        }
    }
    return PM_NO_CELL;
}

static guint upsilon_side(const PmLayout *layout, guint cell, guint side, PmVec *points)
{
    static const PmVec octagon[] = {{-NEAR, -FAR}, {NEAR, -FAR}, {FAR, -NEAR}, {FAR, NEAR},
                                    {NEAR, FAR},   {-NEAR, FAR}, {-FAR, NEAR}, {-FAR, -NEAR}};
    static const PmVec square[] = {{-NEAR, -NEAR}, {NEAR, -NEAR}, {NEAR, NEAR}, {-NEAR, NEAR}};
    for (guint i = 0; i < 2; i++)
        points[i] =
            pm_add(upsilon_centre(layout, cell),
                   is_octagon(layout, cell) ? octagon[(side + i) % 8] : square[(side + i) % 4]);
    return 2;
}

const PmGridShape pm_upsilon_grid = {
    .key = "upsilon",
    .label = NC_("grid", "Octagons"),
    .count = pm_grid_count_one_a_column,
    .extent = upsilon_extent,
    .neighbours = upsilon_neighbours,
    .centre = upsilon_centre,
    .cell_at = upsilon_cell_at,
    .side = upsilon_side,
};
