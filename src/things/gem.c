/* A gem is collected, and is never needed to win. */
#include "game/game.h"
#include "render/thing-art.h"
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
    cairo_t *cr = brush->cr;
    PmShades shades = pm_shades(brush->palette, 0x22cfe0);
    if (!pm_brush_hover(brush, gem, shades.main))
        return;
    PM_POLYGON(cr, {-0.74, -0.2}, {-0.4, -0.62}, {0.4, -0.62}, {0.74, -0.2}, {0, 0.68});
    pm_fill_edged(cr, shades.main, shades.edge, PM_EDGE);
    PM_POLYGON(cr, {-0.74, -0.2}, {-0.4, -0.62}, {-0.27, -0.2});
    PM_POLYGON(cr, {-0.27, -0.2}, {0, -0.62}, {0.27, -0.2}, {0, 0.68});
    pm_fill(cr, shades.light, 1);
    PM_POLYGON(cr, {0.27, -0.2}, {0.4, -0.62}, {0.74, -0.2}, {0, 0.68});
    pm_fill(cr, shades.dark, 1);
    PM_LINES(cr, {-0.72, -0.2}, {0.72, -0.2});
    pm_line(cr, brush->palette->ink ? shades.edge : 0xffffff, 0.8, 0.05);
    double glint = cos(1.7 * pm_brush_clock(brush, gem));
    if (glint > 0.6 && !brush->palette->ink) {
        pm_sketch_star(cr, -0.36, -0.5, glint - 0.6, 4, 0.25);
        pm_fill(cr, 0xffffff, 1);
    }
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
