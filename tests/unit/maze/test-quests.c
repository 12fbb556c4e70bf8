/* Generated mazes with keys and gems. */
#include "base/error.h"
#include "maze/generate/recipe.h"
#include "maze/verdict.h"
#include "support/follow.h"

static PmMaze *generate(const PmRecipe *recipe)
{
    g_autoptr(GError) error = NULL;
    PmMaze *maze = pm_generate(recipe, pm_kinds, NULL, &error);
    g_assert_no_error(error);
    return maze;
}

static void check_quest(const PmRecipe *recipe)
{
    g_autoptr(PmMaze) maze = generate(recipe);
    g_test_message("%s", maze->code);
    g_assert_cmpuint(maze->things->len, ==, 2 * recipe->keys + recipe->gems);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_assert_true(pm_verdict_is_solvable(verdict));
    g_assert_cmpuint(verdict->notes->len, ==, 0);
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_ALL_PRIZES, NULL);
    g_assert_cmpuint(assert_solution_wins(maze, solution), ==, recipe->gems);
    for (guint i = 0; i < maze->things->len; i++) {
        if (pm_maze_thing(maze, i)->kind != &pm_key_kind)
            continue;
        g_autoptr(PmMaze) without = pm_maze_copy(maze);
        g_array_remove_index(without->things, i);
        g_autoptr(PmVerdict) keyless = pm_verdict_new(without, NULL);
        g_assert_cmpint(keyless->way, ==, PM_WAY_STOPPED);
    }
}

static void test_every_key_is_needed_and_every_gem_can_be_had(void)
{
    for (guint seed = 0; seed < (g_test_thorough() ? 3000 : 44); seed++) {
        PmRecipe recipe = {
            seed % PM_N_ALGORITHMS,      PM_GRID_SQUARE + seed % 4, 8, 7, seed, seed % 3 * 50,
            seed / 4 % PM_N_GOAL_PLACES, .gems = seed % 5};
        recipe.keys = recipe.goal == PM_GOAL_CENTRE ? 1 + seed % 3 : seed % 7;
        if (!pm_algorithm_suits(recipe.algorithm, recipe.grid))
            recipe.grid = PM_GRID_SQUARE;
        if (recipe.grid == PM_GRID_CIRCLE)
            recipe.columns = 5;
        check_quest(&recipe);
    }
}

static void test_keys_lie_off_the_way_and_leave_the_walls_alone(void)
{
    for (guint seed = 0; seed < 10; seed++) {
        PmRecipe recipe = pm_recipe_for_difficulty(PM_MODERATE, seed);
        g_autoptr(PmMaze) plain = generate(&recipe);
        recipe.keys = 3;
        g_autoptr(PmMaze) maze = generate(&recipe);
        g_assert_cmpmem(maze->walls->data, maze->walls->len * sizeof(PmSegment), plain->walls->data,
                        plain->walls->len * sizeof(PmSegment));
        g_autoptr(PmSolution) straight = pm_solution_find(plain, NULL, PM_AIM_GOAL, NULL);
        g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
        g_assert_cmpuint(solution->stops->len, ==, 3);
        g_assert_cmpfloat(solution->length, >, straight->length + 3 * 2 * maze->layout.cell);
    }
}

/* The token stands just past each stop of the first route, and asks again. */
static void test_a_resumed_route_fetches_the_keys_that_are_left(void)
{
    for (guint seed = 0; seed < 6; seed++) {
        PmRecipe recipe = pm_recipe_for_difficulty(PM_MODERATE, seed);
        recipe.keys = 3;
        recipe.weave = seed % 2;
        g_autoptr(PmMaze) maze = generate(&recipe);
        g_autoptr(PmSolution) first = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
        PmStanding now = {0};
        for (guint i = 0; i < first->stops->len; i++) {
            PmStop stop = g_array_index(first->stops, PmStop, i);
            now.keys |=
                stop.act == PM_ACT_TAKE ? pm_hues_of(pm_maze_thing(maze, stop.thing)->hue) : 0;
            now.position = g_array_index(first->points, PmVec, stop.corner + 1);
            g_autoptr(PmSolution) second =
                pm_solution_resume(maze, first, (PmStanding){maze->start}, now, NULL);
            g_autoptr(PmSolution) fresh = pm_solution_find(maze, &now, PM_AIM_GOAL, NULL);
            g_assert_cmpuint(second->stops->len, ==, first->stops->len - i - 1);
            g_assert_cmpfloat_with_epsilon(second->length, fresh->length, 1 + fresh->length / 200);
        }
    }
}

static void test_codes_carry_keys_and_gems(void)
{
    PmRecipe recipe;
    g_assert_true(pm_recipe_parse_code("h9x7 k 12 l30 f k3 g10", &recipe, NULL));
    g_assert_cmpuint(recipe.keys, ==, 3);
    g_assert_cmpuint(recipe.gems, ==, 10);
    g_autofree char *code = pm_recipe_print_code(&recipe);
    g_assert_cmpstr(code, ==, "H9x7-K-12-L30-F-K3-G10");
    g_assert_false(pm_recipe_parse_code("S9x7-B-12-K7", &recipe, NULL));
    g_assert_false(pm_recipe_parse_code("S9x7-B-12-G4294967297", &recipe, NULL));
    g_assert_false(pm_recipe_parse_code("S9x7-B-12-G", &recipe, NULL));
}

static void test_too_many_for_a_small_maze_are_refused(void)
{
    static const char *const codes[] = {"S1x1-B-1-K1", "S2x1-B-1-K1", "S2x2-B-1-K4", "S2x2-B-1-G3"};
    for (guint i = 0; i < G_N_ELEMENTS(codes); i++) {
        PmRecipe recipe;
        g_autoptr(GError) error = NULL;
        g_assert_true(pm_recipe_parse_code(codes[i], &recipe, NULL));
        g_assert_null(pm_generate(&recipe, pm_kinds, NULL, &error));
        g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quests/every-key-is-needed-and-every-gem-can-be-had",
                    test_every_key_is_needed_and_every_gem_can_be_had);
    g_test_add_func("/quests/keys-lie-off-the-way-and-leave-the-walls-alone",
                    test_keys_lie_off_the_way_and_leave_the_walls_alone);
    g_test_add_func("/quests/a-resumed-route-fetches-the-keys-that-are-left",
                    test_a_resumed_route_fetches_the_keys_that_are_left);
    g_test_add_func("/quests/codes-carry-keys-and-gems", test_codes_carry_keys_and_gems);
    g_test_add_func("/quests/too-many-for-a-small-maze-are-refused",
                    test_too_many_for_a_small_maze_are_refused);
    return g_test_run();
}
