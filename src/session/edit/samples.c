#include "session/edit/samples.h"

#include "render/things.h"

void pm_paint_sample(cairo_t *cr, const PmKind *kind, PmHue hue, double size,
                     const PmPalette *palette)
{
    g_autoptr(PmMaze) maze = pm_maze_new(size, size);
    maze->token_radius = 0.42 * size;
    maze->wall_width = 0.16 * size;
    PmVec middle = pm_vec(size / 2, size / 2);
    g_auto(PmThing) thing = pm_thing_new(kind, middle, maze->token_radius);
    thing.hue = hue;
    thing.radius = maze->token_radius;
    if (kind->form == PM_FORM_LINE)
        pm_thing_lay(&thing, (PmSegment){{0.14 * size, 0.86 * size}, {0.86 * size, 0.14 * size}});
    pm_paint_thing(&(PmThingBrush){cr, maze, NULL, palette}, &thing, 1);
}
