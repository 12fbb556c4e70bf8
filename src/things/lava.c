/* Lava is a wall that sends back whoever runs into it. */
#include "game/interaction.h"
#include "geometry/distance.h"
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

#define RED_HOT 0xf03d14

static void touch(PmGame *game, PmThingState *lava)
{
    if (!pm_game_player_is_away(game))
        pm_game_set_back(game, lava);
}

/* Tongues of flame, which tell it from a wall also without colour. They keep their places however
 * the view moves, and only those in view are painted. */
static void paint(const PmThingBrush *brush, const PmThingState *lava)
{
    double width = pm_brush_bar_width(brush);
    cairo_t *cr = brush->cr;
    PmSegment line = {lava->position, lava->thing->end}, seen = line;
    if (width < 3 * pm_paint_pixel(cr) || !pm_segment_clip(&seen, pm_paint_visible(cr, 3 * width)))
        return;
    double length = pm_distance(line.a, line.b);
    double count = fmax(1, round(length / (2.1 * width)));
    double step = fmax(length / count, width / 2);
    double seconds = pm_brush_clock(brush, lava);
    double flare = 1 + 0.8 * (1 - pm_brush_progress(brush, lava->acted, 0.7));
    gint64 last = (gint64)fmin(count - 1, pm_distance(line.a, seen.b) / step);
    for (int inner = 0; inner <= 1; inner++) {
        for (gint64 i = (gint64)(pm_distance(line.a, seen.a) / step); i <= last; i++) {
            PmVec foot = pm_lerp(line.a, line.b, ((double)i + 0.5) / count);
            double phase = 6 * seconds + 2.4 * (double)i;
            double size = width * (inner ? 0.32 : 0.6);
            double height = size * flare * (2.5 + 0.5 * sin(phase));
            double lean = 0.4 * size * cos(0.7 * phase);
            pm_sketch_arc(cr, foot.x, foot.y, size, 0, 0.5);
            cairo_curve_to(cr, foot.x - size, foot.y - size, foot.x - 0.1 * size,
                           foot.y - 0.5 * height, foot.x + lean, foot.y - height);
            cairo_curve_to(cr, foot.x + 0.6 * size, foot.y - 0.6 * height, foot.x + size,
                           foot.y - size, foot.x + size, foot.y);
        }
        if (brush->palette->ink && !inner)
            pm_fill_edged(cr, 0xffffff, 0x000000, width / 8);
        else
            pm_fill(cr, brush->palette->ink ? 0x000000 : inner ? 0xffef8a : 0xffa51f, 1);
    }
}

static void paint_crust(const PmThingBrush *brush, const PmThingState *lava)
{
    cairo_t *cr = brush->cr;
    PmShades shades = pm_shades(brush->palette, RED_HOT);
    PmSegment line = {lava->position, lava->thing->end};
    double width = pm_brush_bar_width(brush), radius = brush->maze->token_radius;
    if (!brush->palette->ink) {
        pm_path_segment(cr, line);
        pm_line(cr, 0xff6a1f, 0.22 + 0.07 * sin(3 * pm_brush_clock(brush, lava)),
                width + 0.65 * radius);
    }
    pm_path_segment(cr, line);
    pm_line(cr, shades.edge, 1, width + 2 * PM_EDGE * radius);
}

static void paint_melt(const PmThingBrush *brush, const PmThingState *lava)
{
    pm_path_segment(brush->cr, (PmSegment){lava->position, lava->thing->end});
    pm_line(brush->cr, brush->palette->ink ? 0x777777 : RED_HOT, 1, pm_brush_bar_width(brush));
}

const PmKind pm_lava_kind = {
    .key = "lava",
    .label = N_("Lava"),
    .shortcut = "l",
    .hint = N_("Drag to draw lava, or click a wall to turn it into lava."),
    .explanation = N_("Lava is hot! If you touch it, you go back."),
    .setback = N_("Ouch, that was lava. Try again!"),
    .legend = N_("Lava: don’t touch"),
    .form = PM_FORM_LINE,
    .role = PM_ROLE_HAZARD,
    .fields = PM_FIELDS(&pm_line_field),
    .solid = TRUE,
    .touch = touch,
    .depth = PM_DEPTH_WALL,
    .paint_beneath = {paint_crust, paint_melt},
    .paint = paint,
};
