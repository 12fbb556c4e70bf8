/* A door is a wall until the player holds a key of its hue. */
#include "render/thing-art.h"
#include "things/table.h"

#include <glib/gi18n.h>

static void tick(PmGame *game, PmThingState *door)
{
    if (door->open || !(game->keys & pm_hues_of(door->thing->hue)))
        return;
    door->open = TRUE;
    pm_game_report(game, PM_EVENT_OPENED, door, pm_lerp(door->position, door->thing->end, 0.5));
}

static void paint_padlock(const PmThingBrush *brush, const PmThingState *door, PmShades shades,
                          double opened)
{
    cairo_t *cr = brush->cr;
    if (opened > 0.99 || !pm_brush_enter(brush, pm_lerp(door->position, door->thing->end, 0.5)))
        return;
    if (door->open)
        pm_paint_sparks(cr, shades.main, opened);
    double rattle = pm_brush_progress_since(brush, door, PM_EVENT_BUMPED, 0.45);
    cairo_rotate(cr, 0.35 * (1 - rattle) * sin(20 * rattle));
    cairo_scale(cr, 1 - pow(opened, 3), 1 - pow(opened, 3));
    double lift = 0.4 * pm_ease(opened);
    for (int inner = 0; inner <= 1; inner++) {
        pm_sketch_arc(cr, 0, -0.58 - lift, 0.33, 0.5, 1);
        cairo_line_to(cr, 0.33, -0.3);
        PM_LINES(cr, {-0.33, -0.58 - lift}, {-0.33, -0.35 - lift});
        pm_line(cr, inner ? pm_shades(brush->palette, 0xe4e8f0).main : shades.edge, 1,
                inner ? 0.15 : 0.15 + 2 * PM_EDGE);
    }
    pm_sketch_slab(cr, -0.58, -0.42, 1.16, 1.02, 0.2);
    pm_fill_edged(cr, shades.main, shades.edge, PM_EDGE);
    pm_sketch_hue_symbol(cr, door->thing->hue, 0, 0.09, 0.39);
    pm_fill(cr, shades.mark, 1);
}

static void paint(const PmThingBrush *brush, const PmThingState *door)
{
    cairo_t *cr = brush->cr;
    PmShades shades = pm_hue_shades(brush->palette, door->thing->hue);
    double width = pm_brush_bar_width(brush);
    double opened = door->open ? pm_brush_progress(brush, door->acted, 0.6) : 0;
    if (!brush->palette->dark) { /* so that a green door is no hedge */
        pm_path_leaves(brush, door, pm_ease(opened));
        pm_line(cr, 0xffffff, 1, width + 5 * PM_EDGE * brush->maze->token_radius);
    }
    pm_path_leaves(brush, door, pm_ease(opened));
    pm_line(cr, shades.edge, 1, width + 2 * PM_EDGE * brush->maze->token_radius);
    pm_path_leaves(brush, door, pm_ease(opened));
    pm_line(cr, shades.dark, 1, width);
    pm_path_leaves(brush, door, pm_ease(opened));
    pm_line(cr, brush->palette->ink ? shades.dark : pm_colour_mix(shades.main, shades.light, 0.3),
            1, 0.6 * width);
    pm_paint_jambs(brush, door, shades);
    paint_padlock(brush, door, shades, opened);
}

static void paint_face(const PmThingBrush *brush, const PmThingState *door)
{
    enum { PLANKS = 6 };
    cairo_t *cr = brush->cr;
    PmShades shades = pm_hue_shades(brush->palette, door->thing->hue);
    pm_set_colour(cr, shades.dark, 1);
    cairo_paint(cr);
    for (int i = 0; i < PLANKS; i++)
        pm_sketch_slab(cr, 0.046 + i * 0.92 / PLANKS, 0.04, 0.92 / PLANKS - 0.012, 1, 0.015);
    pm_fill(cr, shades.main, 1);
    cairo_rectangle(cr, 0, 0.16, 1, 0.06);
    cairo_rectangle(cr, 0, 0.78, 1, 0.06);
    pm_fill(cr, shades.dark, 1);
    pm_paint_face_badge(cr, shades, door->thing->hue);
}

const PmKind pm_door_kind = {
    .key = "door",
    .label = N_("Door"),
    .shortcut = "o",
    .hint = N_("Drag to draw a door, or click a wall to turn it into one."),
    .explanation = N_("This door is locked. Find the key of the same colour."),
    .form = PM_FORM_LINE,
    .role = PM_ROLE_DOOR,
    .fields = PM_FIELDS(&pm_line_field, &pm_hue_field),
    .solid = TRUE,
    .tick = tick,
    .depth = PM_DEPTH_WALL,
    .paint = paint,
    .paint_face = paint_face,
    .paint_guide = pm_paint_hue_link,
};
