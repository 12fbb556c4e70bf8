#include "maze/route.h"
#include "maze/solve/shortest.h"
#include "maze/solve/tangle.h"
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
            g_assert_cmpfloat(pm_route_length(route), <=, 1.015 * brute_force_length(maze));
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
        g_assert_cmpfloat(pm_route_length(route), <=, 1.011 * pm_route_length(shortest));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/routes-are-nearly-the-shortest", test_routes_are_nearly_the_shortest);
    g_test_add_func("/route/routes-through-tangles-are-nearly-the-shortest",
                    test_routes_through_tangles_are_nearly_the_shortest);
    return g_test_run();
}
