/* Reading a 12-megapixel photo, against merely decoding it. */
#include "../unit/support/camera.h"
#include "bench.h"
#include "formats/import.h"
#include "maze/generate/recipe.h"

void bench_photo(void)
{
    for (PmGridKind grid = PM_GRID_SQUARE; grid <= PM_GRID_CIRCLE; grid++) {
        PmRandom random = pm_random_seeded(grid);
        PmRecipe recipe = {PM_ALGORITHM_BACKTRACKER, grid, 14, 14, 1};
        g_autoptr(PmMaze) maze = pm_generate(&recipe, NULL, NULL, NULL);
        Photo photo = photograph(maze, PRINT_WORKSHEET, 3024, &random);
        double begun = bench_now();
        g_object_unref(pm_picture_decode(photo.jpeg, NULL, NULL));
        double decoding = bench_now() - begun;
        begun = bench_now();
        g_autoptr(PmImport) import = pm_import_bytes(photo.jpeg, "a.jpg", NULL, NULL, NULL, NULL);
        g_assert_true(import && import->has_start && pm_import_build(import, NULL, NULL));
        double reading = bench_now() - begun;
        g_print("photo, %s: %.0f ms, %.1f times its decoding\n", pm_grid_key(grid), reading,
                reading / decoding);
    }
}
