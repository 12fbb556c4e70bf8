/* Caverns joined by narrow ways. Cells start as rock or air by chance, and then do as most cells
 * near them do. The rock that no way needs is left out of the maze. */
#include "maze/generate/carver.h"

enum { ROCK_PERCENT = 52, ROUNDS = 2 };

static guint8 *grow_rock(PmCarver *carver)
{
    const PmPassages *passages = carver->passages;
    g_autofree guint8 *rock = g_new(guint8, passages->count);
    for (guint cell = 0; cell < passages->count; cell++)
        rock[cell] = pm_random_below(&carver->random, 100) < ROCK_PERCENT;
    for (int round = 0; round < ROUNDS; round++) {
        g_autofree guint8 *before = g_memdup2(rock, passages->count);
        for (guint cell = 0; cell < passages->count && pm_carver_goes_on(carver); cell++) {
            guint neighbours[PM_MOST_SIDES], votes = before[cell];
            guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
            for (guint side = 0; side < sides; side++)
                votes +=
                    before[pm_passages_has(passages, neighbours[side]) ? neighbours[side] : cell];
            rock[cell] = 2 * votes == sides + 1 ? before[cell] : 2 * votes > sides + 1;
        }
    }
    rock[passages->start] = rock[passages->goal] = FALSE;
    return g_steal_pointer(&rock);
}

static void open_caverns(PmCarver *carver, const guint8 *rock)
{
    const PmPassages *passages = carver->passages;
    for (guint cell = 0; cell < passages->count && pm_carver_goes_on(carver); cell++) {
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
        for (guint side = 0; side < sides && !rock[cell]; side++)
            if (neighbours[side] < cell && !rock[neighbours[side]])
                pm_carver_set(carver, cell, side, TRUE);
    }
}

/* Fills in the ways through rock that lead nowhere. */
static void fill_dead_ends(PmCarver *carver, const guint8 *rock)
{
    const PmPassages *passages = carver->passages;
    for (guint first = 0; first < passages->count && pm_carver_goes_on(carver); first++)
        for (guint cell = first; rock[cell] && __builtin_popcount(passages->open[cell]) == 1;)
            cell =
                pm_carver_set(carver, cell, (guint)g_bit_nth_lsf(passages->open[cell], -1), FALSE);
}

void pm_carve_cave(PmCarver *carver)
{
    g_autofree guint8 *rock = grow_rock(carver);
    open_caverns(carver, rock);
    pm_carve_kruskal(carver);
    fill_dead_ends(carver, rock);
    pm_carver_drop_closed_cells(carver);
}
