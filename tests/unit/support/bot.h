/* A player who follows the route, strikes what is in the way and lets drones pass. It acts only
 * through the game's inputs, which it records. */
#pragma once

#include "game/interaction.h"
#include "game/replay.h"
#include "maze/route.h"
#include "things/table.h"

enum {
    BOT_PATIENCE = 300 * PM_TICKS_A_SECOND,
    BOT_PRESS_TICKS = PM_TICKS_A_SECOND / 2, /* no quicker than a child */
};

typedef struct {
    PmGame *game;
    PmReplay *replay;
    gboolean careless; /* takes no notice of drones */
} Bot;

static inline Bot bot_new(const PmMaze *maze, guint64 seed)
{
    Bot bot = {pm_game_new(maze), pm_replay_new(seed)};
    bot.game->seed = seed;
    pm_game_start(bot.game);
    return bot;
}

static inline void bot_clear(Bot *bot)
{
    pm_game_free(bot->game);
    g_clear_pointer(&bot->replay, pm_replay_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bot, bot_clear)

static inline void bot_tick(Bot *bot, PmInput input)
{
    if (bot->game->ticks > BOT_PATIENCE)
        g_error("Stuck in %s at %g, %g", bot->game->maze->name, bot->game->position.x,
                bot->game->position.y);
    pm_replay_add(bot->replay, input);
    pm_game_tick(bot->game, input);
}

static inline void bot_wait(Bot *bot, guint ticks)
{
    for (guint i = 0; i < ticks; i++)
        bot_tick(bot, (PmInput){PM_STEER_NONE});
}

static inline void bot_press(Bot *bot)
{
    bot_tick(bot, (PmInput){.button = TRUE});
    bot_wait(bot, BOT_PRESS_TICKS);
}

static inline double bot_distance_to_lane(const PmThing *drone, PmVec place)
{
    if (drone->falls)
        return fabs(place.x - drone->position.x);
    PmVec lane = pm_sub(drone->end, drone->position);
    double along = pm_dot(pm_sub(place, drone->position), lane) / pm_length_sq(lane);
    return pm_distance(place, pm_advance(drone->position, lane, CLAMP(along, 0, 1)));
}

/* At the kerb of a drone's lane, with the drone near or on its way. */
static inline gboolean bot_should_wait(const Bot *bot, PmVec corner)
{
    const PmGame *game = bot->game;
    double radius = game->maze->token_radius;
    PmVec next = pm_advance(game->position, pm_unit(pm_sub(corner, game->position)), radius / 2);
    for (guint i = 0; i < game->thing_count && !bot->careless; i++) {
        const PmThingState *drone = &game->things[i];
        double reach = radius + drone->thing->radius;
        PmVec to_player = pm_sub(game->position, drone->position);
        if (drone->thing->kind == &pm_drone_kind && !drone->gone &&
            bot_distance_to_lane(drone->thing, game->position) > reach &&
            bot_distance_to_lane(drone->thing, next) <= reach &&
            pm_length(to_player) < (pm_dot(to_player, drone->facing) > 0 ? 8 : 3.5) * radius)
            return TRUE;
    }
    return FALSE;
}

/* Stops on facing `friend`, which may be NULL. FALSE when sent back on the way. */
static inline gboolean bot_walk(Bot *bot, PmVec place, const PmThingState *friend)
{
    PmGame *game = bot->game;
    guint setbacks = game->setbacks;
    g_autoptr(PmMaze) errand = pm_maze_copy(game->maze);
    g_array_index(errand->goals, PmVec, 0) = place;
    g_autoptr(GArray) route = pm_route_find(errand, game->position, NULL);
    g_assert_nonnull(route);
    for (guint i = 1; i < route->len && !game->won && game->setbacks == setbacks;) {
        PmVec corner = g_array_index(route, PmVec, i);
        const PmThingState *target = pm_game_target(game);
        if (target && target == friend)
            break;
        if (target && target->thing->kind == &pm_monster_kind)
            bot_press(bot);
        else if (pm_distance(game->position, corner) < game->maze->token_radius / 100)
            i++;
        else
            bot_tick(bot, (PmInput){bot_should_wait(bot, corner) ? PM_STEER_NONE : PM_STEER_TOWARDS,
                                    corner});
    }
    return game->setbacks == setbacks;
}

static inline void bot_win(Bot *bot)
{
    while (!bot_walk(bot, pm_maze_goal(bot->game->maze, 0), NULL))
        bot_wait(bot, PM_BLAST_TICKS + 1);
    g_assert_true(bot->game->won);
}
