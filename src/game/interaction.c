#include "game/interaction.h"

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

const PmThingState *pm_game_target(const PmGame *game)
{
    return pm_game_player_is_away(game) ? NULL : nearest_ahead(game);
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

static void come_back(PmGame *game)
{
    game->position = game->previous = game->home;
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

void pm_game_touch_things(PmGame *game, const PmMotion *motion)
{
    report_bump(game, motion);
    for (guint i = 0; i < game->thing_count; i++) {
        PmThingState *state = &game->things[i];
        const PmKind *kind = state->thing->kind;
        if (state->gone || kind->form != PM_FORM_SPOT)
            continue;
        gboolean before = state->reached;
        state->reached = pm_game_passes(game, motion, state->position);
        if (state->reached && !before && kind->touch)
            kind->touch(game, state);
    }
}

static void act(PmGame *game)
{
    PmThingState *target = (PmThingState *)pm_game_target(game);
    if (game->talk.speaker) {
        pm_talk_go_on(&game->talk);
    } else if (target && target->thing->kind->used_by != PM_USE_STRIKING) {
        target->thing->kind->use(game, target);
    } else if (game->stance.pose != PM_STRIKE) {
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

    for (guint i = 0; i < game->thing_count; i++) {
        PmThingState *state = &game->things[i];
        state->previous = state->position;
        if (state->thing->kind->tick)
            state->thing->kind->tick(game, state);
    }
}
