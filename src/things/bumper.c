/* A bumper is a round post that throws the token off as a mirror would light, but faster. */
#include "game/steering.h"
#include "geometry/bounce.h"
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* In the token's top speeds. */
#define KICK 1.9

static void touch(PmGame *game, PmThingState *bumper)
{
    PmVec outwards = pm_unit(pm_sub(game->position, bumper->position));
    PmVec move = game->bump.move;
    pm_game_fling(game, pm_dot(move, outwards) < 0 ? pm_bounce(move, outwards, 1) : outwards, KICK);
    pm_game_report(game, PM_EVENT_BOUNCED, bumper, game->position)->impact = pm_scale(outwards, -1);
}

static void paint(const PmThingBrush *brush, const PmThingState *bumper)
{
    cairo_t *cr = brush->cr;
    PmShades shades = pm_shades(brush->palette, 0xff4f8b);
    double radius = bumper->thing->radius;
    double hit = pm_brush_progress(brush, bumper->acted, 0.4);
    if (hit < 1) {
        pm_path_circle(cr, bumper->position, radius + brush->maze->token_radius * pm_ease(hit));
        pm_line(cr, 0xffc933, 1 - hit, 0.3 * brush->maze->token_radius);
        radius += 0.25 * fmin(radius, brush->maze->token_radius) * (1 - hit) * sin(14 * hit);
    }
    double edge = fmin(PM_EDGE * brush->maze->token_radius, radius / 8);
    cairo_translate(cr, bumper->position.x, bumper->position.y);
    cairo_scale(cr, radius - edge, radius - edge);
    pm_sketch_disc(cr, 0, 0, 1);
    pm_fill_edged(cr, shades.main, shades.edge, edge / radius);
    for (int i = 0; i < 8; i++)
        pm_sketch_disc(cr, 0.82 * cos(i * G_PI / 4), 0.82 * sin(i * G_PI / 4), 0.085);
    pm_fill(cr, hit < 1 ? 0xffe566 : shades.mark, 1);
    pm_sketch_disc(cr, 0, 0, 0.6);
    pm_fill_edged(cr, hit < 0.5 ? 0xffe566 : 0xffffff,
                  brush->palette->ink ? shades.edge : shades.dark, 0.05);
    /* A coil spring. */
    PM_LINES(cr, {-0.24, -0.36}, {0.24, -0.36}, {-0.26, -0.17}, {0.26, -0.05}, {-0.26, 0.11},
             {0.26, 0.22}, {-0.24, 0.36}, {0.24, 0.36});
    pm_line(cr, brush->palette->ink ? shades.edge : shades.dark, 1, 0.085);
}

const PmKind pm_bumper_kind = {
    .key = "bumper",
    .label = N_("Bumper"),
    .shortcut = "b",
    .hint = N_("Click to add a bumper to bounce off, or drag to choose its size."),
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
