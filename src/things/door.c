/* A door is a wall until the player holds a key of its hue. */
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void tick(PmGame *game, PmThingState *door)
{
    if (door->open || !(game->keys & pm_hues_of(door->thing->hue)))
        return;
    door->open = TRUE;
    pm_game_report(game, PM_EVENT_OPENED, door, pm_lerp(door->position, door->thing->end, 0.5));
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_segment(brush->cr, (PmSegment){state->position, state->thing->end});
    pm_set_colour(brush->cr, 0x986a44, state->open ? 0.2 : 1);
    pm_stroke(brush->cr, brush->maze->wall_width, 0);
}

const PmKind pm_door_kind = {
    .key = "door",
    .label = N_("Door"),
    .hint = N_("Drag to draw a door, or click a wall to turn it into one."),
    .explanation = N_("This door is locked. Find the key of the same colour."),
    .form = PM_FORM_LINE,
    .role = PM_ROLE_DOOR,
    .fields = PM_FIELDS(&pm_line_field, &pm_hue_field),
    .solid = TRUE,
    .tick = tick,
    .depth = PM_DEPTH_WALL,
    .paint = paint,
};
