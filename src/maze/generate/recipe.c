#include "maze/generate/recipe.h"

#include "base/error.h"
#include "base/limits.h"
#include "maze/generate/carver.h"
#include "maze/generate/masking.h"
#include "maze/generate/silhouettes.h"

#include <glib/gi18n.h>

static const struct {
    const char *key;
    void (*carve)(PmCarver *carver);
    const char *label, *description;
} algorithms[PM_N_ALGORITHMS] = {
    {"backtracker", pm_carve_backtracker, N_("Backtracker"),
     N_("Digs on until it is stuck, then backs up. Long, winding passages.")},
    {"kruskal", pm_carve_kruskal, N_("Kruskal"),
     N_("Joins separate patches until one is left. Many short dead ends.")},
    {"prim", pm_carve_prim, N_("Prim"),
     N_("Grows outwards like a crystal. A direct way with many side turnings.")},
    {"wilson", pm_carve_wilson, N_("Wilson"),
     N_("Wanders until it meets the maze, erasing its loops. Any maze is as likely.")},
    {"aldous-broder", pm_carve_aldous_broder, N_("Aldous-Broder"),
     N_("Wanders until it has been everywhere. Any maze is as likely.")},
    {"hunt-and-kill", pm_carve_hunt_and_kill, N_("Hunt and Kill"),
     N_("Digs on until it is stuck, then hunts for a new place. Few dead ends.")},
    {"growing-tree", pm_carve_growing_tree, N_("Growing Tree"),
     N_("Mostly digs on, and sometimes branches off. A bit of everything.")},
    {"eller", pm_carve_eller, N_("Eller"), N_("Builds one row at a time and never looks back.")},
    {"sidewinder", pm_carve_sidewinder, N_("Sidewinder"),
     N_("Digs runs along each row, with one way up from each. An open top row.")},
    {"binary-tree", pm_carve_binary_tree, N_("Binary Tree"),
     N_("Opens each cell upwards or to the right. The easiest to solve.")},
    {"division", pm_carve_division, N_("Division"),
     N_("Splits rooms with walls, again and again. Long, straight walls.")},
    {"origin-shift", pm_carve_origin_shift, N_("Origin Shift"),
     N_("Starts with a plain maze and moves one wall at a time. It is whole at every step.")},
    {"labyrinth", pm_carve_labyrinth, N_("Labyrinth"),
     N_("One long, winding way. Nobody can get lost.")},
    {"cave", pm_carve_cave, N_("Cave"), N_("Open caverns in the rock, joined by narrow ways.")},
};

PmRecipe pm_recipe_for_difficulty(PmDifficulty difficulty, guint64 seed)
{
    static const guint sizes[PM_N_DIFFICULTIES] = {8, 15, 25};
    return (PmRecipe){.grid = PM_GRID_SQUARE,
                      .columns = sizes[difficulty],
                      .rows = sizes[difficulty],
                      .seed = seed};
}

void pm_recipe_set_size(PmRecipe *recipe, PmDifficulty size)
{
    /* An outline leaves much of its box empty, and needs more cells to be known. Letters that
     * hold a maze need wider strokes than letters that are cut out of one. */
    static const guint across[PM_N_DIFFICULTIES] = {13, 21, 33};
    guint side = pm_recipe_for_difficulty(size, 0).columns;
    recipe->columns = recipe->grid == PM_GRID_CIRCLE ? (side + 1) / 2 : side;
    recipe->rows = side;
    if (pm_recipe_has_outline(recipe))
        pm_recipe_fit_outline(recipe, across[size], (recipe->shape ? 1.6 : 2.2) + 0.6 * size);
}

PmVec pm_recipe_span(const PmRecipe *recipe)
{
    double across = 2.0 * recipe->columns - 1;
    return recipe->grid == PM_GRID_CIRCLE ? pm_vec(across, across)
                                          : pm_vec(recipe->columns, recipe->rows);
}

PmMask *pm_recipe_ref_outline(const PmRecipe *recipe)
{
    return recipe->mask    ? pm_mask_ref(recipe->mask)
           : recipe->shape ? pm_silhouette_mask(recipe->shape)
                           : NULL;
}

static gboolean check_spot(PmCellSpot spot, PmVec span, GError **error)
{
    return !spot.given || (spot.column < span.x && spot.row < span.y) ||
           pm_fail(error, PM_ERROR_INVALID,
                   _("The cell %u,%u is outside the grid, which goes from 0,0 to %u,%u"),
                   spot.column, spot.row, (guint)span.x - 1, (guint)span.y - 1);
}

guint64 pm_recipe_fresh_seed(void)
{
    static int last;
    int seed;
    do
        seed = g_random_int_range(100000, 1000000);
    while (g_atomic_int_exchange(&last, seed) == seed);
    return (guint64)seed;
}

gboolean pm_recipe_check(const PmRecipe *recipe, GError **error)
{
    guint rows = recipe->grid == PM_GRID_CIRCLE ? 1 : recipe->rows;
    if (recipe->columns < 1 || rows < 1)
        return pm_fail(error, PM_ERROR_INVALID, _("The size should be at least 1×1"));
    if (recipe->columns > PM_MAX_CELLS_A_SIDE || rows > PM_MAX_CELLS_A_SIDE)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("The size is past the limit of %d×%d cells"),
                       PM_MAX_CELLS_A_SIDE, PM_MAX_CELLS_A_SIDE);
    if (recipe->braid > 100)
        return pm_fail(error, PM_ERROR_INVALID, _("Loops should be from 0 to 100 per cent"));
    if (recipe->keys > PM_N_HUES)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("The limit is %d keys, one of each colour"),
                       PM_N_HUES);
    if (recipe->gems > PM_MOST_GENERATED_GEMS)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("The limit is %d gems"),
                       PM_MOST_GENERATED_GEMS);
    if (!pm_algorithm_suits(recipe->algorithm, recipe->grid))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The algorithm “%s” works only on the square grid, not on “%s”"),
                       pm_algorithm_key(recipe->algorithm), pm_grid_key(recipe->grid));
    if (recipe->shape > pm_silhouette_count())
        return pm_fail(error, PM_ERROR_INVALID, _("There is no shape number %u"), recipe->shape);
    return check_spot(recipe->from, pm_recipe_span(recipe), error) &&
           check_spot(recipe->to, pm_recipe_span(recipe), error) && pm_masking_check(recipe, error);
}

void pm_carve(PmCarver *carver, PmAlgorithm algorithm)
{
    algorithms[algorithm].carve(carver);
}

const char *pm_algorithm_key(PmAlgorithm algorithm)
{
    return algorithms[algorithm].key;
}

const char *pm_algorithm_label(PmAlgorithm algorithm)
{
    return _(algorithms[algorithm].label);
}

const char *pm_algorithm_description(PmAlgorithm algorithm)
{
    return _(algorithms[algorithm].description);
}

gboolean pm_algorithm_suits(PmAlgorithm algorithm, PmGridKind grid)
{
    return grid == PM_GRID_SQUARE || algorithm < PM_ALGORITHM_ELLER ||
           algorithm > PM_ALGORITHM_DIVISION;
}
