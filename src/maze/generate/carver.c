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

guint pm_carver_side_to(const PmCarver *carver, guint cell, guint beyond)
{
    guint neighbours[PM_MOST_SIDES];
    guint side = pm_layout_neighbours(&carver->passages->layout, cell, neighbours) - 1;
    while (side > 0 && neighbours[side] != beyond)
        side--;
    return side;
}

guint8 *pm_carver_ways_back(PmCarver *carver, guint root)
{
    const PmPassages *passages = carver->passages;
    guint8 *back = memset(g_malloc(passages->count), PM_MOST_SIDES, passages->count);
    g_autofree guint *queue = g_new(guint, carver->cells);
    queue[0] = root;
    for (guint i = 0, length = 1; i < length && pm_carver_goes_on(carver); i++) {
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, queue[i], neighbours);
        for (guint side = 0; side < sides; side++) {
            guint cell = neighbours[side];
            if (pm_passages_has(passages, cell) && cell != root && back[cell] == PM_MOST_SIDES) {
                back[cell] = (guint8)pm_layout_facing(&passages->layout, queue[i], side);
                queue[length++] = cell;
            }
        }
    }
    return back;
}

void pm_carver_drop_closed_cells(PmCarver *carver)
{
    PmPassages *passages = carver->passages;
    for (guint cell = 0; cell < passages->count; cell++) {
        if (passages->open[cell] || cell == passages->start || !pm_passages_has(passages, cell))
            continue;
        if (!passages->outside)
            passages->outside = g_new0(guint8, passages->count);
        passages->outside[cell] = TRUE;
        carver->cells--;
    }
}
