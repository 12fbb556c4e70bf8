/* A gem is collected, and is never needed to win. */
#include "game/game.h"
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void touch(PmGame *game, PmThingState *gem)
{
    gem->gone = TRUE;
    game->gems++;
    pm_game_report(game, PM_EVENT_COLLECTED, gem, gem->position);
}

static void paint(const PmThingBrush *brush, const PmThingState *gem)
{
    PmVec corners[] = {{-0.7, -0.2}, {-0.4, -0.6}, {0.4, -0.6}, {0.7, -0.2}, {0, 0.7}};
    if (gem->gone)
        return;
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        corners[i] = pm_advance(gem->position, corners[i], brush->maze->token_radius);
    pm_path_polyline(brush->cr, corners, G_N_ELEMENTS(corners));
    pm_set_colour(brush->cr, 0x33c7de, 1);
    cairo_fill(brush->cr);
}

const PmKind pm_gem_kind = {
    .key = "gem",
    .label = N_("Gem"),
    .hint = N_("Click to add a gem to collect."),
    .explanation = N_("A gem! Can you collect them all?"),
    .form = PM_FORM_SPOT,
    .role = PM_ROLE_PRIZE,
    .fields = PM_FIELDS(&pm_position_field),
    .touch = touch,
    .depth = PM_DEPTH_WALL,
    .paint = paint,
};
