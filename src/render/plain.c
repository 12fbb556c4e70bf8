#include "render/plain.h"

#include "geometry/distance.h"
#include "maze/space.h"
#include "render/painter.h"
#include "render/wall-mask.h"

/* More walls than this in view are too dense, and too slow, to be drawn with an outline. */
enum { MOST_OUTLINED_WALLS = 3000 };

gboolean pm_walls_need_frame(const PmMaze *maze)
{
    enum { SAMPLES = 40 };
    /* A generated maze has a border, whatever its shape. One read from blocks, whose cells measure
     * 1, may not. */
    if (maze->layout.kind != PM_GRID_SQUARE || maze->layout.cell > 1)
        return maze->layout.kind == PM_GRID_NONE;
    int walled = 0;
    for (guint i = 0; i < SAMPLES; i++) {
        PmSegment edge = pm_maze_obstacle(maze, maze->walls->len + i % PM_N_EDGES).line;
        g_autoptr(GArray) near =
            pm_maze_walls_in(maze, pm_box_around(pm_lerp(edge.a, edge.b, (i + 0.5) / SAMPLES),
                                                 0.55 * maze->layout.cell));
        walled += near->len > 0;
    }
    return walled < SAMPLES * 3 / 4;
}

void pm_paint_plain_ground(cairo_t *cr, const PmPainting *painting)
{
    PmBox bounds = pm_maze_bounds(painting->maze);
    cairo_save(cr);
    pm_camera_apply(&painting->camera, cr);
    if (painting->layers & PM_LAYER_OUTSIDE) {
        pm_set_colour(cr, painting->palette->outside, 1);
        cairo_paint(cr);
    }
    if (painting->layers & PM_LAYER_FLOOR) {
        pm_set_colour(cr, painting->palette->floor, 1);
        pm_path_floor(cr, painting->maze, painting->plan);
        cairo_fill(cr);
    }
    if (painting->layers & PM_LAYER_FLOOR && !painting->theme->inked) {
        /* The edge has no thickness, so its frame lies wholly outside. */
        double pixel = pm_paint_pixel(cr);
        pm_set_colour(cr, painting->palette->frame, 1);
        if (painting->plan)
            pm_path_floor(cr, painting->maze, painting->plan);
        else
            pm_path_box(cr, pm_box_grow(bounds, pixel));
        pm_stroke(cr, 2 * pixel, 0);
    }
    cairo_restore(cr);
}

static void stroke_walls(cairo_t *cr, const PmMaze *maze, double width)
{
    /* One long path strokes slowly, and one path for each wall makes large files. */
    enum { WALLS_A_PATH = 32 };
    PmBox visible = pm_paint_visible(cr, width);
    for (guint i = 0; i < maze->walls->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[i];
        if (pm_segment_clip(&wall, visible)) {
            cairo_move_to(cr, wall.a.x, wall.a.y);
            cairo_line_to(cr, wall.b.x, wall.b.y);
        }
        if ((i + 1) % WALLS_A_PATH == 0 || i + 1 == maze->walls->len)
            pm_stroke(cr, width, 0);
    }
}

static void mask_walls(cairo_t *cr, const PmPainting *painting)
{
    const PmCamera *camera = &painting->camera;
    int density = painting->density;
    g_autoptr(cairo_surface_t) mask = pm_wall_mask_new(
        painting->maze, pm_scale(pm_camera_origin(camera), -density), camera->scale * density,
        (int)ceil(camera->width * density), (int)ceil(camera->height * density));
    cairo_scale(cr, 1.0 / density, 1.0 / density);
    cairo_mask_surface(cr, mask, 0, 0);
}

void pm_paint_plain_walls(cairo_t *cr, const PmPainting *painting, PmColour colour)
{
    cairo_save(cr);
    pm_set_colour(cr, colour, 1);
    if (painting->cache) {
        pm_paint_cache_walls(painting->cache, cr, &painting->camera, painting->density, colour);
    } else if (painting->miniature) {
        mask_walls(cr, painting);
    } else {
        pm_camera_apply(&painting->camera, cr);
        stroke_walls(cr, painting->maze, pm_painting_wall_width(painting));
    }
    cairo_restore(cr);
}

/* A light line in a dark one shows on any picture. */
void pm_paint_outlined_walls(cairo_t *cr, const PmPainting *painting)
{
    static const PmColour light = 0xffe640;
    static const PmColour dark = 0x1a0d26;
    const PmCamera *camera = &painting->camera;
    const PmMaze *maze = painting->maze;
    double width = fmax(2, round(maze->wall_width * camera->scale));
    PmBox visible = pm_box_grow(pm_camera_visible(camera), (width + 2) / camera->scale);
    g_autoptr(GArray) numbers = pm_maze_walls_in(maze, visible);
    if (numbers->len > MOST_OUTLINED_WALLS) {
        PmPainting dense = *painting;
        dense.miniature = TRUE;
        pm_paint_plain_walls(cr, &dense, light);
        return;
    }
    cairo_save(cr);
    for (guint i = 0; i < numbers->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[g_array_index(numbers, guint, i)];
        if (!pm_segment_clip(&wall, visible))
            continue;
        PmVec a = pm_camera_to_view(camera, wall.a);
        PmVec b = pm_camera_to_view(camera, wall.b);
        cairo_move_to(cr, round(a.x), round(a.y));
        cairo_line_to(cr, round(b.x), round(b.y));
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, width + 2);
    pm_set_colour(cr, dark, 0.85);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    pm_set_colour(cr, light, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}
