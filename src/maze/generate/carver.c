#include "maze/generate/carver.h"

PmNeighbour pm_carver_pick(PmCarver *carver, guint cell, PmCellFilter filter)
{
    const PmPassages *passages = carver->passages;
    guint neighbours[PM_MOST_SIDES], count = 0;
    PmNeighbour ways[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
    for (guint side = 0; side < sides; side++) {
        guint beyond = neighbours[side];
        if (pm_passages_has(passages, beyond) &&
            filter & (passages->open[beyond] ? PM_VISITED : PM_UNVISITED))
            ways[count++] = (PmNeighbour){side, beyond};
    }
    return count > 0 ? ways[pm_random_below(&carver->random, count)] : (PmNeighbour){0, PM_NO_CELL};
}

guint pm_carver_pick_cell(PmCarver *carver)
{
    for (;;) {
        guint cell = pm_random_below(&carver->random, carver->passages->count);
        if (pm_passages_has(carver->passages, cell))
            return cell;
    }
}

guint pm_carver_set(PmCarver *carver, guint cell, guint side, gboolean open)
{
    PmPassages *passages = carver->passages;
    guint beyond = pm_passages_set(passages, cell, side, open);
    if (pm_passages_has(passages, cell) && pm_passages_has(passages, beyond)) {
        carver->opened++;
        pm_carver_note(carver, open ? PM_BUILD_OPEN : PM_BUILD_CLOSE, cell, side);
    } else {
        pm_passages_set(passages, cell, side, FALSE);
    }
    return beyond;
}
