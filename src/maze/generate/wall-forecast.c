#include "maze/generate/wall-forecast.h"

#include "base/limits.h"
#include "maze/generate/masking.h"

enum { SAMPLE_SIDE = 192, SAMPLE_RINGS = 108, MOST_WALLS_A_CELL = 4 };

/* A small maze of the same kind has nearly as many walls to a cell as a large one. */
static double sample_walls_a_cell(const PmRecipe *recipe)
{
    PmRecipe sample = {recipe->algorithm,
                       recipe->grid,
                       recipe->grid == PM_GRID_CIRCLE ? SAMPLE_RINGS : SAMPLE_SIDE,
                       SAMPLE_SIDE,
                       recipe->seed,
                       recipe->braid};
    /* A labyrinth of squares winds more tightly when it doesn't run from corner to corner. */
    if (recipe->grid == PM_GRID_SQUARE && !recipe->from.given && !recipe->to.given)
        sample.goal = recipe->goal;
    g_autoptr(PmPassages) passages = pm_passages_generate(&sample, NULL, NULL, NULL);
    g_autoptr(PmMaze) maze = passages ? pm_passages_to_maze(passages, NULL, NULL) : NULL;
    return maze ? (double)maze->walls->len / passages->count : 0;
}

/* The share of the sample's figure that a large maze is sure to reach. The sample has more
 * border, and in a circle more pieces to an arc. Measured, the least shares are 0.90 for circles
 * and caves and 0.98 for the rest. */
static double sure_share(const PmRecipe *recipe)
{
    return recipe->grid == PM_GRID_CIRCLE || recipe->algorithm == PM_ALGORITHM_CAVE ? 0.87 : 0.96;
}

/* Those along the outline are left out, as their walls may merge into a few long ones. */
static guint count_inner_cells(PmLayout layout, const PmMask *outline, PmProgress *progress)
{
    g_autoptr(PmPassages) passages = pm_passages_new(layout);
    if (pm_masking_apply(passages, outline, progress) == 0)
        return 0;
    guint count = 0;
    for (guint cell = 0; cell < passages->count; cell++) {
        gboolean inner = pm_passages_has(passages, cell);
        guint neighbours[PM_MOST_SIDES];
        guint sides = inner ? pm_layout_neighbours(&layout, cell, neighbours) : 0;
        for (guint side = 0; side < sides; side++)
            inner = inner && pm_passages_has(passages, neighbours[side]);
        count += (guint)inner;
    }
    return count;
}

double pm_forecast_fewest_walls(const PmRecipe *recipe, PmProgress *progress)
{
    PmLayout layout = pm_recipe_layout(recipe);
    guint cells = pm_layout_count(&layout);
    /* A labyrinth leaves out what lies past a narrow place of an outline. */
    if (cells <= PM_MAX_WALLS / MOST_WALLS_A_CELL ||
        (recipe->algorithm == PM_ALGORITHM_LABYRINTH && pm_recipe_has_outline(recipe)))
        return 0;
    double walls_a_cell = sure_share(recipe) * sample_walls_a_cell(recipe);
    g_autoptr(PmMask) outline = pm_recipe_ref_outline(recipe);
    if (!outline)
        return cells * walls_a_cell;
    return cells * walls_a_cell <= PM_MAX_WALLS
               ? 0
               : count_inner_cells(layout, outline, progress) * walls_a_cell;
}
