#include "render/minimap.h"

#include "render/painter.h"

/* In pixels. */
#define LONGEST_SIDE 180.0
#define MARGIN 12.0
#define BORDER 5.0

void pm_minimap_clear(PmMinimap *minimap)
{
    g_clear_pointer(&minimap->picture, cairo_surface_destroy);
}

/* All that stands still. */
static void paint_ground(PmMinimap *minimap, cairo_t *cr, PmPainting map)
{
    double scale = map.camera.scale * map.density;
    if (!minimap->picture || minimap->scale != scale || minimap->palette != map.palette) {
        pm_minimap_clear(minimap);
        *minimap = (PmMinimap){cairo_image_surface_create(
                                   CAIRO_FORMAT_ARGB32, (int)ceil(map.camera.width * map.density),
                                   (int)ceil(map.camera.height * map.density)),
                               scale, map.palette};
        g_autoptr(cairo_t) picture = cairo_create(minimap->picture);
        cairo_scale(picture, map.density, map.density);
        map.layers = PM_LAYER_WALLS;
        pm_paint_maze(picture, &map);
    }
    cairo_save(cr);
    cairo_scale(cr, 1.0 / map.density, 1.0 / map.density);
    cairo_set_source_surface(cr, minimap->picture, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

void pm_minimap_paint(PmMinimap *minimap, cairo_t *cr, const PmPainting *painting, PmVec token)
{
    const PmMaze *maze = painting->maze;
    const PmCamera *view = &painting->camera;
    const PmPalette *palette = painting->palette;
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
    PmPainting map = {maze,
                      painting->theme,
                      palette,
                      {size.x, size.y, pm_scale(bounds.max, 0.5), scale},
                      PM_LAYER_GOALS | PM_LAYER_THINGS,
                      .density = painting->density,
                      .miniature = TRUE,
                      .moment = painting->moment};
    paint_ground(minimap, cr, map);
    pm_path_box(cr, (PmBox){pm_scale(pm_box_clamp(bounds, visible.min), scale),
                            pm_scale(pm_box_clamp(bounds, visible.max), scale)});
    pm_set_colour(cr, palette->token, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->token, 1);
    pm_stroke(cr, 1, 0);
    pm_paint_maze(cr, &map);
    PmPalette own =
        pm_token_palette(palette, painting->moment ? painting->moment->token : PM_TOKEN_BLUE);
    pm_paint_token(cr, pm_scale(token, scale), BORDER, PM_UPRIGHT, 1, &own);
    cairo_restore(cr);
}
