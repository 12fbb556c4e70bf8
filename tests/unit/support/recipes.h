/* What the generators' tests share. */
#pragma once

#include "maze/generate/passages.h"
#include "maze/space.h"

static inline PmMaze *generate(const PmRecipe *recipe)
{
    g_autoptr(GError) error = NULL;
    PmMaze *maze = pm_generate(recipe, NULL, NULL, &error);
    g_assert_no_error(error);
    return maze;
}

static inline PmPassages *carve(const PmRecipe *recipe, GArray *steps)
{
    g_autoptr(GError) error = NULL;
    PmPassages *passages = pm_passages_generate(recipe, steps, NULL, &error);
    g_assert_no_error(error);
    return passages;
}

/* Random blots, so with holes, islands and pinched corners. The middle is always dark. */
static inline PmMask *blotted_mask(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    PmMask *mask = pm_mask_new(5, 5);
    for (guint i = 0; i < 25; i++)
        mask->dark[i] = i == 12 || g_rand_int_range(random, 0, 3) > 0;
    return mask;
}

static inline void for_each_pairing(void (*check)(PmRecipe recipe))
{
    for (PmGridKind grid = PM_GRID_SQUARE; (int)grid < PM_N_GRID_KINDS; grid++) {
        for (PmAlgorithm algorithm = 0; algorithm <= PM_ALGORITHM_DIVISION; algorithm++) {
            if (pm_algorithm_suits(algorithm, grid))
                check((PmRecipe){algorithm, grid, 9, 7, 1});
        }
    }
}
