#include "base/error.h"
#include "base/limits.h"
#include "formats/maze-file.h"
#include "maze/generate/wall-forecast.h"
#include "support/recipes.h"

static void check_code(PmRecipe recipe)
{
    recipe.seed = G_MAXUINT64 - recipe.algorithm;
    recipe.braid = 10 * recipe.algorithm;
    recipe.goal = recipe.algorithm % PM_N_GOAL_PLACES;
    g_autoptr(PmMaze) maze = generate(&recipe);
    PmRecipe typed;
    g_assert_true(pm_recipe_parse_code(maze->code, &typed, NULL));
    g_autoptr(PmMaze) again = generate(&typed);
    g_assert_true(pm_maze_equal(maze, again));

    g_autoptr(GBytes) bytes = pm_maze_file_print(maze);
    g_autoptr(PmMaze) read = pm_maze_file_parse(bytes, NULL, NULL);
    g_assert_true(pm_maze_equal(maze, read));
    g_assert_cmpint(read->layout.kind, ==, recipe.grid);
    g_assert_cmpstr(read->code, ==, maze->code);
    g_assert_null(read->unknown_keys);
}

static void test_code_and_file_give_the_maze_back(void)
{
    for_each_pairing(check_code);
}

static void test_codes_are_read_as_people_type_them(void)
{
    const char *right[] = {"h20x15-k-42-l30-f", " H 20 X 15 K 4 2 L30 F\n", "H20×15–K–42—L30-F",
                           "\uFEFFH20x15\u00A0K42L30F", "Ｈ２０ｘ１５Ｋ４２Ｌ３０Ｆ"};
    PmRecipe recipe;
    for (guint i = 0; i < G_N_ELEMENTS(right); i++) {
        g_assert_true(pm_recipe_parse_code(right[i], &recipe, NULL));
        g_autofree char *code = pm_recipe_print_code(&recipe);
        g_assert_cmpstr(code, ==, "H20x15-K-42-L30-F");
    }
    const char *wrong[] = {"",
                           "S",
                           "S5x-B-1",
                           "S5-B-",
                           "S0-B-1",
                           "S5-Z-1",
                           "H5-E-1",
                           "\xff",
                           "S5-B-1-L101",
                           "S5-B-1-FF",
                           "S4294967297-B-1",
                           "S5-B-18446744073709551616"};
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(pm_recipe_parse_code(wrong[i], &recipe, &error));
        g_assert_true(error && error->domain == PM_ERROR);
        g_assert_cmpuint(recipe.seed, ==, 42);
    }
}

static void check_steps(PmRecipe recipe)
{
    for (guint i = 0; i < 8; i++) {
        g_autoptr(PmMask) mask = i == 7 ? blotted_mask(i) : NULL;
        recipe.mask = mask;
        recipe.columns = 1 + 2 * i;
        recipe.braid = 20 * (i % 2);
        g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(PmBuildStep));
        g_autoptr(PmPassages) unwatched = carve(&recipe, NULL);
        g_autoptr(PmPassages) replay = carve(&recipe, steps);
        memset(replay->open, 0, replay->count);
        for (guint n = 0; n < steps->len; n++) {
            PmBuildStep step = g_array_index(steps, PmBuildStep, n);
            if (step.action == PM_BUILD_CLEAR)
                pm_passages_clear(replay);
            else if (step.action == PM_BUILD_OPEN || step.action == PM_BUILD_CLOSE)
                pm_passages_set(replay, step.cell, step.side, step.action == PM_BUILD_OPEN);
        }
        g_assert_cmpmem(replay->open, replay->count, unwatched->open, unwatched->count);
    }
}

static void test_watched_steps_build_the_same_maze(void)
{
    for_each_pairing(check_steps);
}

static void test_stored_grid_is_read(void)
{
    g_autoptr(GFile) file = g_file_new_for_path(
        g_test_get_filename(G_TEST_DIST, "tests/fixtures/version-1-grid.maze", NULL));
    g_autoptr(PmMaze) stored = pm_maze_file_load(file, NULL, NULL, NULL);
    g_assert_cmpstr(stored->code, ==, "H3x2-B-7");
    g_autoptr(PmMaze) fresh = generate(&(PmRecipe){0, PM_GRID_HEX, 3, 2, 7});
    g_assert_true(pm_maze_equal(stored, fresh));
}

static void test_damaged_grid_is_refused(void)
{
    const char *faults[][2] = {{"Grid=hex", "Grid=oval"},
                               {"GridColumns=3", "GridColumns=0"},
                               {"GridRows=2", "GridRows=4097"},
                               {"GridCell=76", "GridCell=0"},
                               {"GridOrigin=", "Origin="}};
    g_autoptr(PmMaze) maze = generate(&(PmRecipe){0, PM_GRID_HEX, 3, 2, 7});
    g_autoptr(GBytes) whole = pm_maze_file_print(maze);
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        GString *text =
            g_string_new_len(g_bytes_get_data(whole, NULL), (gssize)g_bytes_get_size(whole));
        g_assert_cmpuint(g_string_replace(text, faults[i][0], faults[i][1], 0), ==, 1);
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
        g_autoptr(GError) error = NULL;
        g_assert_null(pm_maze_file_parse(bytes, NULL, &error));
        g_assert_nonnull(strstr(error->message, "Grid"));
    }
}

static void test_too_many_walls_are_foreseen(void)
{
    const PmRecipe too_large[] = {
        {PM_ALGORITHM_ALDOUS_BRODER, PM_GRID_SQUARE, 2100, 2100},
        {PM_ALGORITHM_ORIGIN_SHIFT, PM_GRID_HEX, 1050, 1050},
        {PM_ALGORITHM_WILSON, PM_GRID_CIRCLE, 1100, 1},
        {PM_ALGORITHM_CAVE, PM_GRID_SQUARE, 2800, 2800},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(too_large); i++)
        g_assert_cmpfloat(pm_forecast_fewest_walls(&too_large[i], NULL), >, PM_MAX_WALLS);
}

static void test_the_forecast_stays_under_the_count(void)
{
    const PmRecipe recipes[] = {
        {PM_ALGORITHM_DIVISION, PM_GRID_SQUARE, 2001, 251, 1, .braid = 100},
        {PM_ALGORITHM_BACKTRACKER, PM_GRID_CIRCLE, 420, 1, 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(PmMaze) maze = generate(&recipes[i]);
        double share = pm_forecast_fewest_walls(&recipes[i], NULL) / maze->walls->len;
        g_assert_cmpfloat(share, >, 0.85);
        g_assert_cmpfloat(share, <, 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/recipe/code-and-file-give-the-maze-back",
                    test_code_and_file_give_the_maze_back);
    g_test_add_func("/recipe/codes-are-read-as-people-type-them",
                    test_codes_are_read_as_people_type_them);
    g_test_add_func("/recipe/watched-steps-build-the-same-maze",
                    test_watched_steps_build_the_same_maze);
    g_test_add_func("/recipe/stored-grid-is-read", test_stored_grid_is_read);
    g_test_add_func("/recipe/damaged-grid-is-refused", test_damaged_grid_is_refused);
    g_test_add_func("/recipe/too-many-walls-are-foreseen", test_too_many_walls_are_foreseen);
    g_test_add_func("/recipe/forecast-stays-under", test_the_forecast_stays_under_the_count);
    return g_test_run();
}
