/* A gate is a wall while it is shut. The switches of its hue flip it. */
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

static const PmThingField open_field = {
    .key = "Open",
    .type = PM_VALUE_FLAG,
    .offset = G_STRUCT_OFFSET(PmThing, open),
    .label = N_("Gate"),
    .off = N_("Starts shut"),
    .on = N_("Starts open"),
};

static void tick(PmGame *game, PmThingState *gate)
{
    gboolean flipped = (game->flips & pm_hues_of(gate->thing->hue)) != 0;
    if (gate->open == (gate->thing->open != flipped))
        return;
    gate->open = !gate->open;
    pm_game_report(game, gate->open ? PM_EVENT_OPENED : PM_EVENT_SHUT, gate,
                   pm_lerp(gate->position, gate->thing->end, 0.5));
}

/* Striped like a level crossing's barrier. */
static void paint_boom(const PmThingBrush *brush, const PmThingState *gate, PmShades shades,
                       double opened)
{
    cairo_t *cr = brush->cr;
    double width = pm_brush_bar_width(brush);
    pm_path_leaves(brush, gate, opened);
    pm_line(cr, shades.edge, 1, width + 2 * PM_EDGE * brush->maze->token_radius);
    pm_path_leaves(brush, gate, opened);
    pm_line(cr, 0xffffff, 1, width);
    cairo_save(cr);
    pm_path_leaves(brush, gate, opened);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, (double[]){0.6 * width}, 1, 0);
    pm_set_colour(cr, brush->palette->ink ? shades.edge : shades.main, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint(const PmThingBrush *brush, const PmThingState *gate)
{
    cairo_t *cr = brush->cr;
    PmShades shades = pm_hue_shades(brush->palette, gate->thing->hue);
    PmColour trace = brush->palette->ink    ? shades.edge
                     : brush->palette->dark ? shades.main
                                            : shades.dark;
    double moved = pm_ease(pm_brush_progress(brush, gate->acted, 0.35));
    double opened = gate->open ? moved : 1 - moved;
    if (opened > 0) {
        pm_path_leaves(brush, gate, 0);
        pm_set_colour(cr, trace, 0.7);
        pm_stroke(cr, 0.2 * pm_brush_bar_width(brush), 0.2 * pm_brush_bar_width(brush));
    }
    paint_boom(brush, gate, shades, opened);
    pm_paint_jambs(brush, gate, shades);
    if (!pm_brush_enter(brush, pm_lerp(gate->position, gate->thing->end, 0.5)))
        return;
    /* An open gate keeps its symbol, as a mark on the floor. */
    if (opened < 0.5) {
        pm_sketch_disc(cr, 0, 0, 0.58 * (1 - 0.4 * opened));
        pm_fill_edged(cr, shades.main, shades.edge, PM_EDGE);
    }
    pm_sketch_hue_symbol(cr, gate->thing->hue, 0, 0, 0.38);
    if (opened < 0.5)
        pm_fill(cr, shades.mark, 1);
    else
        pm_fill_edged(cr, brush->palette->floor, trace, PM_EDGE);
}

static void paint_face(const PmThingBrush *brush, const PmThingState *gate)
{
    enum { BARS = 6 };
    cairo_t *cr = brush->cr;
    PmShades shades = pm_hue_shades(brush->palette, gate->thing->hue);
    for (int i = 0; i < BARS; i++)
        pm_sketch_slab(cr, (i + 0.3) / BARS, -0.1, 0.4 / BARS, 1.09, 0.03);
    pm_fill_edged(cr, shades.main, shades.edge, 0.008);
    cairo_rectangle(cr, -0.1, 0.08, 1.2, 0.06);
    cairo_rectangle(cr, -0.1, 0.86, 1.2, 0.06);
    pm_fill_edged(cr, shades.dark, shades.edge, 0.008);
    pm_paint_face_badge(cr, shades, gate->thing->hue);
}

const PmKind pm_gate_kind = {
    .key = "gate",
    .label = N_("Gate"),
    .hint = N_("Drag to draw a gate, or click a wall to turn it into one."),
    .explanation = N_("A switch of the same colour opens and shuts this gate."),
    .legend = N_("Gate: dotted while it is open"),
    .form = PM_FORM_LINE,
    .role = PM_ROLE_GATE,
    .fields = PM_FIELDS(&pm_line_field, &pm_hue_field, &open_field),
    .solid = TRUE,
    .tick = tick,
    .depth = PM_DEPTH_WALL,
    .paint = paint,
    .paint_face = paint_face,
    .paint_guide = pm_paint_hue_link,
};
