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

static void paint(const PmThingBrush *brush, const PmThingState *ice)
{
    cairo_t *cr = brush->cr;
    const PmPalette *palette = brush->palette;
    double radius = ice->thing->radius, token = brush->maze->token_radius;
    PmColour line = palette->ink ? 0x666666 : palette->dark ? 0xbdeeff : 0x3d9fdc;
    cairo_save(cr);
    if (brush->maze->width > 0) {
        pm_path_box(cr, pm_maze_bounds(brush->maze));
        cairo_clip(cr);
    }
    pm_path_circle(cr, ice->position, radius);
    pm_fill(cr, palette->ink ? 0xeeeeee : palette->dark ? 0x4d9bd1 : 0xa5e2fb, 0.85);
    pm_path_circle(cr, ice->position, radius);
    pm_line(cr, line, 1, 0.08 * fmin(token, radius));
    cairo_translate(cr, ice->position.x, ice->position.y);
    pm_sketch_arc(cr, 0, 0, 0.86 * radius, 0.54, 0.68);
    pm_sketch_arc(cr, 0, 0, 0.86 * radius, 0.705, 0.72);
    pm_sketch_arc(cr, 0, 0, 0.86 * radius, 0.08, 0.16);
    pm_line(cr, 0xffffff, 0.85, fmin(0.07 * radius, 0.25 * token));
    double flake = fmin(0.62 * radius, token);
    sketch_snowflake(cr, flake);
    pm_line(cr, line, 0.9, 0.12 * flake);
    cairo_restore(cr);
    if (brush->moment)
        paint_skid(brush, ice);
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
    .paint = paint,
};
