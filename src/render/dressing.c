#include "render/dressing.h"

#include "render/dabs.h"
#include "render/painter.h"
#include "render/plain.h"
#include "render/wall-field.h"

/* The token's radius, in pixels, from which a theme shows, and from which its details do. */
#define LEAST_RADIUS 4.0
#define FINE_RADIUS 8.0

/* In token radii. */
#define THICKEST_WALL 8.0
#define USUAL_PAVING 2.5
#define KERB 0.4        /* round the floor */
#define SHORE_REACH 7.0 /* how far the floor's outline matters to the outside */
#define ORNAMENT_SPACING 2.6
#define ORNAMENT_RADIUS 0.42
#define WIDEST_COAT 0.45 /* beyond a wall's side */
#define FARTHEST_SHIFT 0.4

enum { BLOCK = 512 }; /* pixels of an image that are painted at a time, each way */

gboolean pm_dressing_shows(const PmPainting *painting)
{
    const PmMaze *maze = painting->maze;
    return painting->theme->paint_walls && !painting->palette->stark && !maze->scenery &&
           maze->token_radius * painting->camera.scale >= LEAST_RADIUS &&
           pm_painting_wall_width(painting) <= THICKEST_WALL * maze->token_radius;
}

/* In token radii. Thin walls fill out, into the room between the pentagon's sides and its circle.
 */
static double painted_width(const PmPainting *painting)
{
    double width = pm_painting_wall_width(painting) / painting->maze->token_radius;
    return CLAMP(painting->theme->wall_width, width, width + 0.4);
}

double pm_dressing_reach(const PmPainting *painting)
{
    return (painted_width(painting) / 2 + 2 * PM_PATCH_REACH) * painting->maze->token_radius;
}

static gboolean has_square_paving(const PmMaze *maze)
{
    return maze->layout.kind == PM_GRID_SQUARE && maze->layout.cell > 2 * maze->token_radius &&
           maze->layout.cell < 6 * maze->token_radius;
}

static PmVec origin_of(const PmMaze *maze)
{
    return has_square_paving(maze) ? maze->layout.origin : pm_vec(0, 0);
}

static PmSegment to_patch(const PmMaze *maze, PmSegment line)
{
    return (PmSegment){pm_scale(pm_sub(line.a, origin_of(maze)), 1 / maze->token_radius),
                       pm_scale(pm_sub(line.b, origin_of(maze)), 1 / maze->token_radius)};
}

static void add_shore(PmPatch *patch, const PmMaze *maze, const PmVec *corners, guint count)
{
    PmBox near = pm_box_grow(patch->area, SHORE_REACH + patch->width);
    for (guint i = 1; i < count; i++) {
        PmSegment side = to_patch(maze, (PmSegment){corners[i - 1], corners[i]});
        if (pm_boxes_meet(near, pm_segment_box(side)))
            g_array_append_val(patch->shore, side);
    }
}

/* Moves a coordinate that lies at either end of its range out by `by`. */
static double pushed_out(double value, double least, double most, double error, double by)
{
    return value <= least + error ? least - by : value >= most - error ? most + by : value;
}

/* A wall just beyond the edge, wherever the floor runs along that. */
static void add_frame(PmPatch *patch, double error)
{
    PmBox bounds = patch->bounds;
    for (guint i = 0; i < patch->shore->len; i++) {
        PmSegment side = g_array_index(patch->shore, PmSegment, i);
        for (int end = 0; end <= 1; end++) {
            PmVec *point = end ? &side.b : &side.a;
            *point =
                pm_vec(pushed_out(point->x, bounds.min.x, bounds.max.x, error, patch->width / 2),
                       pushed_out(point->y, bounds.min.y, bounds.max.y, error, patch->width / 2));
        }
        if (!pm_boxes_meet(bounds, pm_segment_box(side)))
            g_array_append_val(patch->walls, side);
    }
}

static void add_outline(PmPatch *patch, const PmPainting *painting)
{
    const PmMaze *maze = painting->maze;
    const PmFloorPlan *plan = painting->plan;
    PmVec rectangle[] = {
        {0, 0}, {maze->width, 0}, {maze->width, maze->height}, {0, maze->height}, {0, 0}};
    if (!plan)
        add_shore(patch, maze, rectangle, G_N_ELEMENTS(rectangle));
    for (guint i = 0; plan && i < plan->loops->len; i++) {
        const GArray *loop = plan->loops->pdata[i];
        add_shore(patch, maze, (const PmVec *)loop->data, loop->len);
    }
    if (pm_walls_need_frame(maze))
        add_frame(patch, plan ? plan->error / maze->token_radius : PM_TOUCH);
}

/* Changes the context's coordinates to the patch's. */
static PmPatch begin_patch(cairo_t *cr, const PmPainting *painting)
{
    const PmMaze *maze = painting->maze;
    double radius = maze->token_radius;
    /* Walls in the outside, such as a snail's horns, keep its trees away. */
    double margin = painting->plan ? SHORE_REACH / 2 * radius : 0;
    g_autoptr(GArray) numbers =
        pm_maze_walls_in(maze, pm_paint_visible(cr, pm_dressing_reach(painting) + margin));
    PmVec origin = origin_of(maze);
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, radius, radius);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    PmPatch patch = {
        .cr = cr,
        .palette = painting->palette,
        .area = pm_paint_visible(cr, 0),
        .bounds = {pm_scale(origin, -1 / radius),
                   pm_scale(pm_sub(pm_maze_bounds(maze).max, origin), 1 / radius)},
        .cell = has_square_paving(maze) ? maze->layout.cell / radius : USUAL_PAVING,
        .fine = radius * painting->camera.scale >= FINE_RADIUS,
        .seed = (guint64)maze->width * 7919 + (guint64)maze->height * 104729,
        .width = painted_width(painting),
        .walls = g_array_sized_new(FALSE, FALSE, sizeof(PmSegment), numbers->len),
        .dabs = g_array_new(FALSE, FALSE, sizeof(PmDab)),
        .shore = g_array_new(FALSE, FALSE, sizeof(PmSegment)),
    };
    for (guint i = 0; i < numbers->len; i++) {
        PmSegment wall = to_patch(maze, pm_maze_walls(maze)[g_array_index(numbers, guint, i)]);
        g_array_append_val(patch.walls, wall);
    }
    add_outline(&patch, painting);
    return patch;
}

static void paint_ornaments(const PmPatch *patch, const PmTheme *theme)
{
    PmBox floor = pm_box_grow(patch->bounds, -ORNAMENT_RADIUS);
    PmBox near = pm_box_grow(patch->area, ORNAMENT_RADIUS);
    for (PmWalk at = pm_walk_squares(patch, ORNAMENT_SPACING, 1000); pm_walk_next(&at);) {
        PmVec place = pm_walk_anywhere(&at);
        if (!pm_box_contains(floor, place) || !pm_box_contains(near, place) ||
            !pm_patch_is_clear(patch, place, ORNAMENT_RADIUS))
            continue;
        /* Most keep to the walls, and leave the middle of the way to the things that matter. */
        if (pm_walk_range(&at, 0, 1) > (pm_patch_is_clear(patch, place, 0.85) ? 0.12 : 0.7))
            continue;
        cairo_save(patch->cr);
        cairo_translate(patch->cr, place.x, place.y);
        cairo_scale(patch->cr, ORNAMENT_RADIUS, ORNAMENT_RADIUS);
        theme->paint_ornament(patch->cr, patch->palette, &at.random);
        cairo_restore(patch->cr);
    }
}

static void path_floor(const PmPatch *patch, const PmPainting *painting)
{
    const PmMaze *maze = painting->maze;
    cairo_save(patch->cr);
    cairo_scale(patch->cr, 1 / maze->token_radius, 1 / maze->token_radius);
    cairo_translate(patch->cr, -origin_of(maze).x, -origin_of(maze).y);
    pm_path_floor(patch->cr, maze, painting->plan);
    cairo_restore(patch->cr);
}

static gboolean is_floor(const PmPatch *patch, const PmPainting *painting, PmVec place)
{
    path_floor(patch, painting);
    gboolean inside = cairo_in_fill(patch->cr, place.x, place.y);
    cairo_new_path(patch->cr);
    return inside;
}

static void paint_outside(const PmPatch *patch, const PmTheme *theme)
{
    pm_set_colour(patch->cr, patch->palette->outside, 1);
    cairo_paint(patch->cr);
    theme->paint_outside(patch);
    pm_patch_paint_shore(patch, KERB, patch->palette->frame, 1);
}

static void paint_ground(PmPatch *patch, const PmPainting *painting)
{
    cairo_t *cr = patch->cr;
    const PmTheme *theme = painting->theme;
    gboolean mixed = FALSE;
    for (guint i = 0; i < patch->shore->len; i++)
        mixed |=
            pm_boxes_meet(patch->area, pm_segment_box(g_array_index(patch->shore, PmSegment, i)));
    gboolean inside =
        !mixed && is_floor(patch, painting, pm_lerp(patch->area.min, patch->area.max, 0.5));
    if (!inside && painting->layers & PM_LAYER_OUTSIDE)
        paint_outside(patch, theme);
    if (!inside && !mixed)
        return;
    /* On whole pixels, since anything else makes a slow clip. */
    if (mixed) {
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
        path_floor(patch, painting);
        cairo_clip(cr);
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
    }
    pm_set_colour(cr, patch->palette->floor, 1);
    cairo_paint(cr);
    theme->paint_floor(patch);
    if (patch->fine)
        paint_ornaments(patch, theme);
}

static void paint_walls(PmPatch *patch, const PmPainting *painting)
{
    if (patch->walls->len == 0)
        return;
    g_autoptr(PmWallField) field = NULL;
    if (pm_paint_is_upright_image(patch->cr))
        field = pm_wall_field_new(patch->cr, patch->walls, patch->width / 2 + WIDEST_COAT,
                                  FARTHEST_SHIFT);
    patch->field = field;
    painting->theme->paint_walls(patch);
    patch->field = NULL;
}

typedef void (*Part)(PmPatch *patch, const PmPainting *painting);

static void dress_clip(cairo_t *cr, const PmPainting *painting, Part part)
{
    cairo_save(cr);
    PmPatch patch = begin_patch(cr, painting);
    part(&patch, painting);
    g_array_unref(patch.walls);
    g_array_unref(patch.dabs);
    g_array_unref(patch.shore);
    cairo_restore(cr);
}

static void dress(cairo_t *cr, const PmPainting *painting, Part part)
{
    if (!pm_paint_is_upright_image(cr)) {
        dress_clip(cr, painting, part);
        return;
    }
    cairo_matrix_t world;
    cairo_get_matrix(cr, &world);
    cairo_identity_matrix(cr);
    PmBox clip = pm_paint_visible(cr, 0);
    for (int y = (int)floor(clip.min.y); y < clip.max.y; y += BLOCK) {
        for (int x = (int)floor(clip.min.x); x < clip.max.x; x += BLOCK) {
            cairo_save(cr);
            cairo_rectangle(cr, x, y, BLOCK, BLOCK);
            cairo_clip(cr);
            cairo_set_matrix(cr, &world);
            dress_clip(cr, painting, part);
            cairo_restore(cr);
        }
    }
    cairo_set_matrix(cr, &world);
}

void pm_dress_ground(cairo_t *cr, const PmPainting *painting)
{
    dress(cr, painting, paint_ground);
}

void pm_dress_walls(cairo_t *cr, const PmPainting *painting)
{
    dress(cr, painting, paint_walls);
}
