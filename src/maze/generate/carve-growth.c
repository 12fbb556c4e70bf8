/* The algorithms that grow in many places at once. */
#include "maze/generate/carver.h"

static void keep(PmCarver *carver, GArray *cells, guint cell)
{
    g_array_append_val(cells, cell);
    pm_carver_note(carver, PM_BUILD_MARK, cell, 0);
}

static void widen_frontier(PmCarver *carver, GArray *frontier, guint8 *met, guint cell)
{
    guint neighbours[PM_MOST_SIDES];
    guint sides = pm_layout_neighbours(&carver->passages->layout, cell, neighbours);
    for (guint side = 0; side < sides; side++) {
        if (pm_passages_has(carver->passages, neighbours[side]) && !met[neighbours[side]]) {
            met[neighbours[side]] = TRUE;
            keep(carver, frontier, neighbours[side]);
        }
    }
}

void pm_carve_prim(PmCarver *carver)
{
    const PmPassages *passages = carver->passages;
    g_autofree guint8 *met = g_new0(guint8, passages->count);
    g_autoptr(GArray) frontier = g_array_new(FALSE, FALSE, sizeof(guint));
    /* The tree starts as one passage, since a cell counts as visited by its open sides. */
    guint root = pm_carver_pick_cell(carver);
    guint second =
        pm_carver_set(carver, root, pm_carver_pick(carver, root, PM_ANY_CELL).side, TRUE);
    met[root] = met[second] = TRUE;
    widen_frontier(carver, frontier, met, root);
    widen_frontier(carver, frontier, met, second);
    while (frontier->len > 0 && pm_carver_goes_on(carver)) {
        guint number = pm_random_below(&carver->random, frontier->len);
        guint cell = g_array_index(frontier, guint, number);
        g_array_remove_index_fast(frontier, number);
        PmNeighbour way = pm_carver_pick(carver, cell, PM_VISITED);
        pm_carver_set(carver, way.cell, pm_layout_facing(&passages->layout, cell, way.side), TRUE);
        pm_carver_note(carver, PM_BUILD_UNMARK, cell, 0);
        widen_frontier(carver, frontier, met, cell);
    }
}

/* Grows from the newest cell three times in four, and else from any. */
void pm_carve_growing_tree(PmCarver *carver)
{
    g_autoptr(GArray) active = g_array_new(FALSE, FALSE, sizeof(guint));
    keep(carver, active, pm_carver_pick_cell(carver));
    while (active->len > 0 && pm_carver_goes_on(carver)) {
        guint number = pm_random_below(&carver->random, 4) > 0
                           ? active->len - 1
                           : pm_random_below(&carver->random, active->len);
        guint cell = g_array_index(active, guint, number);
        PmNeighbour way = pm_carver_pick(carver, cell, PM_UNVISITED);
        if (way.cell != PM_NO_CELL) {
            keep(carver, active, pm_carver_set(carver, cell, way.side, TRUE));
        } else {
            g_array_remove_index_fast(active, number);
            pm_carver_note(carver, PM_BUILD_RETREAT, cell, 0);
        }
    }
}

/* Lists each closed inner side as cell × PM_MOST_SIDES + side, and joins the cells of open ones. */
static GArray *list_closed_sides(PmCarver *carver, guint *parents)
{
    const PmPassages *passages = carver->passages;
    GArray *closed = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint cell = 0; cell < passages->count && pm_carver_goes_on(carver); cell++) {
        parents[cell] = cell;
        if (!pm_passages_has(passages, cell))
            continue;
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
        for (guint side = 0; side < sides; side++) {
            if (neighbours[side] > cell || !pm_passages_has(passages, neighbours[side]))
                continue;
            if (pm_passages_is_open(passages, cell, side))
                pm_set_join(parents, cell, neighbours[side]);
            else
                g_array_append_vals(closed, &(guint){cell * PM_MOST_SIDES + side}, 1);
        }
    }
    return closed;
}

enum { LOOK_AHEAD = 16 };

/* Shuffled sides would miss the cache one by one. Asks early for a cell and the one above it. */
G_ALWAYS_INLINE static inline void prefetch(const PmPassages *passages, const guint *parents,
                                            guint cell)
{
    guint above = cell - MIN(cell, passages->layout.columns);
    __builtin_prefetch(&parents[cell]);
    __builtin_prefetch(&parents[above]);
    __builtin_prefetch(&passages->open[cell]);
    __builtin_prefetch(&passages->open[above]);
}

static void shuffle(PmCarver *carver, guint *sides, guint count)
{
    /* A copy of the generator runs ahead, to tell which places will be drawn. */
    PmRandom scout = carver->random;
    for (int i = 0; i < LOOK_AHEAD; i++)
        pm_random_next(&scout);
    for (guint left = count; left > 1 && pm_carver_goes_on(carver); left--) {
        if (left > LOOK_AHEAD)
            __builtin_prefetch(&sides[pm_random_below(&scout, left - LOOK_AHEAD)]);
        guint number = pm_random_below(&carver->random, left), drawn = sides[number];
        sides[number] = sides[left - 1];
        sides[left - 1] = drawn;
    }
}

void pm_carve_kruskal(PmCarver *carver)
{
    g_autofree guint *parents = g_new0(guint, carver->passages->count);
    g_autoptr(GArray) closed = list_closed_sides(carver, parents);
    guint *sides = (guint *)closed->data;
    shuffle(carver, sides, closed->len);
    for (guint i = 0; i < closed->len && pm_carver_goes_on(carver); i++) {
        prefetch(carver->passages, parents,
                 sides[MIN(i + LOOK_AHEAD, closed->len - 1)] / PM_MOST_SIDES);
        guint soon = sides[MIN(i + LOOK_AHEAD / 2, closed->len - 1)] / PM_MOST_SIDES;
        __builtin_prefetch(&parents[parents[soon]]);
        __builtin_prefetch(&parents[parents[soon - MIN(soon, carver->passages->layout.columns)]]);
        guint cell = sides[i] / PM_MOST_SIDES, side = sides[i] % PM_MOST_SIDES;
        guint neighbours[PM_MOST_SIDES];
        pm_layout_neighbours(&carver->passages->layout, cell, neighbours);
        if (pm_set_join(parents, cell, neighbours[side]))
            pm_carver_set(carver, cell, side, TRUE);
    }
}
