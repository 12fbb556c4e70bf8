#include "maze/generate/passages.h"

#include "base/error.h"
#include "maze/generate/carver.h"
#include "maze/generate/masking.h"
#include "maze/generate/outline.h"
#include "maze/generate/quest.h"
#include "maze/generate/weave.h"

#include <glib/gi18n.h>

PmLayout pm_recipe_layout(const PmRecipe *recipe)
{
    /* Each leaves the token about the same room in the grid's tightest place. */
    static const double cell_sizes[PM_N_GRID_KINDS] = {
        [PM_GRID_SQUARE] = 50, [PM_GRID_HEX] = 76,      [PM_GRID_TRIANGLE] = 80,
        [PM_GRID_CIRCLE] = 60, [PM_GRID_VORONOI] = 104, [PM_GRID_UPSILON] = 75,
        [PM_GRID_CAIRO] = 88};
    return (PmLayout){
        recipe->grid, recipe->columns, recipe->grid == PM_GRID_CIRCLE ? 1 : recipe->rows,
        cell_sizes[recipe->grid],
        .seed = recipe->grid == PM_GRID_VORONOI ? (guint32)(recipe->seed ^ recipe->seed >> 32) : 0};
}

PmPassages *pm_passages_new(PmLayout layout)
{
    PmPassages *passages = g_new0(PmPassages, 1);
    passages->layout = layout;
    passages->count = pm_layout_count(&layout);
    passages->open = g_new0(guint8, passages->count);
    passages->items = g_array_new(FALSE, FALSE, sizeof(PmItem));
    return passages;
}

void pm_passages_free(PmPassages *passages)
{
    g_free(passages->open);
    g_free(passages->outside);
    g_array_unref(passages->items);
    g_free(passages);
}

static void set_bit(guint8 *bits, guint number, gboolean on)
{
    *bits = on ? *bits | 1U << number : *bits & ~(1U << number);
}

guint pm_passages_set(PmPassages *passages, guint cell, guint side, gboolean open)
{
    guint neighbours[PM_MOST_SIDES];
    pm_layout_neighbours(&passages->layout, cell, neighbours);
    set_bit(&passages->open[cell], side, open);
    if (neighbours[side] != PM_NO_CELL)
        set_bit(&passages->open[neighbours[side]], pm_layout_facing(&passages->layout, cell, side),
                open);
    return neighbours[side];
}

void pm_passages_clear(PmPassages *passages)
{
    for (guint cell = 0; cell < passages->count; cell++) {
        if (!pm_passages_has(passages, cell))
            continue;
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
        for (guint side = 0; side < sides; side++)
            set_bit(&passages->open[cell], side, pm_passages_has(passages, neighbours[side]));
    }
}

static gboolean is_dead_end(const PmPassages *passages, guint cell)
{
    guint open = passages->open[cell];
    return open != 0 && (open & (open - 1)) == 0;
}

static void braid(PmCarver *carver, guint percentage)
{
    const PmPassages *passages = carver->passages;
    for (guint cell = 0; cell < passages->count && pm_carver_goes_on(carver); cell++) {
        if (!is_dead_end(passages, cell) || pm_random_below(&carver->random, 100) >= percentage)
            continue;
        guint neighbours[PM_MOST_SIDES], closed[PM_MOST_SIDES], count = 0;
        guint sides = pm_layout_neighbours(&passages->layout, cell, neighbours);
        for (guint side = 0; side < sides; side++) {
            if (pm_passages_has(passages, neighbours[side]) &&
                !pm_passages_is_open(passages, cell, side))
                closed[count++] = side;
        }
        if (count > 0)
            pm_carver_set(carver, cell, closed[pm_random_below(&carver->random, count)], TRUE);
    }
}

/* The last cell that a breadth-first search from the start comes to. */
static guint find_farthest(PmCarver *carver)
{
    const PmPassages *passages = carver->passages;
    g_autofree guint8 *seen = g_new0(guint8, passages->count);
    g_autofree guint *queue = g_new(guint, carver->cells);
    guint length = 1;
    queue[0] = passages->start;
    seen[passages->start] = TRUE;
    for (guint i = 0; i < length && pm_carver_goes_on(carver); i++) {
        guint neighbours[PM_MOST_SIDES];
        guint sides = pm_layout_neighbours(&passages->layout, queue[i], neighbours);
        for (guint side = 0; side < sides; side++) {
            if (pm_passages_is_open(passages, queue[i], side) && !seen[neighbours[side]]) {
                seen[neighbours[side]] = TRUE;
                queue[length++] = neighbours[side];
            }
        }
    }
    return queue[length - 1];
}

static void open_door(PmCarver *carver, PmDoor door)
{
    if (!door.opens)
        return;
    pm_passages_set(carver->passages, door.cell, door.side, TRUE);
    pm_carver_note(carver, PM_BUILD_OPEN, door.cell, door.side);
}

static PmDoor placed(const PmPassages *passages, const PmRecipe *recipe, PmCellSpot spot,
                     guint except)
{
    return (PmDoor){pm_outline_cell_near(passages, recipe, spot, except), 0, FALSE};
}

static void carve(PmCarver *carver, const PmRecipe *recipe)
{
    PmPassages *passages = carver->passages;
    PmDoor entrance = recipe->from.given ? placed(passages, recipe, recipe->from, PM_NO_CELL)
                                         : pm_outline_entrance(passages);
    passages->start = entrance.cell;
    PmDoor way_out = recipe->to.given ? placed(passages, recipe, recipe->to, passages->start)
                                      : pm_outline_exit(passages);
    PmGoalPlace place = recipe->to.given ? PM_GOAL_EXIT : recipe->goal;
    if (place == PM_GOAL_EXIT && recipe->from.given && way_out.cell == passages->start)
        place = PM_GOAL_CENTRE;
    passages->goal = place == PM_GOAL_CENTRE ? pm_outline_middle(passages) : way_out.cell;

    if (carver->cells > 1)
        pm_carve(carver, recipe->algorithm);
    if (passages->outside && !pm_algorithm_suits(recipe->algorithm, PM_GRID_HEX))
        pm_carve_kruskal(carver);
    if (recipe->braid > 0)
        braid(carver, recipe->braid);

    if (place == PM_GOAL_FARTHEST)
        passages->goal = find_farthest(carver);
    way_out.cell = passages->goal;
    if (place == PM_GOAL_EXIT)
        open_door(carver, way_out);
    open_door(carver, entrance);
}

PmPassages *pm_passages_generate(const PmRecipe *recipe, GArray *steps, PmProgress *progress,
                                 GError **error)
{
    if (!pm_recipe_check(recipe, error))
        return NULL;
    g_autoptr(PmPassages) passages = pm_passages_new(pm_recipe_layout(recipe));
    PmCarver carver = {passages, passages->count, pm_random_seeded(recipe->seed), steps, progress};
    g_autoptr(PmMask) outline = pm_recipe_ref_outline(recipe);
    if (outline)
        carver.cells = pm_masking_apply(passages, outline, progress);
    if (carver.cells > 0)
        carve(&carver, recipe);
    if (!pm_progress_check(progress, error))
        return NULL;
    if (carver.cells == 0) {
        pm_fail(error, PM_ERROR_INVALID,
                _("No cell falls on the dark part of the picture. Try a larger size"));
        return NULL;
    }
    if ((recipe->keys || recipe->gems) &&
        !pm_quest_lay_out(&carver, recipe->keys, recipe->gems, error))
        return NULL;
    if (recipe->weave)
        pm_weave(&carver, recipe);
    return pm_progress_check(progress, error) ? g_steal_pointer(&passages) : NULL;
}
