/* Walks a solution through the real game loop, by steering and the action key alone. It takes no
 * notice of drones and monsters. */
#pragma once

#include "game/game.h"
#include "maze/solution.h"
#include "things/table.h"

enum { FOLLOW_PATIENCE = 60 * PM_TICKS_A_SECOND }; /* for one leg */

static inline gboolean follow_is_slippery(const PmMaze *maze, PmVec place)
{
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (thing->kind == &pm_ice_kind &&
            pm_distance(place, thing->position) <= thing->radius + maze->token_radius)
            return TRUE;
    }
    return FALSE;
}

/* A corner on ice is come to slowly enough to stop there. */
static inline void follow_to(PmGame *game, PmVec corner)
{
    double grip = game->maze->token_radius * PM_RADII_A_TICK / 50;
    gboolean slippery = follow_is_slippery(game->maze, corner);
    for (int ticks = 0; !game->won; ticks++) {
        g_assert_cmpint(ticks, <, FOLLOW_PATIENCE);
        double distance = pm_distance(game->position, corner);
        double share = slippery && game->grip == 0 ? sqrt(grip * distance) / distance : 1;
        if (game->grip > 0 && distance > grip / 4)
            share = 0.5; /* so as never to slide past it */
        pm_game_tick(game, (PmInput){PM_STEER_TOWARDS,
                                     share < 1 ? pm_lerp(game->position, corner, share) : corner});
        if (pm_distance(game->position, corner) <= PM_TOUCH / 100 &&
            (game->grip == 0 || pm_length(game->velocity) <= PM_TOUCH / 100))
            return;
    }
}

static inline void follow_press(PmGame *game)
{
    pm_game_tick(game, (PmInput){.button = TRUE});
    do
        pm_game_tick(game, (PmInput){PM_STEER_NONE});
    while (pm_game_player_is_away(game) && !game->won);
}

/* As far as the corner `last`, or to the end if there is no such corner. */
static inline void follow_solution(PmGame *game, const PmSolution *solution, guint last)
{
    const PmStop *stop = (const PmStop *)solution->stops->data;
    guint stops_left = solution->stops->len;
    for (guint i = 0; i < solution->points->len && i <= last && !game->won; i++) {
        follow_to(game, g_array_index(solution->points, PmVec, i));
        for (; stops_left > 0 && stop->corner == i; stop++, stops_left--)
            if (stop->act != PM_ACT_TAKE)
                follow_press(game);
    }
}

/* Returns how many gems it collected. */
static inline guint assert_solution_wins(const PmMaze *maze, const PmSolution *solution)
{
    g_assert_nonnull(solution);
    g_autoptr(PmGame) game = pm_game_new(maze);
    follow_solution(game, solution, G_MAXUINT);
    g_assert_true(game->won);
    g_assert_cmpuint(game->setbacks, ==, 0);
    return game->gems;
}
