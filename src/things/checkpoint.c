/* A setback ends at the checkpoint that was reached last, with the gates as they then were. */
#include "render/painter.h"
#include "render/things.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void touch(PmGame *game, PmThingState *checkpoint)
{
    if (game->checkpoint != checkpoint)
        pm_game_report(game, PM_EVENT_TOUCHED, checkpoint, checkpoint->position);
    game->checkpoint = checkpoint;
    game->checkpoint_flips = game->flips;
}

static void paint(const PmThingBrush *brush, const PmThingState *state)
{
    pm_path_circle(brush->cr, state->position, brush->maze->token_radius / 2);
    pm_set_colour(brush->cr, 0x33d17a, state->gone ? 0 : 1);
    cairo_fill(brush->cr);
}

const PmKind pm_checkpoint_kind = {
    .key = "checkpoint",
    .label = N_("Checkpoint"),
    .hint = N_("Click to add a checkpoint. Players who are sent back start again from it."),
    .explanation = N_("Touch the checkpoint. If you are sent back, you start again here."),
    .form = PM_FORM_SPOT,
    .role = PM_ROLE_PLACE,
    .fields = PM_FIELDS(&pm_position_field),
    .touch = touch,
    .depth = PM_DEPTH_FLOOR,
    .paint = paint,
};
