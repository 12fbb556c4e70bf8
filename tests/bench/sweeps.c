#include "bench.h"
#include "maze/space.h"

enum { QUERIES = 300000, CHECKED = 300, BUILDS = 5 };

typedef struct {
    PmVec centre, move;
} Query;

#ifdef HAVE_BOX2D
void *box2d_build(const PmSegment *walls, unsigned count, double scale, double half_width);
double box2d_sweep(void *world, const Query *query, double scale, double radius);
void box2d_free(void *world);

static void compare_with_box2d(const PmMaze *maze, const Query *queries, double build, double sweep)
{
    double scale = 1 / maze->layout.cell;
    void *world = NULL;
    double their_build = INFINITY;
    for (int i = 0; i < BUILDS; i++) {
        g_clear_pointer(&world, box2d_free);
        double begun = bench_now();
        world = box2d_build(pm_maze_walls(maze), maze->walls->len, scale, maze->wall_width / 2);
        their_build = fmin(their_build, bench_now() - begun);
    }
    double built = bench_now();
    int hits = 0;
    for (int i = 0; i < QUERIES; i++)
        hits += box2d_sweep(world, &queries[i], scale, maze->token_radius) < 1;
    g_print("  against Box2D (%d hits): sweeps %.1f times faster, index %.1f times faster\n", hits,
            (bench_now() - built) / sweep, their_build / build);
    box2d_free(world);
}
#endif

static void check_against_brute_force(const PmMaze *maze, const Query *queries, double reach)
{
    for (int i = 0; i < CHECKED; i++) {
        double time = 1;
        for (guint wall = 0; wall < maze->walls->len; wall++)
            time = fmin(time, pm_sweep_circle(queries[i].centre, queries[i].move, reach,
                                              pm_maze_walls(maze)[wall])
                                  .time);
        if (time != pm_wall_index_sweep(pm_maze_index(maze), pm_maze_walls(maze), queries[i].centre,
                                        queries[i].move, reach)
                        .impact.time)
            g_error("The index missed a wall");
    }
}

static void sweep_among(guint side)
{
    g_autoptr(PmMaze) maze = bench_maze(side);
    maze->token_radius = maze->layout.cell / 3;
    double reach = maze->token_radius + maze->wall_width / 2;
    g_autoptr(PmWallIndex) index = NULL;
    double build = INFINITY;
    for (int i = 0; i < BUILDS; i++) {
        g_clear_pointer(&index, pm_wall_index_free);
        double begun = bench_now();
        index = pm_wall_index_new(pm_maze_walls(maze), maze->walls->len, 2 * reach);
        build = fmin(build, bench_now() - begun);
    }

    PmRandom random = pm_random_seeded(1);
    g_autofree Query *queries = g_new(Query, QUERIES);
    for (int i = 0; i < QUERIES; i++) {
        do
            queries[i].centre = bench_place(&random, maze);
        while (!pm_maze_token_fits(maze, queries[i].centre));
        queries[i].move =
            pm_scale(pm_from_angle(pm_random_range(&random, 0, 2 * G_PI)), maze->layout.cell / 4);
    }
    double begun = bench_now();
    int hits = 0;
    for (int i = 0; i < QUERIES; i++)
        hits += pm_wall_index_sweep(index, pm_maze_walls(maze), queries[i].centre, queries[i].move,
                                    reach)
                    .impact.hit;
    double sweep = bench_now() - begun;
    g_print("%u walls: %.0f ns a sweep (%d hits), index in %.2f ms\n", maze->walls->len,
            sweep * 1e6 / QUERIES, hits, build);
#ifdef HAVE_BOX2D
    compare_with_box2d(maze, queries, build, sweep);
#endif
    check_against_brute_force(maze, queries, reach);
}

void bench_sweep(void)
{
    sweep_among(45);
    sweep_among(450);
    sweep_among(1420);
}
