/* Lava is a wall that sends back whoever runs into it. */
#include "game/interaction.h"
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void touch(PmGame *game, PmThingState *lava)
{
    if (!pm_game_player_is_away(game))
        pm_game_set_back(game, lava);
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_segment(brush->cr, (PmSegment){state->position, state->thing->end});
    pm_set_colour(brush->cr, 0xff7800, state->open ? 0.2 : 1);
    pm_stroke(brush->cr, brush->maze->wall_width, 0);
}

const PmKind pm_lava_kind = {
    .key = "lava",
    .label = N_("Lava"),
    .hint = N_("Drag to draw lava, or click a wall to turn it into lava."),
    .explanation = N_("Lava is hot! If you touch it, you go back."),
    .setback = N_("Ouch, that was lava. Try again!"),
    .form = PM_FORM_LINE,
    .role = PM_ROLE_HAZARD,
    .fields = PM_FIELDS(&pm_line_field),
    .solid = TRUE,
    .touch = touch,
    .depth = PM_DEPTH_WALL,
    .paint = paint,
};
