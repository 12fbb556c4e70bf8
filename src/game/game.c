#include "game/game.h"

/* The short run-up makes a tap a small move, and stopping at once makes it easy to line up. */
#define RUN_UP_TICKS 10.0

PmGame *pm_game_new(const PmMaze *maze)
{
    PmGame *game = g_new0(PmGame, 1);
    game->maze = maze;
    game->home = maze->start;
    pm_maze_find_room(maze, &game->home);
    game->position = game->previous = game->home;
    game->facing = pm_vec(0, *maze->cast.player_sprite ? 1 : -1); /* a figure shows its face */
    game->troupe = pm_troupe_new(maze);
    return game;
}

void pm_game_start(PmGame *game)
{
    game->started = TRUE;
}

void pm_game_free(PmGame *game)
{
    pm_troupe_free(game->troupe);
    g_free(game);
}

static gboolean at_a_goal(const PmGame *game)
{
    const PmMaze *maze = game->maze;
    for (guint i = 0; i < maze->goals->len; i++) {
        PmVec goal = pm_maze_goal(maze, i);
        if (pm_distance(game->position, goal) <= maze->token_radius &&
            pm_maze_way_is_clear(maze, game->position, goal))
            return TRUE;
    }
    return FALSE;
}

static PmVec travel(PmGame *game, PmVec move, gboolean seek_opening)
{
    const PmMaze *maze = game->maze;
    PmObstacle bodies[PM_MOST_BODIES];
    guint count = pm_troupe_find_bodies(game->troupe, game->position,
                                        maze->token_radius + pm_length(move), NULL, bodies);
    PmMotion motion = pm_move_among(maze, bodies, count, game->position, move, maze->token_radius);
    if (!motion.bump.happened)
        return motion.end;
    game->bump = motion.bump;

    gboolean held_up = pm_dot(pm_sub(motion.end, game->position), move) < pm_length_sq(move) / 4;
    if (!held_up || !seek_opening || count > 0) /* someone who walks up to an actor means to stay */
        return motion.end;
    PmVec aside = pm_find_side_opening(maze, game->position, game->facing, maze->token_radius);
    if (pm_vec_is_zero(aside))
        return motion.end;
    PmVec slip = pm_scale(pm_unit(pm_advance(pm_unit(aside), game->facing, 0.5)), pm_length(move));
    return pm_move_circle(maze, game->position, slip, maze->token_radius).end;
}

static void steer(PmGame *game, PmInput input)
{
    gboolean towards = input.steering == PM_STEER_TOWARDS;
    PmVec way = towards ? pm_sub(input.vector, game->position) : input.vector;
    if (input.steering == PM_STEER_NONE || pm_length(way) == 0) {
        game->speed = 0;
        return;
    }
    double radius = game->maze->token_radius;
    double top_speed = radius * PM_RADII_A_TICK;
    game->speed = MIN(top_speed, game->speed + top_speed / RUN_UP_TICKS);
    game->facing = pm_unit(way);
    gboolean arriving = towards && pm_length(way) <= game->speed;
    /* A pointer turns the heading at every step, so only keys get help with openings. */
    game->position = travel(game, arriving ? way : pm_scale(game->facing, game->speed), !towards);
}

void pm_game_tick(PmGame *game, PmInput input)
{
    game->previous = game->position;
    game->started |= input.steering != PM_STEER_NONE || input.button;
    if (game->won || !game->started)
        return;
    game->ticks++;
    /* Adding zero turns -0 into 0, as a replay's text does. */
    input.vector = pm_add(input.vector, pm_vec(0, 0));
    gboolean away = game->ticks <= game->troupe->away_until;
    steer(game, away ? (PmInput){PM_STEER_NONE} : input);
    game->distance += pm_distance(game->previous, game->position);
    game->won = !away && at_a_goal(game);
    if (!game->won)
        pm_troupe_tick(game, input.button);
}
