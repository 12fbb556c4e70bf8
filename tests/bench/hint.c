/* A second hint among 700 × 700 hexagons, against the first. */
#include "bench.h"
#include "maze/generate/recipe.h"
#include "maze/solution.h"

void bench_hint(void)
{
    g_autoptr(PmMaze) maze =
        pm_generate(&(PmRecipe){.grid = PM_GRID_HEX, 700, 700, 1}, NULL, NULL, NULL);
    PmStanding start = {maze->start};
    double begun = bench_now();
    g_autoptr(PmSolution) first = pm_solution_find(maze, &start, PM_AIM_GOAL, NULL);
    double finding = bench_now() - begun;

    g_autoptr(GArray) samples = bench_samples();
    for (guint corner = 100; corner < 2100; corner += 100) {
        guint cell = pm_layout_cell_at(&maze->layout, g_array_index(first->points, PmVec, corner));
        PmStanding now = {pm_layout_centre(&maze->layout, cell)};
        begun = bench_now();
        g_autoptr(PmSolution) second = pm_solution_resume(maze, first, start, now, NULL);
        bench_add_sample(samples, begun);
        g_assert_nonnull(second);
    }
    double resuming = bench_quantile(samples, 0.5);
    g_print("hint: the first takes %.0f ms, a later one %.1f ms, ratio %.3f\n", finding, resuming,
            resuming / finding);
}
