/* A teleporter is two pads. Using either puts the token on the other at once. */
#include "game/interaction.h"
#include "game/steering.h"
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void use(PmGame *game, PmThingState *pads)
{
    PmVec other;
    if (pm_game_set_out(game, pads, &other))
        pm_game_put(game, other);
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_circle(brush->cr, state->position, brush->maze->token_radius / 2);
    pm_path_circle(brush->cr, state->thing->end, brush->maze->token_radius / 2);
    pm_set_colour(brush->cr, 0x9141ac, state->gone ? 0 : 1);
    cairo_fill(brush->cr);
}

const PmKind pm_teleporter_kind = {
    .key = "teleporter",
    .label = N_("Teleporter"),
    .hint = N_("Drag from one pad to where the other should be."),
    .explanation = N_("Stand on the pad and press Space, or click it, to jump to its twin."),
    .refusal = N_("Something is in the way at the other end."),
    .form = PM_FORM_PAIR,
    .role = PM_ROLE_LINK,
    .fields = PM_FIELDS(&pm_position_field, &pm_to_field),
    .used_by = PM_USE_STANDING,
    .use = use,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
};
