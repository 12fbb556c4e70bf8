/* A sign shows its text when it is reached, until the player walks off. */
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

static const PmThingField text_field = {
    .key = "Text",
    .aliases = {"lines", "message"},
    .type = PM_VALUE_LINES,
    .offset = G_STRUCT_OFFSET(PmThing, text),
    .cosmetic = TRUE,
    .label = N_("What it says"),
};

static void touch(PmGame *game, PmThingState *sign)
{
    if (game->reading != sign)
        pm_game_report(game, PM_EVENT_TOUCHED, sign, sign->position);
    game->reading = sign;
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_circle(brush->cr, state->position, brush->maze->token_radius / 2);
    pm_set_colour(brush->cr, 0xcdab8f, state->gone ? 0 : 1);
    cairo_fill(brush->cr);
}

const PmKind pm_sign_kind = {
    .key = "sign",
    .label = N_("Sign"),
    .hint = N_("Click to add a sign, then type what it says."),
    .explanation = N_("Walk up to a sign to read it."),
    .form = PM_FORM_SPOT,
    .role = PM_ROLE_PLACE,
    .fields = PM_FIELDS(&pm_position_field, &text_field),
    .touch = touch,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
};
