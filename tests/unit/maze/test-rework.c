#include "support/solving.h"

#include "maze/generate/recipe.h"
#include "maze/rework/rating.h"
#include "maze/rework/rework.h"
#include "maze/verdict.h"
#include "things/table.h"

static PmMaze *generate(PmRecipe recipe)
{
    PmMaze *maze = pm_generate(&recipe, pm_kinds, NULL, NULL);
    g_assert_nonnull(maze);
    return maze;
}

static gboolean can_be_won(const PmMaze *maze)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    return pm_verdict_is_solvable(verdict);
}

static double wall_length(const PmMaze *maze)
{
    double length = 0;
    for (guint i = 0; i < maze->walls->len; i++)
        length += pm_distance(pm_maze_walls(maze)[i].a, pm_maze_walls(maze)[i].b);
    return length;
}

static void add_wall(PmMaze *maze, double x1, double y1, double x2, double y2)
{
    pm_maze_add_wall(maze, (PmSegment){{x1, y1}, {x2, y2}});
}

static PmMaze *fixed(const PmMaze *maze)
{
    g_assert_false(can_be_won(maze));
    g_autoptr(GArray) changes = pm_rework_fix(maze, NULL);
    g_assert_nonnull(changes);
    PmMaze *result = pm_changes_try(changes, maze);
    g_assert_true(can_be_won(result));
    return result;
}

static PmRating rating_of(const PmMaze *maze)
{
    PmRating rating;
    g_assert_true(pm_rate(maze, &rating, NULL));
    return rating;
}

static void test_any_blocked_drawing_is_fixed(void)
{
    guint blocked = 0;
    for (guint seed = 0; seed < 60; seed++) {
        g_autoptr(PmMaze) maze = random_maze(seed, seed % 2);
        if (can_be_won(maze))
            continue;
        blocked++;
        g_autoptr(PmMaze) result = fixed(maze);
        g_assert_cmpfloat(wall_length(result), >, 0.88 * wall_length(maze));
    }
    g_assert_cmpuint(blocked, >, 15);
}

static void test_the_cut_is_where_least_is_in_the_way(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new_blank();
    add_wall(maze, 450, 0, 450, 600);
    add_wall(maze, 480, 150, 480, 600);
    g_autoptr(PmMaze) cut = fixed(maze);
    g_assert_cmpfloat(wall_length(maze) - wall_length(cut), <, 60);
    g_assert_cmpfloat(pm_maze_clearance(cut, pm_vec(450, 200), 9, NULL), <, 0);

    g_autoptr(PmMaze) narrow = pm_maze_new_blank();
    add_wall(narrow, 450, 0, 450, 80);
    add_wall(narrow, 450, 115, 450, 600);
    g_autoptr(PmMaze) widened = fixed(narrow);
    g_assert_cmpfloat(wall_length(narrow) - wall_length(widened), <, 25);
}

static void test_a_grid_loses_one_whole_side(void)
{
    for (PmGridKind grid = PM_GRID_SQUARE; grid <= PM_GRID_TRIANGLE; grid++) {
        g_autoptr(PmMaze) whole = generate((PmRecipe){.grid = grid, 9, 7, 3});
        g_autoptr(PmSolution) solution = pm_solution_find(whole, NULL, PM_AIM_GOAL, NULL);
        g_autoptr(GArray) route = pm_solution_sample(solution, 5);
        g_autoptr(GArray) plug = pm_changes_new();
        for (const PmVec *at = &g_array_index(route, PmVec, route->len / 2); plug->len == 0; at++)
            pm_changes_add_side(plug, PM_CHANGE_PUT_UP, whole, (PmSegment){at[0], at[1]});
        g_autoptr(PmMaze) maze = pm_changes_try(plug, whole);
        g_autoptr(GArray) changes = pm_rework_fix(maze, NULL);
        g_assert_cmpuint(changes->len, ==, 1);
        g_autoptr(PmMaze) result = fixed(maze);
        g_assert_cmpfloat_with_epsilon(wall_length(result), wall_length(whole), 0.1);
    }
}

static void test_stuck_ends_and_a_walled_in_key_are_fixed(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new_blank();
    g_assert_null(pm_rework_fix(maze, NULL));
    add_wall(maze, maze->start.x, 50, maze->start.x, 150);
    g_array_set_size(maze->goals, 0);
    g_autoptr(PmMaze) moved = fixed(maze);
    g_assert_cmpfloat(wall_length(moved), ==, wall_length(maze));

    g_autoptr(PmMaze) puzzle = pm_maze_new_blank();
    pm_maze_add_thing(puzzle, pm_kind_find("door"), pm_vec(450, 0))->end = pm_vec(450, 600);
    g_assert_null(pm_rework_fix(puzzle, NULL));
    pm_maze_add_thing(puzzle, pm_kind_find("key"), pm_vec(50, 550));
    add_wall(puzzle, 0, 400, 200, 600);
    pm_maze_free(fixed(puzzle));
}

static void test_a_vast_maze_is_fixed_too(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new(1e6, 1e6);
    maze->start = pm_vec(100, 100);
    g_array_append_val(maze->goals, ((PmVec){9e5, 9e5}));
    add_wall(maze, 5e5, 0, 5e5, 1e6);
    pm_maze_free(fixed(maze));
}

static void test_only_hidden_side_passages_are_choices(void)
{
    g_autoptr(PmMaze) maze = pm_maze_new(900, 600);
    maze->start = pm_vec(50, 50);
    g_array_append_val(maze->goals, ((PmVec){850, 50}));
    g_assert_cmpuint(rating_of(maze).choices, ==, 0);
    g_assert_cmpfloat_with_epsilon(rating_of(maze).length, 20, 0.6);
    add_wall(maze, 0, 100, 100, 100);
    add_wall(maze, 200, 100, 700, 100);
    add_wall(maze, 800, 100, 900, 100);
    add_wall(maze, 450, 100, 450, 600);
    add_wall(maze, 0, 300, 350, 300);
    add_wall(maze, 550, 300, 900, 300);
    g_assert_cmpuint(rating_of(maze).choices, ==, 2);
    g_assert_cmpfloat(rating_of(maze).deepest, >, 18);
}

static void test_the_generators_levels_are_measured_as_such(void)
{
    for (PmDifficulty level = PM_EASY; level <= PM_HARD; level++) {
        for (guint seed = 0; seed < 5; seed++) {
            g_autoptr(PmMaze) maze = generate(pm_recipe_for_difficulty(level, seed));
            g_assert_cmpint(rating_of(maze).level, ==, level);
        }
    }
}

static void assert_tunes(const PmMaze *maze)
{
    for (int harder = 0; harder < 2; harder++) {
        g_autoptr(GArray) changes = (harder ? pm_rework_harder : pm_rework_easier)(maze, NULL);
        g_assert_nonnull(changes);
        g_autoptr(PmMaze) result = pm_changes_try(changes, maze);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(result, NULL);
        g_assert_cmpint(verdict->way, ==, PM_WAY_OPEN);
        g_assert_cmpuint(verdict->notes->len, ==, 0);
        double ratio = rating_of(result).score / rating_of(maze).score;
        g_assert_cmpfloat(harder ? ratio : 1 / ratio, >, 1.02);
        g_assert_cmpfloat_with_epsilon(wall_length(result) / wall_length(maze), 1, 0.1);
    }
}

static void test_harder_and_easier_work_on_grids_and_drawings(void)
{
    for (PmGridKind grid = PM_GRID_SQUARE; grid <= PM_GRID_CIRCLE; grid++) {
        g_autoptr(PmMaze) maze =
            generate((PmRecipe){PM_ALGORITHM_KRUSKAL, grid, grid == PM_GRID_CIRCLE ? 4 : 6, 5, 2});
        assert_tunes(maze);
        maze->layout.kind = PM_GRID_NONE;
        if (grid == PM_GRID_HEX)
            assert_tunes(maze);
    }
}

static void test_harder_and_easier_keep_a_puzzle_sound(void)
{
    g_autoptr(PmMaze) maze =
        generate((PmRecipe){PM_ALGORITHM_KRUSKAL, PM_GRID_SQUARE, 8, 7, 5, .keys = 2, .gems = 3});
    assert_tunes(maze);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rework/any-blocked-drawing-is-fixed", test_any_blocked_drawing_is_fixed);
    g_test_add_func("/rework/the-cut-is-where-least-is-in-the-way",
                    test_the_cut_is_where_least_is_in_the_way);
    g_test_add_func("/rework/a-grid-loses-one-whole-side", test_a_grid_loses_one_whole_side);
    g_test_add_func("/rework/stuck-ends-and-a-walled-in-key-are-fixed",
                    test_stuck_ends_and_a_walled_in_key_are_fixed);
    g_test_add_func("/rework/a-vast-maze-is-fixed-too", test_a_vast_maze_is_fixed_too);
    g_test_add_func("/rework/only-hidden-side-passages-are-choices",
                    test_only_hidden_side_passages_are_choices);
    g_test_add_func("/rework/the-generators-levels-are-measured-as-such",
                    test_the_generators_levels_are_measured_as_such);
    g_test_add_func("/rework/harder-and-easier-work-on-grids-and-drawings",
                    test_harder_and_easier_work_on_grids_and_drawings);
    g_test_add_func("/rework/harder-and-easier-keep-a-puzzle-sound",
                    test_harder_and_easier_keep_a_puzzle_sound);
    return g_test_run();
}
