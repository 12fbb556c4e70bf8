/* Monsters give chase and trade blows with the player. */
#include "game/troupe-private.h"

#include <glib/gi18n.h>

/* In the token's radii, beyond the monster's own. */
#define CHASE_RANGE 7.0
#define STRIKE_RANGE 0.6
/* A monster takes a moment to raise its arm, and is slower than a quick player. */
enum { WIND_UP_TICKS = 60, RECOVERY_TICKS = 130 };

PmZone pm_game_chase_zone(const PmGame *game, const PmActorState *monster)
{
    return (PmZone){monster->position,
                    monster->actor->radius + CHASE_RANGE * game->maze->token_radius};
}

PmZone pm_game_strike_zone(const PmGame *game, const PmActorState *monster)
{
    return (PmZone){monster->position,
                    monster->actor->radius + STRIKE_RANGE * game->maze->token_radius};
}

/* Returns the damage. */
static int roll(PmGame *game, const PmActorState *monster, gboolean by_player)
{
    PmTroupe *troupe = game->troupe;
    PmStrength player = game->maze->cast.player;
    PmBlow blow = {MAX(troupe->blows[0].number, troupe->blows[1].number) + 1, game->ticks,
                   (guint)(monster - troupe->actors), by_player};
    blow.attack_die = 1 + (int)pm_random_below(&troupe->dice, 6);
    blow.defence_die = 1 + (int)pm_random_below(&troupe->dice, 6);
    blow.attack = by_player ? player.attack : monster->actor->strength.attack;
    blow.defence = by_player ? monster->actor->strength.defence : player.defence;
    blow.damage = MAX(0, blow.attack_die + blow.attack - blow.defence_die - blow.defence);
    troupe->blows[by_player] = blow;
    return blow.damage;
}

void pm_player_strike(PmGame *game, PmActorState *monster)
{
    int damage = roll(game, monster, TRUE);
    monster->life = MAX(0, monster->life - damage);
    if (monster->life == 0)
        pm_troupe_explode(game, monster);
}

static void strike_back(PmGame *game, PmActorState *monster)
{
    PmTroupe *troupe = game->troupe;
    pm_stance_take(&monster->stance, PM_STRIKE, game->ticks);
    monster->ready = game->ticks + RECOVERY_TICKS;
    int damage = roll(game, monster, FALSE);
    troupe->life = MAX(0, troupe->life - damage);
    if (troupe->life == 0)
        pm_troupe_send_back(game);
}

static void chase(PmGame *game, PmActorState *monster)
{
    const PmActor *actor = monster->actor;
    double step = actor->speed * game->maze->token_radius / PM_TICKS_A_SECOND;
    PmObstacle bodies[PM_MOST_BODIES + 1] = {
        {{game->position, game->position}, game->maze->token_radius}};
    guint count = 1 + pm_troupe_find_bodies(game->troupe, monster->position, actor->radius + step,
                                            monster, bodies + 1);
    monster->position = pm_move_among(game->maze, bodies, count, monster->position,
                                      pm_scale(monster->facing, step), actor->radius)
                            .end;
    monster->ready = MAX(monster->ready, game->ticks + WIND_UP_TICKS);
}

void pm_monster_tick(PmGame *game, PmActorState *monster)
{
    double radius = game->maze->token_radius;
    if (game->ticks >= game->troupe->safe_until &&
        pm_zone_meets(pm_game_chase_zone(game, monster), game->position, radius) &&
        pm_can_see(game->maze, monster->position, game->position)) {
        monster->facing = pm_unit(pm_sub(game->position, monster->position));
        if (!pm_zone_meets(pm_game_strike_zone(game, monster), game->position, radius))
            chase(game, monster);
        else if (game->ticks >= monster->ready)
            strike_back(game, monster);
    }
    pm_stance_take(&monster->stance,
                   pm_vec_equal(monster->position, monster->previous) ? PM_STAND : PM_WALK,
                   game->ticks);
}

char *pm_blow_describe(const PmBlow *blow, const PmGame *game)
{
    const char *name = pm_actor_title(game->troupe->actors[blow->monster].actor);
    g_autofree char *attack = g_strdup_printf("%d %s %d", blow->attack_die,
                                              blow->attack < 0 ? "−" : "+", ABS(blow->attack));
    g_autofree char *defence = g_strdup_printf("%d %s %d", blow->defence_die,
                                               blow->defence < 0 ? "−" : "+", ABS(blow->defence));
    /* Translators: a monster's name, two sums of a die and a modifier, and a number. */
    return g_strdup_printf(blow->by_player ? _("You strike %s: %s against %s. Damage: %d")
                                           : _("%s strikes you: %s against %s. Damage: %d"),
                           name, attack, defence, blow->damage);
}
