/* On a patch of ice the token slides, and still steers. */
#include "game/steering.h"
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* From standing to the top speed takes 50 ticks here, and 10 elsewhere. */
#define GRIP (1 / 50.0)

static void touch(PmGame *game, PmThingState *ice)
{
    if (pm_distance(game->previous, ice->position) > ice->thing->radius)
        pm_game_report(game, PM_EVENT_TOUCHED, ice, game->position);
    pm_game_slip(game, GRIP);
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_circle(brush->cr, state->position, state->thing->radius);
    pm_set_colour(brush->cr, 0xbfe9ff, state->gone ? 0 : 1);
    cairo_fill(brush->cr);
}

const PmKind pm_ice_kind = {
    .key = "ice",
    .label = N_("Ice"),
    .hint = N_("Click to add a patch of slippery ice."),
    .explanation = N_("Ice is slippery. Steer early!"),
    .form = PM_FORM_DISC,
    .fields = PM_FIELDS(&pm_position_field, &pm_radius_field),
    .radii = 5,
    .touch = touch,
    .depth = PM_DEPTH_GROUND,
    .paint = paint,
};
