#include "game/game.h"

#include "game/interaction.h"

/* The short run-up makes a tap a small move, and stopping at once makes it easy to line up. */
#define RUN_UP_TICKS 10.0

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

static gboolean at_a_goal(const PmGame *game)
{
    for (guint i = 0; i < game->maze->goals->len; i++)
        if (pm_game_reaches(game, game->position, pm_maze_goal(game->maze, i)))
            return TRUE;
    return FALSE;
}

static PmMotion travel(PmGame *game, PmVec move, gboolean seek_opening)
{
    const PmMaze *maze = game->maze;
    g_autoptr(GArray) bodies = g_array_new(FALSE, FALSE, sizeof(PmObstacle));
    pm_game_find_bodies(game, game->position, maze->token_radius + pm_length(move), NULL, bodies);
    PmMotion motion = pm_move_among(maze, (PmObstacle *)bodies->data, bodies->len, game->position,
                                    move, maze->token_radius);
    if (!motion.bump.happened)
        return motion;
    game->bump = motion.bump;

    gboolean held_up = pm_dot(pm_sub(motion.end, game->position), move) < pm_length_sq(move) / 4;
    if (!held_up || !seek_opening || bodies->len > 0) /* who walks up to a thing means to stay */
        return motion;
    PmVec aside = pm_find_side_opening(maze, game->position, game->facing, maze->token_radius);
    if (pm_vec_is_zero(aside))
        return motion;
    PmVec slip = pm_scale(pm_unit(pm_advance(pm_unit(aside), game->facing, 0.5)), pm_length(move));
    return pm_move_circle(maze, game->position, slip, maze->token_radius);
}

static PmMotion steer(PmGame *game, PmInput input)
{
    gboolean towards = input.steering == PM_STEER_TOWARDS;
    PmVec way = towards ? pm_sub(input.vector, game->position) : input.vector;
    if (input.steering == PM_STEER_NONE || pm_length(way) == 0) {
        game->speed = 0;
        return (PmMotion){.end = game->position};
    }
    double radius = game->maze->token_radius;
    double top_speed = radius * PM_RADII_A_TICK;
    game->speed = MIN(top_speed, game->speed + top_speed / RUN_UP_TICKS);
    game->facing = pm_unit(way);
    gboolean arriving = towards && pm_length(way) <= game->speed;
    /* A pointer turns the heading at every step, so only keys get help with openings. */
    return travel(game, arriving ? way : pm_scale(game->facing, game->speed), !towards);
}

void pm_game_tick(PmGame *game, PmInput input)
{
    game->previous = game->position;
    game->started |= input.steering != PM_STEER_NONE || input.button;
    pm_game_age_events(game);
    if (game->won || !game->started)
        return;
    if (game->ticks++ == 0)
        game->fight.dice = pm_random_seeded(game->seed);
    /* Adding zero turns -0 into 0, as a replay's text does. */
    input.vector = pm_add(input.vector, pm_vec(0, 0));
    gboolean away = game->ticks <= game->away_until;
    PmMotion motion = steer(game, away ? (PmInput){PM_STEER_NONE} : input);
    game->position = motion.end;
    game->distance += pm_distance(game->previous, game->position);
    if (!away)
        pm_game_touch_things(game, &motion);
    game->won = !away && at_a_goal(game);
    if (game->won)
        pm_game_report(game, PM_EVENT_WON, NULL, game->position);
    else
        pm_game_play_things(game, input.button);
}
