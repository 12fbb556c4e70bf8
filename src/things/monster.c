/* A monster gives chase, and trades blows with the player. */
#include "game/interaction.h"
#include "render/figure.h"
#include "things/actor-fields.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* In the token's radii, beyond the monster's own. */
#define CHASE_RANGE 7.0
#define STRIKE_RANGE 0.6
/* A monster takes a moment to raise its arm, and is slower than a quick player. */
enum { WIND_UP_TICKS = 60, RECOVERY_TICKS = 130 };

static PmZone zone(const PmGame *game, const PmThingState *monster, double range)
{
    return (PmZone){monster->position, monster->thing->radius + range * game->maze->token_radius};
}

static gboolean player_within(const PmGame *game, const PmThingState *monster, double range)
{
    return pm_zone_meets(zone(game, monster, range), game->position, game->maze->token_radius);
}

/* Returns the life that is left of the one who takes it. */
static int deal_blow(PmGame *game, PmThingState *monster, gboolean by_player)
{
    PmBlow blow =
        pm_fight_roll(&game->fight, game->maze->player.strength, monster, by_player, game->ticks);
    pm_game_report(game, PM_EVENT_STRUCK, monster, by_player ? monster->position : game->position);
    return MAX(0, (by_player ? monster->life : game->life) - blow.damage);
}

static void use(PmGame *game, PmThingState *monster)
{
    monster->life = deal_blow(game, monster, TRUE);
    if (monster->life == 0)
        pm_game_destroy(game, monster);
}

static void strike_back(PmGame *game, PmThingState *monster)
{
    pm_stance_take(&monster->stance, PM_STRIKE, game->ticks);
    monster->ready = game->ticks + RECOVERY_TICKS;
    game->life = deal_blow(game, monster, FALSE);
    if (game->life == 0)
        pm_game_set_back(game, monster);
}

static void chase(PmGame *game, PmThingState *monster)
{
    const PmThing *thing = monster->thing;
    double step = thing->speed * game->maze->token_radius / PM_TICKS_A_SECOND;
    g_autoptr(GArray) bodies = g_array_new(FALSE, FALSE, sizeof(PmObstacle));
    PmObstacle player = {{game->position, game->position}, game->maze->token_radius};
    g_array_append_val(bodies, player);
    pm_game_find_bodies(game, monster->position, thing->radius + step, monster, bodies);
    monster->position =
        pm_move_among(game->maze, (PmObstacle *)bodies->data, bodies->len, monster->position,
                      pm_scale(monster->facing, step), thing->radius)
            .end;
    monster->ready = MAX(monster->ready, game->ticks + WIND_UP_TICKS);
}

static void tick(PmGame *game, PmThingState *monster)
{
    if (monster->gone)
        return;
    if (game->ticks >= game->safe_until && player_within(game, monster, CHASE_RANGE) &&
        pm_game_can_see(game, monster->position, game->position)) {
        monster->facing = pm_unit(pm_sub(game->position, monster->position));
        if (!player_within(game, monster, STRIKE_RANGE))
            chase(game, monster);
        else if (game->ticks >= monster->ready)
            strike_back(game, monster);
    }
    pm_stance_take(&monster->stance,
                   pm_vec_equal(monster->position, monster->previous) ? PM_STAND : PM_WALK,
                   game->ticks);
}

static void paint_marks(const PmThingBrush *brush, const PmThingState *monster)
{
    int full = monster->thing->strength.life;
    PmZone circle = pm_figure_circle(brush, monster);
    if (!monster->gone &&
        (monster->life < full || player_within(brush->moment->game, monster, CHASE_RANGE)))
        pm_paint_life_bar(brush->cr, circle,
                          pm_life_bar_level(circle, pm_figure_circle(brush, NULL)),
                          (double)monster->life / full, 0xf66151);
    pm_paint_damage(brush, monster);
}

static void paint_zones(const PmThingBrush *brush, const PmThingState *monster)
{
    const PmGame *game = brush->moment->game;
    const PmPalette *palette = brush->palette;
    if (monster->gone)
        return;
    pm_paint_zone(brush->cr, pm_figure_circle(brush, monster), palette->danger, 0.15, FALSE);
    pm_paint_zone(brush->cr, zone(game, monster, STRIKE_RANGE), palette->danger, 0, TRUE);
    pm_paint_zone(brush->cr, zone(game, monster, CHASE_RANGE), palette->warning, 0, TRUE);
}

const PmKind pm_monster_kind = {
    .key = "monster",
    .alias = "enemy",
    .label = N_("Monster"),
    .icon = "pm-monster-symbolic",
    .shortcut = "m",
    .hint = N_("Click to add a monster. Click one to set it up, or drag it."),
    .explanation = N_("A monster! Face it and press Space, or click it, to strike."),
    .setback = N_("You were beaten. Try again!"),
    .form = PM_FORM_DISC,
    .fields = PM_FIELDS(&pm_position_field, &pm_radius_field, &pm_name_field, &pm_sprite_field,
                        &pm_speed_field, &pm_life_field, &pm_attack_field, &pm_defence_field),
    .actor = {pm_actor_fields, 2},
    .solid = TRUE,
    .used_by = PM_USE_STRIKING,
    .tick = tick,
    .use = use,
    .depth = PM_DEPTH_STANDING,
    .sprite = "slime",
    .paint = pm_paint_figure,
    .paint_marks = paint_marks,
    .paint_zones = paint_zones,
};
