#include "game/stepper.h"

#include "maze/cells.h"

#define STEP_RADII 2.0
/* Less than this in a tick is no headway. */
#define STILL_RADII 1e-3
/* Ends a step that slides along a wall without getting on. */
enum { LONGEST_FREE_STEP = PM_TICKS_A_SECOND / 3, LONGEST_STEP = 5 * PM_TICKS_A_SECOND };

void pm_stepper_press(PmStepper *stepper, PmVec direction)
{
    if (stepper->count < PM_MOST_WAITING_STEPS)
        stepper->waiting[stepper->count++] = pm_unit(direction);
}

gboolean pm_stepper_is_busy(const PmStepper *stepper)
{
    return stepper->under_way || stepper->count > 0;
}

/* Steps of a fixed length could pass a goal on every side without ever reaching it. */
static gboolean aim_at_goal(PmStepper *stepper, const PmGame *game)
{
    const PmMaze *maze = game->maze;
    for (guint i = 0; i < maze->goals->len; i++) {
        PmVec goal = pm_maze_goal(maze, i);
        PmVec way = pm_sub(goal, game->position);
        if (pm_length(way) <= STEP_RADII * maze->token_radius &&
            pm_dot(way, stepper->direction) > 0 &&
            pm_maze_way_is_clear(maze, game->position, goal)) {
            stepper->target = goal;
            return TRUE;
        }
    }
    return FALSE;
}

static void begin_step(PmStepper *stepper, const PmGame *game)
{
    stepper->direction = stepper->waiting[0];
    stepper->count--;
    for (guint i = 0; i < stepper->count; i++)
        stepper->waiting[i] = stepper->waiting[i + 1];
    stepper->under_way = TRUE;
    stepper->ticks = 0;
    stepper->to_place =
        aim_at_goal(stepper, game) ||
        pm_cells_step(game->maze, game->position, stepper->direction, &stepper->target);
    if (!stepper->to_place)
        stepper->target =
            pm_advance(game->position, stepper->direction, STEP_RADII * game->maze->token_radius);
}

static double distance_left(const PmStepper *stepper, const PmGame *game)
{
    PmVec way = pm_sub(stepper->target, game->position);
    return stepper->to_place ? pm_length(way) : pm_dot(way, stepper->direction);
}

static gboolean step_is_over(const PmStepper *stepper, const PmGame *game)
{
    double still = STILL_RADII * game->maze->token_radius;
    return distance_left(stepper, game) < still ||
           pm_distance(game->previous, game->position) < still ||
           stepper->ticks >= (stepper->to_place ? LONGEST_STEP : LONGEST_FREE_STEP);
}

PmInput pm_stepper_next(PmStepper *stepper, const PmGame *game)
{
    if (stepper->under_way && step_is_over(stepper, game))
        stepper->under_way = FALSE;
    if (!stepper->under_way && stepper->count == 0)
        return (PmInput){PM_STEER_NONE};
    if (!stepper->under_way)
        begin_step(stepper, game);
    stepper->ticks++;
    if (stepper->to_place)
        return (PmInput){PM_STEER_TOWARDS, stepper->target};
    /* Steering by direction gets the help with openings that held keys get. */
    double left = distance_left(stepper, game);
    if (left > PM_RADII_A_TICK * game->maze->token_radius)
        return (PmInput){PM_STEER_DIRECTION, stepper->direction};
    return (PmInput){PM_STEER_TOWARDS, pm_advance(game->position, stepper->direction, left)};
}
