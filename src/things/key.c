/* A key is collected, and opens every door of its hue for the rest of the run. */
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void touch(PmGame *game, PmThingState *key)
{
    key->gone = TRUE;
    game->keys |= pm_hues_of(key->thing->hue);
    pm_game_report(game, PM_EVENT_COLLECTED, key, key->position);
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_circle(brush->cr, state->position, brush->maze->token_radius / 2);
    pm_set_colour(brush->cr, 0xf5c211, state->gone ? 0 : 1);
    cairo_fill(brush->cr);
}

const PmKind pm_key_kind = {
    .key = "key",
    .label = N_("Key"),
    .hint = N_("Click to add a key. It opens the doors of its colour."),
    .explanation = N_("A key opens every door of the same colour."),
    .form = PM_FORM_SPOT,
    .role = PM_ROLE_KEY,
    .fields = PM_FIELDS(&pm_position_field, &pm_hue_field),
    .touch = touch,
    .depth = PM_DEPTH_WALL,
    .paint = paint,
};
