#include "game/steering.h"

#include "game/contacts.h"

/* The short run-up makes a tap a small move, and stopping at once makes it easy to line up. */
#define RUN_UP_TICKS 10.0
/* The share of its grip with which a sliding token slows down when it isn't steered. */
#define COASTING 0.4
/* Heading for a place, it brakes a little before it must. */
#define BRAKING 0.8

#define REELING_GRIP (1 / 14.0)
enum { REELING_TICKS = 26 };
/* A passage goes at twice the top speed, but is over within these bounds. */
enum { SHORTEST_PASSAGE = 24, LONGEST_PASSAGE = PM_TICKS_A_SECOND };

static double top_speed_of(const PmGame *game)
{
    return game->maze->token_radius * PM_RADII_A_TICK;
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

static PmMotion walk(PmGame *game, PmVec way, gboolean towards)
{
    if (pm_length(way) == 0) {
        game->speed = 0;
        return (PmMotion){.end = game->position};
    }
    double top_speed = top_speed_of(game);
    game->speed = MIN(top_speed, game->speed + top_speed / RUN_UP_TICKS);
    game->facing = pm_unit(way);
    gboolean arriving = towards && pm_length(way) <= game->speed;
    /* A pointer turns the heading at every step, so only keys get help with openings. */
    return travel(game, arriving ? way : pm_scale(game->facing, game->speed), !towards);
}

/* The velocity goes towards the one that is wanted, by no more than the grip allows. */
static PmMotion slide(PmGame *game, PmVec way, gboolean towards)
{
    double distance = pm_length(way);
    double most = game->grip * top_speed_of(game) * (distance > 0 || towards ? 1 : COASTING);
    double speed = top_speed_of(game);
    if (towards)
        speed = fmin(fmin(speed, distance), BRAKING * sqrt(2 * most * distance));
    if (distance > 0)
        game->facing = pm_unit(way);
    PmVec change = pm_sub(pm_scale(pm_unit(way), speed), game->velocity);
    if (pm_length(change) > most)
        change = pm_scale(pm_unit(change), most);
    PmVec move = pm_add(game->velocity, change);
    game->speed = distance > 0 ? fmin(pm_length(move), top_speed_of(game)) : 0;
    return travel(game, move, FALSE);
}

PmMotion pm_game_steer(PmGame *game, PmInput input)
{
    gboolean towards = input.steering == PM_STEER_TOWARDS;
    PmVec way = towards                           ? pm_sub(input.vector, game->position)
                : input.steering == PM_STEER_NONE ? pm_vec(0, 0)
                                                  : input.vector;
    PmMotion motion = game->grip > 0 ? slide(game, way, towards) : walk(game, way, towards);
    game->velocity = pm_sub(motion.end, game->position);
    game->position = motion.end;
    game->grip = game->ticks < game->reeling_until ? REELING_GRIP : 0;
    return motion;
}

void pm_game_slip(PmGame *game, double grip)
{
    game->grip = game->grip > 0 ? fmin(game->grip, grip) : grip;
}

void pm_game_fling(PmGame *game, PmVec direction, double top_speeds)
{
    game->velocity = pm_scale(pm_unit(direction), top_speeds * top_speed_of(game));
    game->reeling_until = game->ticks + REELING_TICKS;
    pm_game_slip(game, REELING_GRIP);
}

static void stop(PmGame *game)
{
    game->speed = game->grip = 0;
    game->velocity = pm_vec(0, 0);
    game->reeling_until = 0;
    game->pressing = FALSE;
}

void pm_game_put(PmGame *game, PmVec place)
{
    stop(game);
    game->position = game->previous = place;
}

void pm_game_go_beneath(PmGame *game, PmVec place)
{
    double ticks = pm_distance(game->position, place) / (2 * top_speed_of(game));
    guint until = game->ticks + (guint)CLAMP(ticks, SHORTEST_PASSAGE, LONGEST_PASSAGE);
    game->passage = (PmPassage){{game->position, place}, game->ticks, until};
    game->safe_until = MAX(game->safe_until, until);
}

void pm_game_carry(PmGame *game)
{
    PmPassage passage = game->passage;
    stop(game);
    if (game->ticks == passage.until)
        game->position = passage.way.b;
    else if (game->ticks < passage.until)
        game->position =
            pm_lerp(passage.way.a, passage.way.b,
                    (double)(game->ticks - passage.since) / (passage.until - passage.since));
}
