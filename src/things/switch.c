/* A switch flips every gate of its hue when the player uses it. */
#include "geometry/distance.h"
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* No gate may shut on the token, nor between it and the switch: the flip could not be taken back.
 */
static gboolean would_trap(const PmGame *game, const PmThingState *lever)
{
    PmSegment way = {game->position, lever->position};
    double reach = game->maze->token_radius + game->maze->wall_width / 2 - PM_TOUCH;
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThing *other = game->things[i].thing;
        if (other->kind->role == PM_ROLE_GATE && other->hue == lever->thing->hue &&
            game->things[i].open &&
            pm_segment_gap(way, (PmSegment){other->position, other->end}).distance < reach)
            return TRUE;
    }
    return FALSE;
}

static void use(PmGame *game, PmThingState *lever)
{
    gboolean refused = would_trap(game, lever);
    if (!refused)
        game->flips ^= pm_hues_of(lever->thing->hue);
    pm_game_report(game, refused ? PM_EVENT_REFUSED : PM_EVENT_USED, lever, lever->position);
}

/* It counts as open while its gates are flipped, so that all switches of a hue lie alike. */
static void tick(PmGame *game, PmThingState *lever)
{
    lever->open = (game->flips & pm_hues_of(lever->thing->hue)) != 0;
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_circle(brush->cr, state->position, brush->maze->token_radius / 2);
    pm_set_colour(brush->cr, 0x5e5c64, state->gone ? 0 : 1);
    cairo_fill(brush->cr);
}

const PmKind pm_switch_kind = {
    .key = "switch",
    .label = N_("Switch"),
    .hint = N_("Click to add a switch. It opens and shuts the gates of its colour."),
    .explanation = N_("Stand on the switch and press Space, or click it, to move its gates."),
    .refusal = N_("A gate would shut on you. It can’t move while you are here."),
    .form = PM_FORM_SPOT,
    .role = PM_ROLE_SWITCH,
    .fields = PM_FIELDS(&pm_position_field, &pm_hue_field),
    .used_by = PM_USE_STANDING,
    .tick = tick,
    .use = use,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
};
