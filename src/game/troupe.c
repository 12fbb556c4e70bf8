#include "game/troupe-private.h"

#include "geometry/collide.h"

#include <glib/gi18n.h>

/* In the token's radii. */
#define HIT_ZONE_AHEAD 1.4
#define HIT_ZONE_RADIUS 1.1
#define EARSHOT 3.0
enum { SAFE_TICKS = PM_TICKS_A_SECOND * 3 / 2 };

PmTroupe *pm_troupe_new(const PmMaze *maze)
{
    const PmCast *cast = &maze->cast;
    PmTroupe *troupe = g_new(PmTroupe, 1);
    *troupe = (PmTroupe){g_new(PmActorState, cast->actors->len), cast->actors->len,
                         .life = cast->player.life,
                         .blasts = g_array_new(FALSE, FALSE, sizeof(PmBlast)), .speaker = -1};
    for (guint i = 0; i < troupe->count; i++) {
        const PmActor *actor = pm_cast_actor(cast, i);
        troupe->actors[i] = (PmActorState){
            actor, actor->position, actor->position, {0, 1}, .life = actor->strength.life};
    }
    return troupe;
}

void pm_troupe_free(PmTroupe *troupe)
{
    g_free(troupe->actors);
    g_array_unref(troupe->blasts);
    g_strfreev(troupe->lines);
    g_free(troupe);
}

void pm_stance_take(PmStance *stance, PmPose pose, guint now)
{
    gboolean swinging = stance->pose == PM_STRIKE && now < stance->since + PM_STRIKE_TICKS;
    if (pose == PM_STRIKE || (pose != stance->pose && !swinging))
        *stance = (PmStance){pose, now};
}

gboolean pm_zone_meets(PmZone zone, PmVec centre, double radius)
{
    return pm_reach_state(pm_length_sq(pm_sub(centre, zone.centre)), zone.radius + radius) !=
           PM_APART;
}

gboolean pm_can_see(const PmMaze *maze, PmVec from, PmVec to)
{
    /* Not quite a point, which would slip through a wall of no width. */
    return !pm_maze_sweep(maze, from, pm_sub(to, from), maze->token_radius / 100).impact.hit;
}

guint pm_troupe_find_bodies(const PmTroupe *troupe, PmVec centre, double reach,
                            const PmActorState *except, PmObstacle bodies[PM_MOST_BODIES])
{
    guint count = 0;
    for (const PmActorState *state = troupe->actors;
         state && state < troupe->actors + troupe->count && count < PM_MOST_BODIES; state++)
        if (state != except && !state->gone && state->actor->kind != PM_DRONE &&
            pm_zone_meets((PmZone){centre, reach}, state->position, state->actor->radius))
            bodies[count++] =
                (PmObstacle){{state->position, state->position}, state->actor->radius};
    return count;
}

PmZone pm_game_hit_zone(const PmGame *game)
{
    double radius = game->maze->token_radius;
    return (PmZone){pm_advance(game->position, game->facing, HIT_ZONE_AHEAD * radius),
                    HIT_ZONE_RADIUS * radius};
}

const PmActorState *pm_game_target(const PmGame *game)
{
    PmZone zone = pm_game_hit_zone(game);
    const PmActorState *nearest = NULL;
    for (guint i = 0; i < game->troupe->count && !pm_game_player_is_away(game); i++) {
        const PmActorState *state = &game->troupe->actors[i];
        if (state->gone || state->actor->kind == PM_DRONE ||
            !pm_zone_meets(zone, state->position, state->actor->radius) ||
            !pm_can_see(game->maze, game->position, state->position))
            continue;
        if (!nearest ||
            pm_distance(zone.centre, state->position) < pm_distance(zone.centre, nearest->position))
            nearest = state;
    }
    return nearest;
}

gboolean pm_game_player_is_away(const PmGame *game)
{
    return game->ticks < game->troupe->away_until;
}

static void end_talk(PmTroupe *troupe)
{
    troupe->speaker = -1;
    g_clear_pointer(&troupe->lines, g_strfreev);
}

static void add_blast(PmGame *game, PmVec centre, double radius)
{
    PmBlast blast = {centre, radius, game->ticks};
    g_array_append_val(game->troupe->blasts, blast);
}

void pm_troupe_explode(PmGame *game, PmActorState *state)
{
    state->gone = TRUE;
    add_blast(game, state->position, state->actor->radius);
}

void pm_troupe_send_back(PmGame *game)
{
    PmTroupe *troupe = game->troupe;
    add_blast(game, game->position, game->maze->token_radius);
    troupe->away_until = game->ticks + PM_BLAST_TICKS;
    troupe->safe_until = troupe->away_until + SAFE_TICKS;
    troupe->setbacks++;
    end_talk(troupe);
}

static void begin_talk(PmGame *game, PmActorState *character)
{
    PmTroupe *troupe = game->troupe;
    troupe->speaker = (int)(character - troupe->actors);
    troupe->lines = pm_actor_split_lines(character->actor);
    troupe->line = 0;
    character->facing = pm_unit(pm_sub(game->position, character->position));
}

static void act(PmGame *game)
{
    PmTroupe *troupe = game->troupe;
    if (troupe->speaker >= 0) {
        if (!troupe->lines[troupe->line] || !troupe->lines[++troupe->line])
            end_talk(troupe);
        return;
    }
    PmActorState *target = (PmActorState *)pm_game_target(game);
    if (target && target->actor->kind == PM_CHARACTER) {
        begin_talk(game, target);
    } else if (troupe->stance.pose != PM_STRIKE) {
        pm_stance_take(&troupe->stance, PM_STRIKE, game->ticks);
        if (target)
            pm_player_strike(game, target);
    }
}

void pm_troupe_tick(PmGame *game, gboolean button)
{
    PmTroupe *troupe = game->troupe;
    if (game->ticks == 1)
        troupe->dice = pm_random_seeded(game->seed);
    if (game->ticks == troupe->away_until) {
        game->position = game->previous = game->home;
        troupe->life = game->maze->cast.player.life;
    }
    while (troupe->blasts->len > 0 &&
           game->ticks >= g_array_index(troupe->blasts, PmBlast, 0).since + PM_BLAST_TICKS)
        g_array_remove_index(troupe->blasts, 0);

    pm_stance_take(&troupe->stance, game->speed > 0 ? PM_WALK : PM_STAND, game->ticks);
    if (button && !troupe->button && !pm_game_player_is_away(game))
        act(game);
    troupe->button = button;
    PmZone earshot = {game->position, (1 + EARSHOT) * game->maze->token_radius};

    for (guint i = 0; i < troupe->count; i++) {
        PmActorState *state = &troupe->actors[i];
        if ((int)i == troupe->speaker &&
            !pm_zone_meets(earshot, state->position, state->actor->radius))
            end_talk(troupe);
        state->previous = state->position;
        if (state->actor->kind == PM_DRONE)
            pm_drone_tick(game, state);
        else if (state->actor->kind == PM_MONSTER && !state->gone)
            pm_monster_tick(game, state);
    }
}

char *pm_game_dialogue(const PmGame *game)
{
    const PmTroupe *troupe = game->troupe;
    if (troupe->speaker < 0)
        return NULL;
    const char *line = troupe->lines[troupe->line];
    /* Translators: a character's name, and what they say. */
    return g_strdup_printf(_("%s: %s"), pm_actor_title(troupe->actors[troupe->speaker].actor),
                           line ? line : "…");
}
