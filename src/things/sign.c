/* A sign shows its text when it is reached, until the player walks off. */
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

static const PmThingField text_field = {
    .key = "Text",
    .aliases = {"lines", "message"},
    .type = PM_VALUE_LINES,
    .offset = G_STRUCT_OFFSET(PmThing, text),
    .cosmetic = TRUE,
    .label = N_("What it says"),
};

static void touch(PmGame *game, PmThingState *sign)
{
    if (game->reading != sign)
        pm_game_report(game, PM_EVENT_TOUCHED, sign, sign->position);
    game->reading = sign;
}

static void paint(const PmThingBrush *brush, const PmThingState *sign)
{
    cairo_t *cr = brush->cr;
    PmShades wood = pm_shades(brush->palette, 0xe3ac62);
    if (!pm_brush_enter(brush, sign->position))
        return;
    if (!brush->palette->ink)
        pm_shade(cr, 0, 0.92, 0.45);
    double wobble = pm_brush_progress(brush, sign->acted, 0.6);
    cairo_translate(cr, 0, 0.9);
    cairo_rotate(cr, 0.25 * (1 - wobble) * sin(14 * wobble));
    pm_sketch_slab(cr, -0.11, -1.88, 0.22, 1.88, 0.06);
    pm_fill_edged(cr, wood.dark, wood.edge, PM_EDGE);
    pm_sketch_slab(cr, -0.85, -1.68, 1.7, 1.08, 0.14);
    pm_fill_edged(cr, wood.main, wood.edge, PM_EDGE);
    PM_LINES(cr, {-0.56, -1.4}, {0.56, -1.4});
    PM_LINES(cr, {-0.56, -1.14}, {0.56, -1.14});
    PM_LINES(cr, {-0.56, -0.88}, {0.1, -0.88});
    pm_line(cr, pm_colour_mix(wood.dark, 0x000000, 0.55), 1, 0.1);
}

const PmKind pm_sign_kind = {
    .key = "sign",
    .label = N_("Sign"),
    .hint = N_("Click to add a sign, then type what it says."),
    .explanation = N_("Walk up to a sign to read it."),
    .form = PM_FORM_SPOT,
    .role = PM_ROLE_PLACE,
    .fields = PM_FIELDS(&pm_position_field, &text_field),
    .touch = touch,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
};
