#include "game/interaction.h"

#include "game/steering.h"
#include "geometry/distance.h"

/* In the token's radii. */
#define HIT_ZONE_AHEAD 1.4
#define HIT_ZONE_RADIUS 1.1
#define EARSHOT 3.0
enum { SAFE_TICKS = PM_TICKS_A_SECOND * 3 / 2 };

PmZone pm_game_hit_zone(const PmGame *game)
{
    double radius = game->maze->token_radius;
    return (PmZone){pm_advance(game->position, game->facing, HIT_ZONE_AHEAD * radius),
                    HIT_ZONE_RADIUS * radius};
}

static const PmThingState *nearest_ahead(const PmGame *game)
{
    PmZone zone = pm_game_hit_zone(game);
    const PmThingState *nearest = NULL;
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        PmUse use = state->thing->kind->used_by;
        if (state->gone || (use != PM_USE_FACING && use != PM_USE_STRIKING) ||
            !pm_zone_meets(zone, state->position, state->thing->radius) ||
            !pm_game_can_see(game, game->position, state->position))
            continue;
        if (!nearest ||
            pm_distance(zone.centre, state->position) < pm_distance(zone.centre, nearest->position))
            nearest = state;
    }
    return nearest;
}

static const PmThingState *nearest_underfoot(const PmGame *game)
{
    const PmThingState *nearest = NULL;
    double least = INFINITY;
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThingState *state = &game->things[i];
        if (state->thing->kind->used_by != PM_USE_STANDING)
            continue;
        PmVec place = pm_thing_ends_from(state, game->position).a;
        if (pm_distance(game->position, place) < least &&
            pm_game_reaches(game, game->position, place)) {
            nearest = state;
            least = pm_distance(game->position, place);
        }
    }
    return nearest;
}

const PmThingState *pm_game_target(const PmGame *game)
{
    if (pm_game_player_is_away(game))
        return NULL;
    const PmThingState *ahead = nearest_ahead(game);
    const PmThingState *underfoot = nearest_underfoot(game);
    return !underfoot || (ahead && ahead->thing->kind->used_by > PM_USE_STANDING) ? ahead
                                                                                  : underfoot;
}

gboolean pm_game_has_use_for_action(const PmGame *game)
{
    for (guint i = 0; i < game->thing_count; i++)
        if (game->things[i].thing->kind->use)
            return TRUE;
    return FALSE;
}

void pm_game_destroy(PmGame *game, PmThingState *state)
{
    state->gone = TRUE;
    pm_game_report(game, PM_EVENT_DESTROYED, state, state->position);
}

void pm_game_set_back(PmGame *game, PmThingState *cause)
{
    pm_game_report(game, PM_EVENT_SET_BACK, cause, game->position);
    game->away_until = game->ticks + PM_BLAST_TICKS;
    game->safe_until = game->away_until + SAFE_TICKS;
    game->setbacks++;
    pm_talk_end(&game->talk);
}

gboolean pm_game_set_out(PmGame *game, PmThingState *pair, PmVec *far_end)
{
    PmSegment way = pm_thing_ends_from(pair, game->position);
    gboolean free = pm_game_has_room(game, way.a) && pm_game_has_room(game, way.b);
    pm_game_report(game, free ? PM_EVENT_TRAVELLED : PM_EVENT_REFUSED, pair, way.a);
    *far_end = way.b;
    return free;
}

static void come_back(PmGame *game)
{
    pm_game_put(game, pm_game_next_footing(game, &game->flips));
    game->life = game->maze->player.strength.life;
    pm_game_report(game, PM_EVENT_RETURNED, NULL, game->position);
}

static void report_bump(PmGame *game, const PmMotion *motion)
{
    PmBump bump = motion->bump;
    if (bump.happened && !game->pressing) {
        PmVec into = pm_unit(
            pm_sub(pm_nearest_on_segment(bump.centre, bump.obstacle.line).point, bump.centre));
        PmThingState *source = NULL;
        for (guint i = 0; i < game->thing_count && !source; i++)
            if (pm_thing_is_in_the_way(&game->things[i]) &&
                pm_game_runs_into(game, motion, &game->things[i]).hit)
                source = &game->things[i];
        pm_game_report(game, PM_EVENT_BUMPED, source, bump.centre)->impact =
            pm_scale(into, pm_dot(bump.move, into) / (PM_RADII_A_TICK * game->maze->token_radius));
    }
    game->pressing = bump.happened;
}

static gboolean is_touched(const PmGame *game, const PmMotion *motion, const PmThingState *state)
{
    const PmThing *thing = state->thing;
    if (thing->kind->solid)
        return pm_thing_is_in_the_way(state) && pm_game_runs_into(game, motion, state).hit;
    if (thing->kind->form == PM_FORM_DISC)
        return pm_distance(motion->end, state->position) <= thing->radius;
    return pm_game_passes(game, motion, pm_thing_ends_from(state, motion->end).a);
}

void pm_game_touch_things(PmGame *game, const PmMotion *motion)
{
    report_bump(game, motion);
    for (guint i = 0; i < game->thing_count; i++) {
        PmThingState *state = &game->things[i];
        if (state->thing->kind->touch && !state->gone && is_touched(game, motion, state))
            state->thing->kind->touch(game, state);
    }
}

/* Among gems and switches alone, a swing at the air would only puzzle. */
static gboolean has_figures(const PmGame *game)
{
    for (guint i = 0; i < game->thing_count; i++)
        if (game->things[i].thing->kind->sprite)
            return TRUE;
    return FALSE;
}

static void act(PmGame *game)
{
    PmThingState *target = (PmThingState *)pm_game_target(game);
    PmUse use = target ? target->thing->kind->used_by : PM_USE_NONE;
    if (game->talk.speaker && use != PM_USE_STANDING) {
        pm_talk_go_on(&game->talk);
    } else if (target && use != PM_USE_STRIKING) {
        target->thing->kind->use(game, target);
    } else if (game->stance.pose != PM_STRIKE && has_figures(game)) {
        pm_stance_take(&game->stance, PM_STRIKE, game->ticks);
        if (target)
            target->thing->kind->use(game, target);
    }
}

static gboolean within_earshot(const PmGame *game, const PmThingState *state)
{
    PmZone earshot = {game->position, (1 + EARSHOT) * game->maze->token_radius};
    return pm_zone_meets(earshot, state->position, state->thing->radius);
}

void pm_game_play_things(PmGame *game, gboolean button)
{
    if (game->ticks == game->away_until)
        come_back(game);
    pm_stance_take(&game->stance, game->speed > 0 ? PM_WALK : PM_STAND, game->ticks);
    if (button && !game->button && !pm_game_player_is_away(game))
        act(game);
    game->button = button;
    if (game->talk.speaker && !within_earshot(game, game->talk.speaker))
        pm_talk_end(&game->talk);
    if (game->reading && !within_earshot(game, game->reading))
        game->reading = NULL;

    for (guint i = 0; i < game->thing_count; i++) {
        PmThingState *state = &game->things[i];
        state->previous = state->position;
        if (state->thing->kind->tick)
            state->thing->kind->tick(game, state);
    }
}
