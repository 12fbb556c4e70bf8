/* The algorithms that walk from cell to cell. */
#include "maze/generate/carver.h"

static guint beyond(const PmPassages *passages, guint cell, guint side)
{
    guint neighbours[PM_MOST_SIDES];
    pm_layout_neighbours(&passages->layout, cell, neighbours);
    return neighbours[side];
}

/* The same maze as the general backtracker gives, several times as fast. The side that leads back
 * waits in the upper half of the cell's own byte, and nothing branches on the choice of a way. */
static void backtrack_squares(PmCarver *carver, guint root)
{
    /* For each set of sides, how many they are and their numbers, two bits each. */
    static const guint8 counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    static const guint8 members[16] = {0, 0, 1, 4, 2, 8, 9, 36, 3, 12, 13, 52, 14, 56, 57, 228};
    static const int across[] = {0, 1, 0, -1};
    const gssize columns = carver->passages->layout.columns;
    const gssize strides[] = {-columns, 1, columns, -1};
    guint8 *const first = carver->passages->open;
    const guint8 *const second_row = first + columns;
    const guint8 *const last_row = first + carver->passages->count - columns;
    PmCarver local = *carver; /* stays in registers, as no store to a cell can alias it */

    guint8 *cell = first + root;
    for (gssize x = root % columns; pm_carver_goes_on(&local);) {
        *cell |= 0x80; /* so that at the border, where a cell stands in for none, it is visited */
        guint ways = (guint)!cell[cell >= second_row ? -columns : 0] << PM_NORTH |
                     (guint)!cell[x + 1 < columns] << PM_EAST |
                     (guint)!cell[cell < last_row ? columns : 0] << PM_SOUTH |
                     (guint)!cell[-(x > 0)] << PM_WEST;
        guint side;
        if (ways) {
            side = members[ways] >> 2 * pm_random_below(&local.random, counts[ways]) & 3;
            *cell |= 1 << side;
            cell[strides[side]] = (side ^ 2) << 4 | 1 << (side ^ 2);
            local.opened++;
        } else {
            side = *cell >> 4 & 3;
            *cell &= 15;
            if (cell == first + root)
                break;
        }
        cell += strides[side];
        x += across[side];
    }
    *carver = local;
}

void pm_carve_backtracker(PmCarver *carver)
{
    PmPassages *passages = carver->passages;
    guint root = pm_carver_pick_cell(carver);
    if (passages->layout.kind == PM_GRID_SQUARE && !passages->outside && !carver->steps) {
        backtrack_squares(carver, root);
        return;
    }
    g_autofree guint8 *back = g_new0(guint8, passages->count);
    pm_carver_note(carver, PM_BUILD_MARK, root, 0);
    for (guint cell = root; pm_carver_goes_on(carver);) {
        PmNeighbour way = pm_carver_pick(carver, cell, PM_UNVISITED);
        if (way.cell != PM_NO_CELL) {
            back[way.cell] = pm_layout_facing(&passages->layout, cell, way.side);
            cell = pm_carver_set(carver, cell, way.side, TRUE);
            pm_carver_note(carver, PM_BUILD_MARK, cell, 0);
            continue;
        }
        pm_carver_note(carver, PM_BUILD_RETREAT, cell, 0);
        if (cell == root)
            break;
        cell = beyond(passages, cell, back[cell]);
    }
}

static void dig_until_stuck(PmCarver *carver, guint cell)
{
    while (pm_carver_goes_on(carver)) {
        PmNeighbour way = pm_carver_pick(carver, cell, PM_UNVISITED);
        if (way.cell == PM_NO_CELL)
            return;
        cell = pm_carver_set(carver, cell, way.side, TRUE);
    }
}

/* A hunt goes on from where the last one ended, down the grid and back up. Starting each from the
 * top would take quadratic time. */
void pm_carve_hunt_and_kill(PmCarver *carver)
{
    const PmPassages *passages = carver->passages;
    dig_until_stuck(carver, pm_carver_pick_cell(carver));
    for (gboolean down = TRUE; carver->opened + 1 < carver->cells; down = !down) {
        for (guint i = 0; i < passages->count; i++) {
            guint cell = down ? i : passages->count - 1 - i;
            if (!pm_carver_goes_on(carver))
                return;
            if (passages->open[cell] || !pm_passages_has(passages, cell))
                continue;
            PmNeighbour way = pm_carver_pick(carver, cell, PM_VISITED);
            if (way.cell == PM_NO_CELL)
                continue;
            pm_carver_set(carver, way.cell, pm_layout_facing(&passages->layout, cell, way.side),
                          TRUE);
            dig_until_stuck(carver, cell);
        }
    }
}

void pm_carve_aldous_broder(PmCarver *carver)
{
    guint cell = pm_carver_pick_cell(carver);
    while (carver->opened + 1 < carver->cells && pm_carver_goes_on(carver)) {
        PmNeighbour way = pm_carver_pick(carver, cell, PM_ANY_CELL);
        if (carver->passages->open[way.cell])
            pm_carver_note(carver, PM_BUILD_MOVE, way.cell, 0);
        else
            pm_carver_set(carver, cell, way.side, TRUE);
        cell = way.cell;
    }
}

/* In Wilson's algorithm a cell is free, in the tree, or on the trial path, which leaves it by the
 * side that is added to ON_PATH. */
enum { FREE, IN_TREE, ON_PATH };

static void erase_loop(PmCarver *carver, guint8 *states, guint knot)
{
    const PmPassages *passages = carver->passages;
    for (guint cell = beyond(passages, knot, states[knot] - ON_PATH); cell != knot;) {
        guint next = beyond(passages, cell, states[cell] - ON_PATH);
        states[cell] = FREE;
        pm_carver_note(carver, PM_BUILD_UNMARK, cell, 0);
        cell = next;
    }
}

void pm_carve_wilson(PmCarver *carver)
{
    const PmPassages *passages = carver->passages;
    g_autofree guint8 *states = g_new0(guint8, passages->count);
    states[pm_carver_pick_cell(carver)] = IN_TREE;
    for (guint first = 0; first < passages->count; first++) {
        if (!pm_passages_has(passages, first))
            continue;
        for (guint cell = first; states[cell] != IN_TREE;) {
            if (!pm_carver_goes_on(carver))
                return;
            if (states[cell] != FREE)
                erase_loop(carver, states, cell);
            pm_carver_note(carver, PM_BUILD_MARK, cell, 0);
            pm_carver_note(carver, PM_BUILD_MOVE, cell, 0);
            PmNeighbour way = pm_carver_pick(carver, cell, PM_ANY_CELL);
            states[cell] = ON_PATH + way.side;
            cell = way.cell;
        }
        for (guint cell = first; states[cell] != IN_TREE;) {
            guint side = states[cell] - ON_PATH;
            states[cell] = IN_TREE;
            pm_carver_note(carver, PM_BUILD_UNMARK, cell, 0);
            cell = pm_carver_set(carver, cell, side, TRUE);
        }
    }
}
