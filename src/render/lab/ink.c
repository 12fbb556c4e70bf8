#include "render/lab/ink.h"

#include "render/painter.h"

PmColour pm_ink_colour(PmInk ink, const PmPalette *palette)
{
    const PmColour colours[] = {
        [PM_INK_GREEN] = palette->goal,  [PM_INK_BLUE] = palette->token,
        [PM_INK_HIT] = palette->danger,  [PM_INK_TEXT] = palette->text,
        [PM_INK_FAINT] = palette->frame, [PM_INK_ACCENT] = palette->route,
        [PM_INK_WRONG] = palette->wall,  [PM_INK_WALL] = palette->wall,
    };
    return colours[ink];
}

void pm_paint_arrow(cairo_t *cr, PmSegment arrow, double width, double dash)
{
    double length = pm_distance(arrow.a, arrow.b);
    double head = fmin(5 * width, length);
    PmVec back = pm_unit(pm_sub(arrow.a, arrow.b));
    PmVec base = pm_advance(arrow.b, back, head);
    if (length == 0)
        return;
    pm_path_segment(cr, (PmSegment){arrow.a, base});
    pm_stroke(cr, width, dash);
    PmVec wing = pm_scale(pm_perpendicular(back), 0.42 * head);
    pm_path_polyline(cr, (PmVec[]){arrow.b, pm_add(base, wing), pm_sub(base, wing)}, 3);
    cairo_fill(cr);
}
