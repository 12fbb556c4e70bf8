/* A switch flips every gate of its hue when the player uses it. */
#include "geometry/distance.h"
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

/* No gate may shut on the token, nor between it and the switch: the flip could not be taken back.
 */
static gboolean would_trap(const PmGame *game, const PmThingState *lever)
{
    PmSegment way = {game->position, lever->position};
    double reach = game->maze->token_radius + game->maze->wall_width / 2 - PM_TOUCH;
    for (guint i = 0; i < game->thing_count; i++) {
        const PmThing *other = game->things[i].thing;
        if (other->kind->role == PM_ROLE_GATE && other->hue == lever->thing->hue &&
            game->things[i].open &&
            pm_segment_gap(way, (PmSegment){other->position, other->end}).distance < reach)
            return TRUE;
    }
    return FALSE;
}

static void use(PmGame *game, PmThingState *lever)
{
    gboolean refused = would_trap(game, lever);
    if (!refused)
        game->flips ^= pm_hues_of(lever->thing->hue);
    pm_game_report(game, refused ? PM_EVENT_REFUSED : PM_EVENT_USED, lever, lever->position);
}

/* It counts as open while its gates are flipped, so that all switches of a hue lie alike. */
static void tick(PmGame *game, PmThingState *lever)
{
    lever->open = (game->flips & pm_hues_of(lever->thing->hue)) != 0;
}

/* From −1, as it lies at the start, to 1. */
static double lean_of(const PmThingBrush *brush, const PmThingState *lever)
{
    const PmEvent *use = brush->moment ? pm_game_latest(brush->moment->game, PM_EVENT_USED) : NULL;
    double swung = use && use->source->thing->hue == lever->thing->hue
                       ? pm_ease(pm_brush_progress(brush, use->time, 0.3))
                       : 1;
    double stuck = pm_brush_progress_since(brush, lever, PM_EVENT_REFUSED, 0.4);
    return (lever->open ? 1 : -1) * (2 * swung - 1) + 0.4 * (1 - stuck) * sin(20 * stuck);
}

static void paint(const PmThingBrush *brush, const PmThingState *lever)
{
    cairo_t *cr = brush->cr;
    PmShades shades = pm_hue_shades(brush->palette, lever->thing->hue);
    PmShades steel = pm_shades(brush->palette, 0xb9c0cf);
    if (!pm_brush_enter(brush, lever->position))
        return;
    pm_paint_sparks(cr, shades.main, pm_brush_progress_since(brush, lever, PM_EVENT_USED, 0.45));
    PmVec knob =
        pm_advance(pm_vec(0, 0.15), pm_from_angle(PM_UPRIGHT + 0.62 * lean_of(brush, lever)), 1.08);
    PM_LINES(cr, {0, 0.15}, knob);
    pm_line(cr, steel.edge, 1, 0.16 + 2 * PM_EDGE);
    PM_LINES(cr, {0, 0.15}, knob);
    pm_line(cr, steel.light, 1, 0.16);
    pm_sketch_disc(cr, knob.x, knob.y, 0.28);
    pm_sketch_arc(cr, 0, 0.52, 0.72, 0.47, 1.03);
    cairo_line_to(cr, 0.7, 0.8);
    cairo_line_to(cr, -0.7, 0.8);
    cairo_close_path(cr);
    pm_fill_edged(cr, shades.main, shades.edge, PM_EDGE);
    pm_sketch_slab(cr, -0.92, 0.78, 1.84, 0.2, 0.08);
    pm_fill_edged(cr, steel.main, steel.edge, PM_EDGE);
    pm_sketch_disc(cr, knob.x - 0.08, knob.y - 0.08, 0.09);
    pm_fill(cr, shades.light, 1);
    pm_sketch_hue_symbol(cr, lever->thing->hue, 0, 0.3, 0.36);
    pm_fill(cr, shades.mark, 1);
}

const PmKind pm_switch_kind = {
    .key = "switch",
    .label = N_("Switch"),
    .hint = N_("Click to add a switch. It opens and shuts the gates of its colour."),
    .explanation = N_("Stand on the switch and press Space, or click it, to move its gates."),
    .refusal = N_("A gate would shut on you. It can’t move while you are here."),
    .legend = N_("Switch: opens and shuts the gates with its symbol"),
    .form = PM_FORM_SPOT,
    .role = PM_ROLE_SWITCH,
    .fields = PM_FIELDS(&pm_position_field, &pm_hue_field),
    .used_by = PM_USE_STANDING,
    .tick = tick,
    .use = use,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
    .paint_marks = pm_paint_use_prompt,
    .paint_guide = pm_paint_hue_link,
};
