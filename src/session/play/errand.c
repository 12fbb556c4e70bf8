#include "session/play/errand.h"

#include "game/interaction.h"

/* In the token's radii. */
#define SPOT_SIZE 1.2
#define HEADWAY 0.01
#define MIDDLE 0.3
/* A figure is drawn taller than its circle. */
#define FIGURE_SIZE 2.0
/* Without headway. On ice it takes longer to turn round. */
enum { PATIENCE_TICKS = PM_TICKS_A_SECOND / 4, ICE_PATIENCE_TICKS = PM_TICKS_A_SECOND };

static gboolean is_stood_on(const PmThingState *state)
{
    return state->thing->kind->used_by == PM_USE_STANDING;
}

PmErrand pm_errand_to_thing(const PmGame *game, PmVec place, double slack)
{
    PmErrand errand = {0};
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        if (state->gone || state->thing->kind->used_by == PM_USE_NONE)
            continue;
        PmVec end = pm_thing_ends_from(state, place).a;
        double size = is_stood_on(state) ? SPOT_SIZE * game->maze->token_radius
                                         : FIGURE_SIZE * state->thing->radius;
        double miss = pm_distance(place, end);
        if (miss <= fmax(size, slack) &&
            (!errand.active || miss < pm_distance(place, errand.place)) &&
            pm_game_can_see(game, game->position, end))
            errand = (PmErrand){TRUE, state, end, INFINITY};
    }
    return errand;
}

PmErrand pm_errand_to_place(const PmGame *game, PmVec place)
{
    return (PmErrand){pm_game_can_see(game, game->position, place), NULL, place, INFINITY};
}

/* A line of sight is narrower than the token, which could graze what the eye passes. */
static gboolean meets_hazard(const PmErrand *errand, const PmGame *game)
{
    double radius = game->maze->token_radius;
    PmVec way = pm_sub(errand->place, game->position);
    PmVec step = pm_scale(pm_unit(way), fmin(pm_length(way), 2 * PM_RADII_A_TICK * radius));
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        if (state->thing->kind->role != PM_ROLE_HAZARD)
            continue;
        PmObstacle body = pm_thing_obstacle(game->maze, state->thing, state->position);
        if (pm_sweep_circle(game->position, step, radius + body.half_width, body.line).hit)
            return TRUE;
    }
    return FALSE;
}

static gboolean can_use(const PmErrand *errand, const PmGame *game)
{
    if (pm_game_target(game) != errand->thing)
        return FALSE;
    if (!is_stood_on(errand->thing))
        return TRUE;
    /* From its middle where that can be reached: at its rim a gate might shut on the token. */
    double distance = pm_distance(game->position, errand->place);
    double radius = game->maze->token_radius;
    return distance <= (errand->stalled > 0 ? radius : MIDDLE * radius);
}

PmInput pm_errand_next(PmErrand *errand, const PmGame *game)
{
    if (errand->thing && !is_stood_on(errand->thing))
        errand->place = errand->thing->position;
    double distance = pm_distance(game->position, errand->place);
    if (distance < errand->nearest - HEADWAY * game->maze->token_radius) {
        errand->nearest = distance;
        errand->stalled = 0;
    } else {
        errand->stalled++;
    }
    gboolean using = errand->thing && can_use(errand, game);
    gboolean over =
        errand->thing ? errand->thing->gone : distance < HEADWAY * game->maze->token_radius;
    if (using || over || errand->stalled > (game->grip > 0 ? ICE_PATIENCE_TICKS : PATIENCE_TICKS) ||
        pm_game_player_is_away(game) || meets_hazard(errand, game)) {
        errand->active = FALSE;
        return (PmInput){.button = using};
    }
    return (PmInput){PM_STEER_TOWARDS, errand->place};
}
