/* A bumper is a round post that throws the token off as a mirror would light, but faster. */
#include "game/steering.h"
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* In the token's top speeds. */
#define KICK 1.9

static void touch(PmGame *game, PmThingState *bumper)
{
    PmVec outwards = pm_unit(pm_sub(game->position, bumper->position));
    PmVec move = game->bump.move;
    double into = fmin(0, pm_dot(move, outwards));
    pm_game_fling(game, into < 0 ? pm_advance(move, outwards, -2 * into) : outwards, KICK);
    pm_game_report(game, PM_EVENT_BOUNCED, bumper, game->position)->impact = pm_scale(outwards, -1);
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_circle(brush->cr, state->position, state->thing->radius);
    pm_set_colour(brush->cr, 0xe01b24, state->gone ? 0 : 1);
    cairo_fill(brush->cr);
}

const PmKind pm_bumper_kind = {
    .key = "bumper",
    .label = N_("Bumper"),
    .hint = N_("Click to add a bumper to bounce off."),
    .explanation = N_("Boing! A bumper bounces you away."),
    .form = PM_FORM_DISC,
    .role = PM_ROLE_POST,
    .fields = PM_FIELDS(&pm_position_field, &pm_radius_field),
    .radii = 1.25,
    .solid = TRUE,
    .touch = touch,
    .depth = PM_DEPTH_STANDING,
    .paint = paint,
};
