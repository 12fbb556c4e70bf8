/* A tunnel is a way between two mouths, beneath whatever lies between them. */
#include "game/interaction.h"
#include "game/steering.h"
#include "render/thing-art.h"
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

/* Stairs that go down to the right, and under an arch. */
static void paint_mouth(const PmThingBrush *brush)
{
    enum { STEPS = 5 };
    cairo_t *cr = brush->cr;
    gboolean ink = brush->palette->ink;
    PmShades stone = pm_shades(brush->palette, 0xc9b79c);
    pm_sketch_slab(cr, -0.85, -0.9, 1.75, 1.8, 0.16);
    pm_fill_edged(cr, stone.main, stone.edge, PM_EDGE);
    for (int i = 0; i < STEPS; i++) {
        double x = -0.85 + 0.29 * i, half = 0.72 - 0.035 * i;
        cairo_rectangle(cr, x, -half, 0.7 - x, 2 * half);
        pm_fill(cr,
                pm_colour_mix(stone.light, ink ? 0x000000 : 0x140a24, pow(i / (STEPS - 1.0), 1.2)),
                1);
        PM_LINES(cr, {x, -half}, {x, half});
        pm_line(cr, 0x000000, i > 0 ? 0.6 : 0, 0.05);
    }
    cairo_move_to(cr, 0.2, -0.95);
    cairo_curve_to(cr, 0.82, -0.55, 0.82, 0.55, 0.2, 0.95);
    cairo_line_to(cr, 0.65, 0.95);
    cairo_curve_to(cr, 1.2, 0.55, 1.2, -0.55, 0.65, -0.95);
    cairo_close_path(cr);
    pm_fill_edged(cr, stone.main, stone.edge, PM_EDGE);
    for (int side = -1; side <= 1; side += 2)
        PM_LINES(cr, {0.63, side * 0.3}, {1, side * 0.36});
    pm_line(cr, stone.edge, 1, 0.05);
}

/* Dashed, as what lies beneath is on any plan. */
static void paint(const PmThingBrush *brush, const PmThingState *tunnel)
{
    cairo_t *cr = brush->cr;
    double radius = brush->maze->token_radius;
    PmSegment way = {tunnel->position, tunnel->thing->end};
    PmVec side = pm_scale(pm_perpendicular(pm_unit(pm_sub(way.b, way.a))), 0.62 * radius);
    pm_path_segment(cr, way);
    pm_line(cr, brush->palette->text, 0.09, 1.24 * radius);
    pm_path_segment(cr, (PmSegment){pm_add(way.a, side), pm_add(way.b, side)});
    pm_path_segment(cr, (PmSegment){pm_sub(way.a, side), pm_sub(way.b, side)});
    pm_set_colour(cr, brush->palette->text, 0.55);
    pm_stroke(cr, fmax(0.07 * radius, pm_paint_pixel(cr) / 2),
              fmax(0.22 * radius, 2 * pm_paint_pixel(cr)));
    for (int end = 0; end <= !pm_vec_equal(way.a, way.b); end++) {
        cairo_save(cr);
        if (pm_brush_enter(brush, end ? way.b : way.a)) {
            cairo_rotate(cr, pm_vec_equal(way.a, way.b)
                                 ? PM_UPRIGHT
                                 : pm_angle(pm_sub(way.b, way.a)) + end * G_PI);
            paint_mouth(brush);
        }
        cairo_restore(cr);
    }
}

const PmKind pm_tunnel_kind = {
    .key = "tunnel",
    .label = N_("Tunnel"),
    .hint = N_("Drag from one end of the tunnel to the other."),
    .explanation = N_("A tunnel goes under the walls. Stand in it and press Space, or click it."),
    .refusal = N_("Something is in the way at the other end."),
    .legend = N_("Tunnel: go under the walls to its other end"),
    .form = PM_FORM_PAIR,
    .role = PM_ROLE_LINK,
    .beneath = TRUE,
    .fields = PM_FIELDS(&pm_position_field, &pm_to_field),
    .used_by = PM_USE_STANDING,
    .touch = touch,
    .use = use,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
    .paint_marks = pm_paint_use_prompt,
};
