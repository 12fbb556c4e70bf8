/* A gate is a wall while it is shut. The switches of its hue flip it. */
#include "render/painter.h"
#include "render/things.h"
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

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_segment(brush->cr, (PmSegment){state->position, state->thing->end});
    pm_set_colour(brush->cr, 0x77767b, state->open ? 0.2 : 1);
    pm_stroke(brush->cr, brush->maze->wall_width, 0);
}

const PmKind pm_gate_kind = {
    .key = "gate",
    .label = N_("Gate"),
    .hint = N_("Drag to draw a gate, or click a wall to turn it into one."),
    .explanation = N_("A switch of the same colour opens and shuts this gate."),
    .form = PM_FORM_LINE,
    .role = PM_ROLE_GATE,
    .fields = PM_FIELDS(&pm_line_field, &pm_hue_field, &open_field),
    .solid = TRUE,
    .tick = tick,
    .depth = PM_DEPTH_WALL,
    .paint = paint,
};
