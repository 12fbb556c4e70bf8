/* A key is collected, and opens every door of its hue for the rest of the run. */
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void touch(PmGame *game, PmThingState *key)
{
    key->gone = TRUE;
    game->keys |= pm_hues_of(key->thing->hue);
    pm_game_report(game, PM_EVENT_COLLECTED, key, key->position);
}

static void paint(const PmThingBrush *brush, const PmThingState *key)
{
    cairo_t *cr = brush->cr;
    PmShades shades = pm_hue_shades(brush->palette, key->thing->hue);
    if (!pm_brush_hover(brush, key, shades.main))
        return;
    cairo_save(cr);
    cairo_translate(cr, -0.42, -0.3);
    cairo_rotate(cr, 0.55);
    pm_sketch_disc(cr, 0, 0, 0.6);
    pm_sketch_slab(cr, 0.4, -0.16, 1.25, 0.3, 0.12);
    pm_sketch_slab(cr, 0.93, 0, 0.22, 0.45, 0.05);
    pm_sketch_slab(cr, 1.35, 0, 0.22, 0.54, 0.05);
    pm_fill_edged(cr, shades.main, shades.edge, PM_EDGE);
    PM_LINES(cr, {0.72, -0.06}, {1.5, -0.06});
    pm_sketch_arc(cr, 0, 0, 0.52, 0.43, 0.68);
    pm_line(cr, shades.light, 1, 0.07);
    cairo_restore(cr);
    pm_sketch_hue_symbol(cr, key->thing->hue, -0.42, -0.3, 0.39);
    pm_fill(cr, shades.mark, 1);
}

const PmKind pm_key_kind = {
    .key = "key",
    .label = N_("Key"),
    .shortcut = "k",
    .hint = N_("Click to add a key. It opens the doors of its colour."),
    .explanation = N_("A key opens every door of the same colour."),
    .legend = N_("Key: opens the doors with its symbol"),
    .form = PM_FORM_SPOT,
    .role = PM_ROLE_KEY,
    .fields = PM_FIELDS(&pm_position_field, &pm_hue_field),
    .touch = touch,
    .depth = PM_DEPTH_WALL,
    .paint = paint,
    .paint_guide = pm_paint_hue_link,
};
