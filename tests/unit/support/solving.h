/* Random mazes, and the check that a route can be played. */
#pragma once

#include "base/random.h"
#include "game/game.h"
#include "geometry/distance.h"
#include "maze/space.h"

enum { WALLS = 46 };

static inline PmVec random_place(PmRandom *random, const PmMaze *maze)
{
    double x = pm_random_range(random, 0, maze->width);
    return pm_vec(x, pm_random_range(random, 0, maze->height));
}

/* With `lattice`, everything lies on multiples of 10, so gaps tie with the token's width and walls
 * end on the line from start to goal. */
static inline PmMaze *random_maze(guint64 seed, gboolean lattice)
{
    PmRandom random = pm_random_seeded(seed);
    PmMaze *maze = pm_maze_new(300, 200);
    maze->token_radius = lattice ? 8 : pm_random_range(&random, 5, 10);
    maze->wall_width = lattice ? 4 : pm_random_range(&random, 0, 5);
    for (int i = 0; i < WALLS; i++) {
        PmVec a = random_place(&random, maze);
        double length = i % 9 == 0 ? 0 : pm_random_range(&random, 10, 90);
        PmVec b = pm_advance(
            a, pm_from_angle(lattice ? i * G_PI / 2 : pm_random_range(&random, 0, 7)), length);
        if (lattice) {
            a = pm_vec(round(a.x / 10) * 10, round(a.y / 10) * 10);
            b = pm_vec(round(b.x / 10) * 10, round(b.y / 10) * 10);
        }
        pm_maze_add_wall(maze, (PmSegment){a, b});
    }
    for (guint i = 0; i < 2 + seed % 5 / 4; i++) {
        PmVec place;
        do {
            place = random_place(&random, maze);
            place = lattice ? pm_vec(round(place.x / 10) * 10, round(place.y / 10) * 10) : place;
        } while (!pm_maze_token_fits(maze, place));
        if (i == 0)
            maze->start = place;
        else
            g_array_append_val(maze->goals, place);
    }
    return maze;
}

static inline double clearance_of_leg(const PmMaze *maze, PmSegment leg)
{
    double least = INFINITY;
    for (guint i = 0; i < maze->walls->len + PM_N_EDGES; i++) {
        PmObstacle obstacle = pm_maze_obstacle(maze, i);
        least = fmin(least, pm_segment_gap(leg, obstacle.line).distance - obstacle.half_width);
    }
    return least;
}

static inline void assert_route_wins(const PmMaze *maze, const GArray *route)
{
    g_assert_nonnull(route);
    const PmVec *points = (const PmVec *)route->data;
    g_assert_true(pm_vec_equal(points[0], maze->start));
    g_autoptr(PmGame) game = pm_game_new(maze);
    for (guint i = 1; i < route->len; i++) {
        g_assert_cmpfloat(clearance_of_leg(maze, (PmSegment){points[i - 1], points[i]}), >=,
                          maze->token_radius - 1.01 * PM_TOUCH);
        for (int ticks = 0;
             !game->won && (ticks == 0 || pm_distance(game->position, points[i]) > PM_TOUCH);
             ticks++) {
            g_assert_cmpint(ticks, <, 10000);
            pm_game_tick(game, (PmInput){PM_STEER_TOWARDS, points[i]});
        }
    }
    g_assert_true(game->won);
}
