/* Generated mazes whose passages cross over and under each other. */
#include "game/stepper.h"
#include "maze/cells.h"
#include "maze/generate/passages.h"
#include "maze/verdict.h"
#include "support/follow.h"

static PmMaze *generate(const PmRecipe *recipe)
{
    g_autoptr(GError) error = NULL;
    PmMaze *maze = pm_generate(recipe, pm_kinds, NULL, &error);
    g_assert_no_error(error);
    g_test_message("%s", maze->code);
    return maze;
}

static PmRecipe woven(guint number)
{
    PmRecipe recipe = {number % PM_N_ALGORITHMS,
                       PM_GRID_SQUARE + number % (PM_N_GRID_KINDS - 1),
                       9,
                       8,
                       number,
                       .weave = TRUE};
    if (!pm_algorithm_suits(recipe.algorithm, recipe.grid))
        recipe.algorithm = PM_ALGORITHM_BACKTRACKER;
    if (recipe.grid == PM_GRID_CIRCLE)
        recipe.columns = 6;
    return recipe;
}

static guint root_of(const guint *parents, guint cell)
{
    while (parents[cell] != cell)
        cell = parents[cell];
    return cell;
}

static void join_apart(guint *parents, guint a, guint b)
{
    g_assert_cmpuint(root_of(parents, a), !=, root_of(parents, b));
    parents[root_of(parents, a)] = root_of(parents, b);
}

static void test_there_is_still_one_way_between_any_two_cells(void)
{
    for (int grid = PM_GRID_SQUARE; grid < PM_N_GRID_KINDS; grid++) {
        for (guint seed = 0; seed < 12; seed++) {
            PmRecipe recipe = {seed % 2 ? PM_ALGORITHM_KRUSKAL : PM_ALGORITHM_BACKTRACKER,
                               grid,
                               15,
                               15,
                               seed,
                               .goal = seed % PM_N_GOAL_PLACES,
                               .weave = TRUE};
            g_autoptr(PmPassages) passages = pm_passages_generate(&recipe, NULL, NULL, NULL);
            g_autofree guint *parents = g_new0(guint, passages->count);
            guint ways = passages->items->len, around[PM_MOST_SIDES];
            g_assert_cmpuint(ways, >=, 2);
            for (guint cell = 0; cell < passages->count; cell++)
                parents[cell] = cell;
            for (guint i = 0; i < passages->items->len; i++) {
                PmItem tunnel = g_array_index(passages->items, PmItem, i);
                g_assert_false(pm_passages_is_open(passages, tunnel.cell, tunnel.side));
                g_assert_false(pm_passages_is_open(passages, tunnel.far_cell, tunnel.far_side));
                join_apart(parents, tunnel.cell, tunnel.far_cell);
            }
            for (guint cell = 0; cell < passages->count; cell++) {
                for (guint side = pm_layout_neighbours(&passages->layout, cell, around);
                     side-- > 0;) {
                    if (around[side] < cell && pm_passages_is_open(passages, cell, side)) {
                        join_apart(parents, cell, around[side]);
                        ways++;
                    }
                }
            }
            g_assert_cmpuint(ways, ==, passages->count - 1);
        }
    }
}

static void test_every_key_is_needed_and_every_gem_can_be_had(void)
{
    for (guint number = 0; number < (g_test_thorough() ? 1500 : 21); number++) {
        PmRecipe recipe = woven(number);
        recipe.keys = 1 + number % 2;
        recipe.gems = 3;
        recipe.braid = number % 3 * 40;
        g_autoptr(PmMaze) maze = generate(&recipe);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_assert_true(pm_verdict_is_solvable(verdict));
        g_assert_cmpuint(verdict->notes->len, ==, 0);
        g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_ALL_PRIZES, NULL);
        g_assert_cmpuint(assert_solution_wins(maze, solution), ==, recipe.gems);
        for (guint i = 0; i < maze->things->len; i++) {
            if (pm_maze_thing(maze, i)->kind != &pm_key_kind)
                continue;
            g_autoptr(PmMaze) without = pm_maze_copy(maze);
            g_array_remove_index(without->things, i);
            g_autoptr(PmVerdict) keyless = pm_verdict_new(without, NULL);
            g_assert_cmpint(keyless->way, ==, PM_WAY_STOPPED);
        }
    }
}

static PmVec key_for_step(const PmMaze *maze, PmSegment way)
{
    for (int eighths = 0; eighths < 8; eighths++) {
        PmVec key = pm_from_angle(eighths * G_PI_4), target;
        pm_cells_step(maze, maze->start, key, &target);
        gboolean moves = pm_distance(target, maze->start) > 1;
        if (moves && (pm_vec_equal(target, way.a) || pm_vec_equal(target, way.b)))
            return key;
    }
    g_assert_not_reached();
}

/* By steps from the centre of the mouth's cell, or by holding the nearest of the eight directions.
 */
static void assert_keys_lead_through(const PmMaze *woven_maze, PmSegment way, gboolean by_step)
{
    g_autoptr(PmMaze) maze = pm_maze_copy(woven_maze);
    maze->start =
        by_step ? pm_layout_centre(&maze->layout, pm_layout_cell_at(&maze->layout, way.a)) : way.a;
    PmVec key = by_step ? key_for_step(maze, way)
                        : pm_from_angle(round(pm_angle(pm_sub(way.b, way.a)) / G_PI_4) * G_PI_4);
    g_autoptr(PmGame) game = pm_game_new(maze);
    PmStepper stepper = {0};
    pm_stepper_press(&stepper, key);
    pm_stepper_press(&stepper, key);
    for (int tick = 0; pm_distance(game->position, way.b) > 1; tick++) {
        g_assert_cmpint(tick, <, 2 * PM_TICKS_A_SECOND);
        pm_game_tick(game, by_step ? pm_stepper_next(&stepper, game)
                                   : (PmInput){PM_STEER_DIRECTION, key});
    }
}

static void test_pushing_on_enters_a_tunnel(void)
{
    for (guint number = 0; number < (g_test_thorough() ? 700 : 28); number++) {
        PmRecipe recipe = woven(number);
        g_autoptr(PmMaze) maze = generate(&recipe);
        for (guint i = 0; i < 4 * maze->things->len; i++) {
            const PmThing *tunnel = pm_maze_thing(maze, i / 4);
            g_assert_true(tunnel->kind == &pm_tunnel_kind);
            PmVec ends[] = {tunnel->position, tunnel->end};
            assert_keys_lead_through(maze, (PmSegment){ends[i % 2], ends[1 - i % 2]}, i % 4 >= 2);
        }
    }
}

static void test_counts_reach_beyond_tunnels(void)
{
    PmRecipe recipe = {.grid = PM_GRID_SQUARE, .columns = 15, .rows = 15, .seed = 4, .weave = TRUE};
    g_autoptr(PmMaze) maze = generate(&recipe);
    g_autoptr(PmPassages) passages = pm_passages_generate(&recipe, NULL, NULL, NULL);
    g_autofree guint *ways = g_new0(guint, passages->count);
    for (guint i = 0; i < passages->items->len; i++) {
        ways[g_array_index(passages->items, PmItem, i).cell]++;
        ways[g_array_index(passages->items, PmItem, i).far_cell]++;
    }
    guint expected = 0, dead_ends, junctions;
    for (guint cell = 0; cell < passages->count; cell++)
        expected += ways[cell] + __builtin_popcount(passages->open[cell]) == 1 &&
                    cell != passages->start && cell != passages->goal;
    g_assert_true(pm_cells_count(maze, &dead_ends, &junctions, NULL));
    g_assert_cmpuint(dead_ends, ==, expected);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/weave/there-is-still-one-way-between-any-two-cells",
                    test_there_is_still_one_way_between_any_two_cells);
    g_test_add_func("/weave/every-key-is-needed-and-every-gem-can-be-had",
                    test_every_key_is_needed_and_every_gem_can_be_had);
    g_test_add_func("/weave/pushing-on-enters-a-tunnel", test_pushing_on_enters_a_tunnel);
    g_test_add_func("/weave/counts-reach-beyond-tunnels", test_counts_reach_beyond_tunnels);
    return g_test_run();
}
