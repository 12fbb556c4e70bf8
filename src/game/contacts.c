#include "game/contacts.h"

#include "geometry/distance.h"

static PmObstacle body_of(const PmGame *game, const PmThingState *state)
{
    return pm_thing_obstacle(game->maze, state->thing, state->position);
}

static PmImpact sweep_thing(const PmGame *game, const PmThingState *state, PmVec centre, PmVec move,
                            double radius)
{
    PmObstacle body = body_of(game, state);
    return pm_sweep_circle(centre, move, radius + body.half_width, body.line);
}

void pm_game_find_bodies(const PmGame *game, PmVec centre, double reach, const PmThingState *except,
                         GArray *bodies)
{
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        if (state == except || !pm_thing_is_in_the_way(state))
            continue;
        PmObstacle body = body_of(game, state);
        if (pm_zone_meets((PmZone){centre, reach}, pm_nearest_on_segment(centre, body.line).point,
                          body.half_width))
            g_array_append_val(bodies, body);
    }
}

PmImpact pm_game_sweep_barriers(const PmGame *game, PmVec centre, PmVec move, double radius)
{
    PmImpact first = pm_maze_sweep(game->maze, centre, move, radius).impact;
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        if (state->thing->kind->form != PM_FORM_LINE || !pm_thing_is_in_the_way(state))
            continue;
        PmImpact impact = sweep_thing(game, state, centre, move, radius);
        if (impact.hit && (!first.hit || impact.time < first.time))
            first = impact;
    }
    return first;
}

gboolean pm_game_can_see(const PmGame *game, PmVec from, PmVec to)
{
    /* Not quite a point, which would slip through a wall of no width. */
    return !pm_game_sweep_barriers(game, from, pm_sub(to, from), game->maze->token_radius / 100)
                .hit;
}

gboolean pm_game_reaches(const PmGame *game, PmVec from, PmVec place)
{
    double radius = game->maze->token_radius;
    if (pm_distance(from, place) > radius || !pm_maze_way_is_clear(game->maze, from, place))
        return FALSE;
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        if (pm_thing_is_in_the_way(state) && !pm_kind_is_actor(state->thing->kind) &&
            sweep_thing(game, state, from, pm_sub(place, from), radius).hit)
            return FALSE;
    }
    return TRUE;
}

gboolean pm_game_passes(const PmGame *game, const PmMotion *motion, PmVec place)
{
    for (int i = 0; i + 1 < motion->corners; i++) {
        PmSegment leg = {motion->path[i], motion->path[i + 1]};
        if (pm_game_reaches(game, pm_nearest_on_segment(place, leg).point, place))
            return TRUE;
    }
    return pm_game_reaches(game, motion->end, place);
}

gboolean pm_game_has_room(const PmGame *game, PmVec place)
{
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        PmObstacle body = body_of(game, state);
        if (pm_thing_is_in_the_way(state) && state->thing->kind->role != PM_ROLE_NONE &&
            sqrt(pm_nearest_on_segment(place, body.line).distance_sq) <
                game->maze->token_radius + body.half_width - PM_TOUCH)
            return FALSE;
    }
    return pm_maze_token_fits(game->maze, place);
}

PmImpact pm_game_runs_into(const PmGame *game, const PmMotion *motion, const PmThingState *state)
{
    for (int i = 0; i + 1 < motion->corners; i++) {
        PmImpact impact =
            sweep_thing(game, state, motion->path[i], motion->tries[i], game->maze->token_radius);
        /* It counts even if a wall was met in the same instant. */
        if (impact.hit && impact.time * pm_length(motion->tries[i]) <=
                              pm_distance(motion->path[i], motion->path[i + 1]) + PM_TOUCH)
            return impact;
    }
    return PM_NO_IMPACT;
}
