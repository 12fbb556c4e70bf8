#include "maze/route.h"
#include "maze/solution.h"
#include "maze/solve/shortest.h"
#include "maze/solve/tangle.h"
#include "maze/verdict.h"
#include "support/recipes.h"
#include "support/solving.h"

/* Dijkstra over every pair of points on fine polygons round the walls' ends. */
static double brute_force_length(const PmMaze *maze)
{
    enum { SIDES = 24 };
    g_autoptr(GArray) places = g_array_copy(maze->goals);
    for (guint i = 0; i < 2 * SIDES * maze->walls->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[i / (2 * SIDES)];
        guint side = i / 2 % SIDES;
        PmVec place = pm_advance(i % 2 ? wall.a : wall.b, pm_from_angle(side * 2 * G_PI / SIDES),
                                 (maze->token_radius + maze->wall_width / 2) / cos(G_PI / SIDES));
        if (pm_maze_token_fits(maze, place))
            g_array_append_val(places, place);
    }
    g_array_append_val(places, maze->start);
    const PmVec *p = (const PmVec *)places->data;
    g_autofree double *cost = g_new(double, places->len);
    for (guint i = 0; i < places->len; i++)
        cost[i] = i + 1 == places->len ? 0 : INFINITY;
    for (;;) {
        guint next = 0;
        for (guint i = 0; i < places->len; i++)
            if (cost[i] >= 0 && cost[i] < cost[next])
                next = i;
        double reached = cost[next];
        if (next < maze->goals->len)
            return reached;
        cost[next] = -1;
        for (guint i = 0; i < places->len; i++)
            if (reached + pm_distance(p[next], p[i]) < cost[i] &&
                pm_maze_way_is_clear(maze, p[next], p[i]))
                cost[i] = reached + pm_distance(p[next], p[i]);
    }
}

static void test_routes_are_nearly_the_shortest(void)
{
    int compared = 0;
    for (guint64 seed = 0; seed < 80; seed++) {
        g_autoptr(PmMaze) maze = random_maze(seed, seed % 2 == 1);
        g_autoptr(GArray) route = pm_route_find(maze, maze->start, NULL);
        if (route) {
            g_assert_cmpfloat(pm_route_length(route), <=, 1.01 * brute_force_length(maze));
            compared++;
        }
    }
    g_assert_cmpint(compared, >, 25);
}

/* Spokes, or long walls from side to side. A post may leave a tight short cut beside them. */
static PmMaze *tangled_maze(guint64 seed)
{
    PmRandom random = pm_random_seeded(seed);
    PmMaze *maze = pm_maze_new(400, 400);
    maze->token_radius = 8;
    maze->wall_width = 2;
    maze->start = pm_vec(200, 20);
    g_array_append_vals(maze->goals, (&(PmVec){200, 380}), 1);
    for (int i = 0; i < 160; i++) {
        PmVec spoke = pm_scale(pm_from_angle(pm_random_range(&random, 0, 2 * G_PI)), 100);
        double left = pm_random_range(&random, 100, 300),
               right = pm_random_range(&random, 100, 300);
        pm_maze_add_wall(maze, seed % 2 ? (PmSegment){pm_sub(pm_vec(200, 200), spoke),
                                                      pm_add(pm_vec(200, 200), spoke)}
                                        : (PmSegment){{100, left}, {300, right}});
    }
    for (int side = -1; side <= 1 && seed % 4 >= 2; side += 2)
        pm_maze_add_wall(maze, (PmSegment){{200 + side * 118.1, 200}, {200 + side * 150, 200}});
    return maze;
}

static void test_routes_through_tangles_are_nearly_the_shortest(void)
{
    for (guint64 seed = 0; seed < 4; seed++) {
        g_autoptr(PmMaze) maze = tangled_maze(seed);
        g_assert_true(pm_maze_is_tangle(maze));
        PmTerrain terrain = pm_terrain_of(maze);
        g_autoptr(GArray) route = pm_tangle_route_find(&terrain, maze->start, NULL);
        g_autoptr(GArray) shortest = pm_shortest_route(&terrain, maze->start, NULL);
        assert_route_wins(maze, route);
        g_assert_cmpfloat(pm_route_length(route), <=, 1.006 * pm_route_length(shortest));
    }
}

/* Ties abound here: a start on a wall's circle, and gaps that just fit. */
static void test_a_route_is_as_long_backwards(void)
{
    for (guint64 seed = 100; seed < 500; seed++) {
        g_autoptr(PmMaze) maze = random_maze(seed, TRUE);
        g_array_set_size(maze->goals, 1);
        PmVec goal = pm_maze_goal(maze, 0);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
        g_autoptr(GArray) there = pm_route_find(maze, maze->start, NULL);
        g_autoptr(GArray) back =
            pm_terrain_find_route(&(PmTerrain){maze, &maze->start, 1}, goal, NULL);
        g_assert_cmpint(there != NULL, ==, pm_verdict_is_solvable(verdict));
        g_assert_cmpint(back != NULL, ==, there != NULL);
        if (there)
            g_assert_cmpfloat_with_epsilon(pm_route_length(there) + 1, pm_route_length(back) + 1,
                                           0.1);
    }
}

static void erase_some_walls(PmMaze *maze, PmRandom *random, guint one_in)
{
    for (guint i = maze->walls->len; i-- > 0;)
        if (pm_random_below(random, one_in) == 0)
            pm_maze_remove_wall(maze, i);
}

/* A body that is thinner than the walls makes the search look into every dead end. */
static void test_skipping_dead_ends_loses_no_short_cut(void)
{
    const PmObstacle speck = {{{-99, -99}, {-99, -99}}, 0};
    for (guint seed = 0; seed < 28; seed++) {
        PmRandom random = pm_random_seeded(seed);
        g_autoptr(PmMaze) maze = generate(&(PmRecipe){
            seed % 2, PM_GRID_SQUARE + seed % (PM_N_GRID_KINDS - 1), 20, 20, seed, seed % 3 * 5});
        erase_some_walls(maze, &random, 50);
        PmVec from = pm_layout_centre(&maze->layout, pm_random_below(&random, 400));
        PmTerrain terrain = pm_terrain_of(maze);
        g_autoptr(GArray) quick = pm_shortest_route(&terrain, from, NULL);
        terrain.bodies = &speck;
        terrain.n_bodies = 1;
        g_autoptr(GArray) thorough = pm_shortest_route(&terrain, from, NULL);
        g_assert_cmpfloat_with_epsilon(pm_route_length(quick), pm_route_length(thorough), 0.5);
    }
}

static void test_a_large_grid_takes_a_lane_that_was_erased(void)
{
    g_autoptr(PmMaze) maze = generate(&(PmRecipe){.grid = PM_GRID_SQUARE, 220, 220, 1});
    PmSegment lane = {maze->start, pm_maze_goal(maze, 0)};
    for (guint i = maze->walls->len; i-- > 0;)
        if (pm_segment_gap(lane, pm_maze_walls(maze)[i]).distance < 20)
            pm_maze_remove_wall(maze, i);
    g_assert_cmpuint(maze->walls->len, >, PM_LARGE_MAZE_WALLS);
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
    g_assert_cmpfloat_with_epsilon(solution->length, pm_distance(lane.a, lane.b), 1e-6);
    g_assert_false(solution->is_estimate);
}

/* Without loops, the way back onto the first route is the shortest too. */
static void test_a_resumed_route_wins_and_has_no_kink(void)
{
    for (guint seed = 0; seed < 21; seed++) {
        PmRandom random = pm_random_seeded(seed);
        g_autoptr(PmMaze) maze = generate(
            &(PmRecipe){seed % 2, PM_GRID_SQUARE + seed % (PM_N_GRID_KINDS - 1), 8, 8, seed});
        g_autoptr(PmSolution) first = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
        PmStanding then = {maze->start};
        maze->start = pm_layout_centre(&maze->layout, pm_random_below(&random, 60));
        g_autoptr(PmSolution) second =
            pm_solution_resume(maze, first, then, (PmStanding){maze->start}, NULL);
        g_autoptr(PmSolution) fresh = pm_solution_find(maze, NULL, PM_AIM_GOAL, NULL);
        assert_route_wins(maze, second->points);
        g_assert_cmpfloat_with_epsilon(second->length / fresh->length, 1, 0.005);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/routes-are-nearly-the-shortest", test_routes_are_nearly_the_shortest);
    g_test_add_func("/route/routes-through-tangles-are-nearly-the-shortest",
                    test_routes_through_tangles_are_nearly_the_shortest);
    g_test_add_func("/route/a-route-is-as-long-backwards", test_a_route_is_as_long_backwards);
    g_test_add_func("/route/skipping-dead-ends-loses-no-short-cut",
                    test_skipping_dead_ends_loses_no_short_cut);
    g_test_add_func("/route/a-large-grid-takes-a-lane-that-was-erased",
                    test_a_large_grid_takes_a_lane_that_was_erased);
    g_test_add_func("/route/a-resumed-route-wins-and-has-no-kink",
                    test_a_resumed_route_wins_and_has_no_kink);
    return g_test_run();
}
