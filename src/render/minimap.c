#include "render/minimap.h"

#include "render/painter.h"
#include "render/scenery.h"
#include "render/wall-mask.h"

/* In pixels. */
#define LONGEST_SIDE 180.0
#define MARGIN 12.0
#define BORDER 5.0

void pm_minimap_clear(PmMinimap *minimap)
{
    g_clear_pointer(&minimap->picture, cairo_surface_destroy);
}

/* The scenery in colour, or else the walls as a mask. */
static cairo_surface_t *picture_new(const PmMaze *maze, double scale)
{
    int width = (int)(maze->width * scale) + 1;
    int height = (int)(maze->height * scale) + 1;
    if (!maze->scenery)
        return pm_wall_mask_new(maze, pm_vec(0, 0), scale, width, height);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    cairo_scale(cr, scale, scale);
    pm_paint_scenery(cr, maze->scenery);
    return picture;
}

static void paint_picture(PmMinimap *minimap, cairo_t *cr, const PmMaze *maze, double scale,
                          int density)
{
    scale *= density;
    if (!minimap->picture || minimap->scale != scale) {
        pm_minimap_clear(minimap);
        minimap->scale = scale;
        minimap->picture = picture_new(maze, scale);
    }
    cairo_save(cr);
    cairo_scale(cr, 1.0 / density, 1.0 / density);
    if (maze->scenery) {
        cairo_set_source_surface(cr, minimap->picture, 0, 0);
        cairo_paint(cr);
    } else {
        cairo_mask_surface(cr, minimap->picture, 0, 0);
    }
    cairo_restore(cr);
}

void pm_minimap_paint(PmMinimap *minimap, cairo_t *cr, const PmMaze *maze, const PmCamera *view,
                      int density, PmVec token, const PmPalette *palette)
{
    PmBox bounds = pm_maze_bounds(maze);
    PmBox visible = pm_camera_visible(view);
    if (pm_box_contains(visible, bounds.min) && pm_box_contains(visible, bounds.max))
        return;
    double side = fmin(LONGEST_SIDE, 0.35 * fmin(view->width, view->height));
    double scale = side / fmax(maze->width, maze->height);
    PmVec size = pm_scale(bounds.max, scale);
    PmBox frame = pm_box_grow((PmBox){{0, 0}, size}, BORDER);
    PmVec corner = {floor(view->width - size.x - MARGIN), MARGIN};
    /* It gives way to the token. */
    if (pm_box_contains(pm_box_grow(frame, 3 * MARGIN),
                        pm_sub(pm_camera_to_view(view, token), corner)))
        corner.x = MARGIN;

    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    pm_path_box(cr, frame);
    pm_set_colour(cr, palette->floor, 1);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->text, 0.6);
    pm_stroke(cr, 1.5, 0);
    pm_set_colour(cr, palette->wall, 1);
    paint_picture(minimap, cr, maze, scale, density);
    pm_path_box(cr, (PmBox){pm_scale(pm_box_clamp(bounds, visible.min), scale),
                            pm_scale(pm_box_clamp(bounds, visible.max), scale)});
    pm_set_colour(cr, palette->token, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->token, 1);
    pm_stroke(cr, 1, 0);
    for (guint i = 0; i < maze->goals->len; i++)
        pm_paint_goal(cr, pm_scale(pm_maze_goal(maze, i), scale), BORDER, palette);
    pm_paint_token(cr, pm_scale(token, scale), BORDER, PM_UPRIGHT, 1, palette);
    cairo_restore(cr);
}
