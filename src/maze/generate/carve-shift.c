/* Origin shift: every cell but the origin points along the way to it. The origin points at a random
 * neighbour, which stops pointing and is the new origin. The maze is whole after every step. */
#include "maze/generate/carver.h"

void pm_carve_origin_shift(PmCarver *carver)
{
    const PmPassages *passages = carver->passages;
    guint origin = pm_carver_pick_cell(carver);
    g_autofree guint8 *points = pm_carver_ways_back(carver, origin);
    for (guint cell = 0; cell < passages->count && pm_carver_goes_on(carver); cell++)
        if (cell != origin && pm_passages_has(passages, cell))
            pm_carver_set(carver, cell, points[cell], TRUE);

    /* By then the walk has been to all but about one cell in a hundred. */
    guint64 steps = (guint64)carver->cells * g_bit_storage(carver->cells);
    for (guint64 step = 0; step < steps && pm_carver_goes_on(carver); step++) {
        PmNeighbour way = pm_carver_pick(carver, origin, PM_ANY_CELL);
        if (pm_layout_facing(&passages->layout, origin, way.side) != points[way.cell]) {
            pm_carver_set(carver, way.cell, points[way.cell], FALSE);
            pm_carver_set(carver, origin, way.side, TRUE);
        } else {
            pm_carver_note(carver, PM_BUILD_MOVE, way.cell, 0);
        }
        points[origin] = (guint8)way.side;
        origin = way.cell;
        carver->opened = (guint)(step / g_bit_storage(carver->cells)); /* for the progress */
    }
}
