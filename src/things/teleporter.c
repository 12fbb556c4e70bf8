/* A teleporter is two pads. Using either puts the token on the other at once. */
#include "game/interaction.h"
#include "game/steering.h"
#include "render/text.h"
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void use(PmGame *game, PmThingState *pads)
{
    PmVec other;
    if (pm_game_set_out(game, pads, &other))
        pm_game_put(game, other);
}

/* None is one of the six hues, which belong to keys and switches. */
static PmColour colour_of(guint rank)
{
    static const PmColour colours[] = {0xe23fb4, 0x12a8a0, 0x5d55e0, 0xc2703a};
    return colours[rank % G_N_ELEMENTS(colours)];
}

/* Type is set at a fixed size and scaled. */
static void paint_letter(cairo_t *cr, guint rank, PmColour colour)
{
    g_autofree char *text =
        rank < 26 ? g_strdup_printf("%c", 'A' + rank) : g_strdup_printf("%u", rank - 25);
    double scale = (rank < 35 ? 0.8 : 0.45) / 16;
    cairo_scale(cr, scale, scale);
    pm_set_colour(cr, colour, 1);
    pm_paint_text(cr, text, 16, TRUE, pm_vec(0, 0), pm_vec(0.5, 0.5));
}

static void paint_pad(const PmThingBrush *brush, const PmThingState *pads, guint rank)
{
    cairo_t *cr = brush->cr;
    PmShades shades = pm_shades(brush->palette, colour_of(rank));
    double jump = pm_brush_progress_since(brush, pads, PM_EVENT_TRAVELLED, 0.6);
    if (jump < 1) {
        pm_sketch_disc(cr, 0, 0, 1 + 1.3 * pm_ease(jump));
        pm_line(cr, shades.main, 1 - jump, 0.4 * (1 - jump));
        pm_paint_sparks(cr, shades.light, jump);
    }
    pm_sketch_disc(cr, 0, 0, 1.05);
    pm_fill_edged(cr, shades.main, shades.edge, PM_EDGE);
    cairo_save(cr);
    cairo_rotate(cr, 1.5 * pm_brush_clock(brush, pads));
    for (int arm = 0; arm < 6; arm++) {
        cairo_rotate(cr, G_PI / 3);
        cairo_move_to(cr, 0.5, 0);
        cairo_curve_to(cr, 0.72, 0.15, 0.72, 0.55, 0.42, 0.82);
    }
    pm_line(cr, brush->palette->ink ? shades.edge : shades.light, 1,
            brush->palette->ink ? 0.08 : 0.13);
    cairo_restore(cr);
    pm_sketch_disc(cr, 0, 0, 0.54);
    pm_fill(cr, brush->palette->ink ? 0x000000 : pm_colour_mix(shades.main, 0x140a24, 0.7), 1);
    paint_letter(cr, rank, 0xffffff);
}

static void paint(const PmThingBrush *brush, const PmThingState *pads)
{
    guint rank = pm_brush_rank(brush, pads->thing);
    for (int end = 0; end <= 1; end++) {
        cairo_save(brush->cr);
        if (pm_brush_enter(brush, end ? pads->thing->end : pads->position))
            paint_pad(brush, pads, rank);
        cairo_restore(brush->cr);
    }
}

static void paint_guide(const PmThingBrush *brush, const PmThingState *pads)
{
    PmVec rim = pm_scale(pm_unit(pm_sub(pads->thing->end, pads->position)),
                         1.2 * brush->maze->token_radius);
    pm_paint_link(brush, (PmSegment){pm_add(pads->position, rim), pm_sub(pads->thing->end, rim)},
                  colour_of(pm_brush_rank(brush, pads->thing)));
}

const PmKind pm_teleporter_kind = {
    .key = "teleporter",
    .label = N_("Teleporter"),
    .shortcut = "t",
    .hint = N_("Drag from one pad to where the other should be."),
    .explanation = N_("Stand on the pad and press Space, or click it, to jump to its twin."),
    .refusal = N_("Something is in the way at the other end."),
    .legend = N_("Teleporter: jump to the one with the same letter"),
    .form = PM_FORM_PAIR,
    .role = PM_ROLE_LINK,
    .fields = PM_FIELDS(&pm_position_field, &pm_to_field),
    .used_by = PM_USE_STANDING,
    .use = use,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
    .paint_marks = pm_paint_use_prompt,
    .paint_guide = paint_guide,
};
