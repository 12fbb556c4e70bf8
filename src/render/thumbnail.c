#include "render/thumbnail.h"

#include "render/camera.h"
#include "render/painter.h"
#include "render/scenery.h"
#include "render/wall-mask.h"

cairo_surface_t *pm_thumbnail_new(const PmMaze *maze, int width, int height,
                                  const PmPalette *palette)
{
    PmCamera camera = pm_camera_fitting(pm_maze_bounds(maze), width, height, 3);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    cairo_save(cr);
    pm_camera_apply(&camera, cr);
    pm_paint_floor(cr, maze, palette);
    if (maze->scenery)
        pm_paint_scenery(cr, maze->scenery);
    pm_paint_goals(cr, maze, palette);
    pm_paint_token(cr, maze->start, maze->token_radius, PM_UPRIGHT, 1, palette);
    cairo_restore(cr);
    if (maze->scenery)
        return picture;
    g_autoptr(cairo_surface_t) mask = pm_wall_mask_new(
        maze, pm_scale(pm_camera_origin(&camera), -1), camera.scale, width, height);
    pm_set_colour(cr, palette->wall, 1);
    cairo_mask_surface(cr, mask, 0, 0);
    return picture;
}
