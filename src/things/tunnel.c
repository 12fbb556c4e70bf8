/* A tunnel is a way between two mouths, beneath whatever lies between them. */
#include "game/interaction.h"
#include "game/steering.h"
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* The cosine of the angle within which the token heads along it. */
#define HEADING 0.7

static void use(PmGame *game, PmThingState *tunnel)
{
    PmVec other;
    if (pm_game_set_out(game, tunnel, &other))
        pm_game_go_beneath(game, other);
}

/* Who pushes on at a mouth, against the wall that it leads under, needs to press nothing. */
static void touch(PmGame *game, PmThingState *tunnel)
{
    PmSegment way = pm_thing_ends_from(tunnel, game->position);
    if (game->pressing && game->speed > 0 && !pm_game_player_is_away(game) &&
        pm_dot(game->facing, pm_unit(pm_sub(way.b, way.a))) > HEADING &&
        pm_game_has_room(game, way.b))
        use(game, tunnel);
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_circle(brush->cr, state->position, brush->maze->token_radius / 2);
    pm_path_circle(brush->cr, state->thing->end, brush->maze->token_radius / 2);
    pm_set_colour(brush->cr, 0x3d3846, state->gone ? 0 : 1);
    cairo_fill(brush->cr);
}

const PmKind pm_tunnel_kind = {
    .key = "tunnel",
    .label = N_("Tunnel"),
    .hint = N_("Drag from one end of the tunnel to the other."),
    .explanation = N_("A tunnel goes under the walls. Stand in it and press Space, or click it."),
    .refusal = N_("Something is in the way at the other end."),
    .form = PM_FORM_PAIR,
    .role = PM_ROLE_LINK,
    .fields = PM_FIELDS(&pm_position_field, &pm_to_field),
    .used_by = PM_USE_STANDING,
    .touch = touch,
    .use = use,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
};
