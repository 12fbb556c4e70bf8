#include "game/game.h"

#include "game/interaction.h"
#include "game/steering.h"

PmGame *pm_game_new(const PmMaze *maze)
{
    PmGame *game = g_new0(PmGame, 1);
    game->maze = maze;
    game->home = maze->start;
    pm_maze_find_room(maze, &game->home);
    game->position = game->previous = game->home;
    game->facing = pm_vec(0, *maze->player.sprite ? 1 : -1); /* a figure shows its face */
    game->life = maze->player.strength.life;
    game->events = g_array_new(FALSE, FALSE, sizeof(PmEvent));
    game->thing_count = maze->things->len;
    game->things = g_new(PmThingState, game->thing_count);
    for (guint i = 0; i < game->thing_count; i++)
        game->things[i] = pm_thing_at_rest(pm_maze_thing(maze, i));
    return game;
}

void pm_game_start(PmGame *game)
{
    game->started = TRUE;
}

void pm_game_free(PmGame *game)
{
    pm_talk_end(&game->talk);
    g_array_unref(game->events);
    g_free(game->things);
    g_free(game);
}

guint pm_game_count(const PmGame *game, PmRole role)
{
    guint count = 0;
    for (guint i = 0; i < game->thing_count; i++)
        count += game->things[i].thing->kind->role == role;
    return count;
}

PmVec pm_game_next_footing(const PmGame *game, PmHues *flips)
{
    gboolean set_back = game->away_until > 0 && game->ticks <= game->away_until;
    *flips = set_back ? game->checkpoint_flips : game->flips;
    if (set_back)
        return game->checkpoint ? game->checkpoint->position : game->home;
    return pm_game_player_is_beneath(game) ? game->passage.way.b : game->position;
}

/* Walking is judged at the tick's end alone, as the first release's replays need. */
static gboolean at_a_goal(const PmGame *game, const PmMotion *motion, gboolean slid)
{
    for (guint i = 0; i < game->maze->goals->len; i++) {
        PmVec goal = pm_maze_goal(game->maze, i);
        if (slid ? pm_game_passes(game, motion, goal) : pm_game_reaches(game, motion->end, goal))
            return TRUE;
    }
    return FALSE;
}

static void move_player(PmGame *game, PmInput input)
{
    gboolean slid = game->grip > 0;
    PmMotion motion = pm_game_steer(game, input);
    game->distance += pm_distance(game->previous, game->position);
    pm_game_touch_things(game, &motion);
    game->won = !pm_game_player_is_away(game) && at_a_goal(game, &motion, slid);
}

void pm_game_tick(PmGame *game, PmInput input)
{
    game->previous = game->position;
    game->started |= input.steering != PM_STEER_NONE || input.button;
    pm_game_age_events(game);
    if (game->won || !game->started)
        return;
    gboolean away = pm_game_player_is_away(game);
    if (game->ticks++ == 0)
        game->fight.dice = pm_random_seeded(game->seed);
    /* Adding zero turns -0 into 0, as a replay's text does. */
    input.vector = pm_add(input.vector, pm_vec(0, 0));
    if (away)
        pm_game_carry(game);
    else
        move_player(game, input);
    if (game->won)
        pm_game_report(game, PM_EVENT_WON, NULL, game->position);
    else
        pm_game_play_things(game, input.button);
}
