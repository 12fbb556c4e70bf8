/* A setback ends at the checkpoint that was reached last, with the gates as they then were. */
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void touch(PmGame *game, PmThingState *checkpoint)
{
    if (game->checkpoint != checkpoint)
        pm_game_report(game, PM_EVENT_TOUCHED, checkpoint, checkpoint->position);
    game->checkpoint = checkpoint;
    game->checkpoint_flips = game->flips;
}

/* A lantern, since a flag is the goal. The one that counts is lit. */
static void paint(const PmThingBrush *brush, const PmThingState *checkpoint)
{
    cairo_t *cr = brush->cr;
    gboolean lit = brush->moment && brush->moment->game->checkpoint == checkpoint;
    PmShades frame = pm_shades(brush->palette, lit ? 0x2fb866 : 0x7d93b5);
    if (!pm_brush_enter(brush, checkpoint->position))
        return;
    if (lit) {
        pm_glow(cr, 0, 0, 2 + 0.12 * sin(4 * pm_brush_clock(brush, checkpoint)), 0xffd84d, 0.75);
        pm_paint_sparks(cr, frame.main, pm_brush_progress(brush, checkpoint->acted, 0.6));
    }
    pm_sketch_oval(cr, 0, 0.72, 1, 0.34);
    pm_set_colour(cr, brush->palette->ink ? frame.edge : frame.main, 1);
    pm_stroke(cr, 0.09, lit ? 0 : 0.14);
    pm_sketch_disc(cr, 0, -0.88, 0.17);
    pm_line(cr, brush->palette->dark ? frame.main : frame.edge, 1, 0.09);
    PM_POLYGON(cr, {-0.46, -0.4}, {0.46, -0.4}, {0.36, 0.6}, {-0.36, 0.6});
    pm_fill_edged(cr, pm_shades(brush->palette, lit ? 0xffe566 : 0xf2f6fb).main, frame.edge,
                  PM_EDGE);
    PM_POLYGON(cr, {-0.58, -0.42}, {-0.16, -0.74}, {0.16, -0.74}, {0.58, -0.42});
    pm_sketch_slab(cr, -0.48, 0.58, 0.96, 0.18, 0.06);
    pm_fill_edged(cr, frame.main, frame.edge, PM_EDGE);
    PM_LINES(cr, {-0.2, 0.12}, {-0.05, 0.3}, {0.22, -0.14});
    pm_line(cr, brush->palette->ink ? frame.edge : frame.dark, 1, 0.13);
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
