/* A character stands in the way, and talks. */
#include "game/interaction.h"
#include "render/figure.h"
#include "things/actor-fields.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void use(PmGame *game, PmThingState *character)
{
    pm_talk_begin(&game->talk, character);
    character->facing = pm_unit(pm_sub(game->position, character->position));
    pm_game_report(game, PM_EVENT_SPOKE, character, character->position);
}

static void paint_marks(const PmThingBrush *brush, const PmThingState *character)
{
    const PmGame *game = brush->moment->game;
    if (!game->talk.speaker && pm_game_target(game) == character)
        pm_paint_bubble(brush->cr, "···",
                        pm_add(character->position, pm_vec(0, -2.8 * character->thing->radius)),
                        brush->maze->token_radius, 0x241f31);
}

static void paint_zones(const PmThingBrush *brush, const PmThingState *character)
{
    pm_paint_zone(brush->cr, pm_figure_circle(brush, character), brush->palette->token, 0.15,
                  FALSE);
}

const PmKind pm_character_kind = {
    .key = "character",
    .alias = "npc",
    .label = N_("Character"),
    .icon = "pm-character-symbolic",
    .shortcut = "c",
    .hint = N_("Click to add a character to talk to. Click one to set it up, or drag it."),
    .explanation = N_("Walk up and press Space, or click, to talk."),
    .form = PM_FORM_DISC,
    .role = PM_ROLE_POST,
    .fields = PM_FIELDS(&pm_position_field, &pm_radius_field, &pm_name_field, &pm_sprite_field,
                        &pm_lines_field),
    .actor = {pm_actor_fields, 1},
    .solid = TRUE,
    .used_by = PM_USE_FACING,
    .use = use,
    .depth = PM_DEPTH_STANDING,
    .sprite = "villager",
    .paint = pm_paint_figure,
    .paint_marks = paint_marks,
    .paint_zones = paint_zones,
};
