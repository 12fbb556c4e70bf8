#include "render/thumbnail.h"

#include "render/painting.h"

cairo_surface_t *pm_thumbnail_new(const PmMaze *maze, int width, int height,
                                  const PmPalette *palette)
{
    PmCamera camera = pm_camera_fitting(pm_maze_bounds(maze), width, height, 3);
    PmPainting painting =
        pm_painting(maze, pm_theme_of(maze), pm_look(palette->dark, palette->stark), camera);
    if (!painting.theme->paint_outside)
        painting.layers &= ~PM_LAYER_OUTSIDE;
    painting.miniature = TRUE;
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    pm_paint_maze(cr, &painting);
    return picture;
}
