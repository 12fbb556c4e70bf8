/* On a patch of ice the token slides, and still steers. */
#include "game/steering.h"
#include "render/thing-art.h"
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

static void sketch_snowflake(cairo_t *cr, double radius)
{
    for (int arm = 0; arm < 6; arm++) {
        cairo_rotate(cr, G_PI / 3);
        PM_LINES(cr, {0, 0}, {0, radius});
        PM_LINES(cr, {-0.24 * radius, 0.8 * radius}, {0, 0.55 * radius},
                 {0.24 * radius, 0.8 * radius});
    }
}

/* Two scratches and some frost behind a token that slides. */
static void paint_skid(const PmThingBrush *brush, const PmThingState *ice)
{
    const PmGame *game = brush->moment->game;
    PmVec move = pm_sub(game->position, game->previous), place = pm_brush_place(brush, NULL);
    PmVec side = pm_scale(pm_perpendicular(pm_unit(move)), 0.45 * game->maze->token_radius);
    if (brush->moment->calm || pm_vec_is_zero(move) || pm_game_player_is_away(game) ||
        pm_distance(place, ice->position) > ice->thing->radius)
        return;
    for (int i = -1; i <= 1; i++) {
        PmVec from = pm_advance(place, side, i);
        pm_path_segment(brush->cr, (PmSegment){from, pm_advance(from, move, i ? -14 : -19)});
    }
    pm_line(brush->cr, 0xffffff, 0.9, 0.13 * game->maze->token_radius);
}

static PmColour line_colour(const PmPalette *palette)
{
    return palette->ink ? 0x666666 : palette->dark ? 0xbdeeff : 0x3d9fdc;
}

static void paint_disc(const PmThingBrush *brush, const PmThingState *ice, double margin,
                       PmColour colour)
{
    double radius =
        ice->thing->radius + margin * fmin(brush->maze->token_radius, ice->thing->radius);
    PmBox bounds = pm_maze_bounds(brush->maze), box = pm_box_around(ice->position, radius);
    /* An icon's maze has no size. */
    if (bounds.max.x > 0 &&
        !(pm_box_contains(bounds, box.min) && pm_box_contains(bounds, box.max))) {
        pm_path_box(brush->cr, bounds);
        cairo_clip(brush->cr);
    }
    pm_path_circle(brush->cr, ice->position, radius);
    pm_fill(brush->cr, colour, 1);
}

static void paint_rim(const PmThingBrush *brush, const PmThingState *ice)
{
    paint_disc(brush, ice, 0.06, line_colour(brush->palette));
}

static void paint_sheet(const PmThingBrush *brush, const PmThingState *ice)
{
    paint_disc(brush, ice, -0.04,
               brush->palette->ink    ? 0xeeeeee
               : brush->palette->dark ? 0x3f82b5
                                      : 0xb0e6fb);
}

static void paint(const PmThingBrush *brush, const PmThingState *ice)
{
    cairo_t *cr = brush->cr;
    double radius = ice->thing->radius;
    double flake = fmin(0.5 * radius, 0.8 * brush->maze->token_radius);
    if (brush->moment)
        paint_skid(brush, ice);
    cairo_translate(cr, ice->position.x, ice->position.y);
    for (int side = -1; side <= 1; side += 2) {
        PmVec glint = pm_scale(pm_vec(0.48, 0.42), side * radius);
        PM_LINES(cr, pm_advance(glint, pm_vec(-0.4, 0.4), flake),
                 pm_advance(glint, pm_vec(0.4, -0.4), flake));
        glint = pm_advance(glint, pm_vec(0.2, 0.2), side * flake);
        PM_LINES(cr, pm_advance(glint, pm_vec(-0.18, 0.18), flake),
                 pm_advance(glint, pm_vec(0.18, -0.18), flake));
    }
    pm_line(cr, 0xffffff, 0.8, 0.13 * flake);
    sketch_snowflake(cr, flake);
    pm_line(cr, line_colour(brush->palette), 0.9, 0.12 * flake);
}

const PmKind pm_ice_kind = {
    .key = "ice",
    .label = N_("Ice"),
    .shortcut = "i",
    .hint = N_("Click to add a patch of slippery ice, or drag to choose its size."),
    .explanation = N_("Ice is slippery. Steer early!"),
    .form = PM_FORM_DISC,
    .fields = PM_FIELDS(&pm_position_field, &pm_radius_field),
    .radii = 5,
    .touch = touch,
    .depth = PM_DEPTH_GROUND,
    .paint_beneath = {paint_rim, paint_sheet},
    .paint = paint,
};
