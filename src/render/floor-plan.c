/* On a raster: mark where the token's centre fits, flood that from the start, and let the flooded
 * and the dry parts grow until they meet within the walls. */
#include "render/floor-plan.h"

#include "geometry/simplify.h"
#include "render/painter.h"
#include "render/sketch.h"
#include "render/wall-mask.h"

#include <string.h>

enum { LONGEST_SIDE = 900, MOST_WALLS = 50000 };

/* In token radii. */
#define FINEST_STEP 0.125
#define COARSEST_STEP 0.4

/* What a pixel is. The first three are not yet decided. */
enum { WALL, NARROW, ROOMY, FLOOR, SEALED, BEYOND };

/* With a border of one pixel, which is BEYOND. */
typedef struct {
    int width, height;
    double step;
    guint8 *pixels;
    int *queue;
    int queued;
} Raster;

static void mark_walls(Raster *raster, const PmMaze *maze, double width, guint8 value)
{
    PmMaze thick = *maze;
    thick.wall_width = width;
    g_autoptr(cairo_surface_t) mask =
        pm_wall_mask_new(&thick, pm_vec(-1, -1), 1 / raster->step, raster->width, raster->height);
    const guint8 *row = cairo_image_surface_get_data(mask);
    for (int y = 0; y < raster->height; y++, row += cairo_image_surface_get_stride(mask))
        for (int x = 0; x < raster->width; x++)
            if (row[x] >= 128)
                raster->pixels[y * raster->width + x] = value;
}

/* The token is taken to be a step smaller, so that no way that it fits through is missed. */
static void mark_room(Raster *raster, const PmMaze *maze)
{
    double clearance = maze->token_radius - raster->step;
    PmBox roomy = pm_box_grow(pm_maze_bounds(maze), -clearance);
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++)
            raster->pixels[y * raster->width + x] =
                pm_box_contains(roomy, pm_scale(pm_vec(x - 0.5, y - 0.5), raster->step)) ? ROOMY
                                                                                         : NARROW;
    mark_walls(raster, maze, maze->wall_width + 2 * clearance, NARROW);
    mark_walls(raster, maze, fmax(maze->wall_width, 1.5 * raster->step), WALL);
    for (int x = 0; x < raster->width; x++)
        raster->pixels[x] = raster->pixels[(raster->height - 1) * raster->width + x] = BEYOND;
    for (int at = 0; at < raster->height * raster->width; at += raster->width)
        raster->pixels[at] = raster->pixels[at + raster->width - 1] = BEYOND;
}

static void decide(Raster *raster, int at, guint8 value)
{
    raster->pixels[at] = value;
    raster->queue[raster->queued++] = at;
}

/* What is queued, from `first` on, spreads over pixels of that kind. */
static void spread(Raster *raster, int first, guint8 over)
{
    const int steps[] = {1, raster->width, -1, -raster->width};
    for (int i = first; i < raster->queued; i++) {
        int at = raster->queue[i];
        for (int side = 0; side < 4; side++)
            if (raster->pixels[at + steps[side]] == over)
                decide(raster, at + steps[side], raster->pixels[at]);
    }
}

static void decide_all(Raster *raster, guint8 kind, guint8 value)
{
    for (int at = 0; at < raster->width * raster->height; at++)
        if (raster->pixels[at] == kind)
            decide(raster, at, value);
}

/* At the nearest place with room, within a radius. */
static void seed(Raster *raster, const PmMaze *maze, PmVec place)
{
    PmVec middle = pm_scale(pm_box_clamp(pm_maze_bounds(maze), place), 1 / raster->step);
    int reach = (int)(maze->token_radius / raster->step) + 1, nearest = -1, least = G_MAXINT;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            int x = (int)middle.x + 1 + dx, y = (int)middle.y + 1 + dy, at = y * raster->width + x;
            if (x >= 0 && y >= 0 && x < raster->width && y < raster->height &&
                dx * dx + dy * dy < least &&
                (raster->pixels[at] == ROOMY || raster->pixels[at] == FLOOR)) {
                least = dx * dx + dy * dy;
                nearest = at;
            }
        }
    }
    if (nearest >= 0 && raster->pixels[nearest] == ROOMY)
        decide(raster, nearest, FLOOR);
}

static void seed_all(Raster *raster, const PmMaze *maze)
{
    seed(raster, maze, maze->start);
    for (guint i = 0; i < maze->goals->len; i++)
        seed(raster, maze, pm_maze_goal(maze, i));
    for (guint i = 0; i < maze->things->len; i++) {
        const PmThing *thing = pm_maze_thing(maze, i);
        if (thing->kind->form != PM_FORM_LINE && thing->kind->depth != PM_DEPTH_FLYING)
            seed(raster, maze, thing->position);
        if (thing->kind->form == PM_FORM_PAIR)
            seed(raster, maze, thing->end);
    }
}

static void open_rim(Raster *raster)
{
    int width = raster->width;
    raster->queued = 0;
    for (int at = width; at < width * (raster->height - 1); at++) {
        const guint8 *pixel = raster->pixels + at;
        if (*pixel == SEALED &&
            MAX(MAX(pixel[-1], pixel[1]), MAX(pixel[-width], pixel[width])) == BEYOND)
            decide(raster, at, FLOOR);
    }
    spread(raster, 0, SEALED);
}

/* Returns whether there is both floor and something sealed. */
static gboolean sort_pixels(Raster *raster, const PmMaze *maze, gboolean to_rim)
{
    mark_room(raster, maze);
    seed_all(raster, maze);
    spread(raster, 0, ROOMY);
    int floor = raster->queued;
    decide_all(raster, ROOMY, SEALED);
    if (floor == 0 || raster->queued == floor)
        return FALSE;
    spread(raster, 0, NARROW);
    decide_all(raster, NARROW, SEALED);
    spread(raster, 0, WALL);
    if (to_rim)
        open_rim(raster);
    return memchr(raster->pixels, SEALED, (gsize)raster->width * (gsize)raster->height) != NULL;
}

/* Follows the floor's edge clockwise from the top left corner of a pixel, and marks in `passed` the
 * pixels along whose top it went. */
static GArray *trace(const Raster *raster, const PmMaze *maze, int first, guint8 *passed)
{
    int width = raster->width;
    /* By heading: a step, and from a corner the pixel that lies ahead on the right. */
    const int steps[] = {1, width, -1, -width}, right[] = {0, -1, -1 - width, -width};
    GArray *loop = g_array_new(FALSE, FALSE, sizeof(PmVec));
    int at = first, heading = 0;
    do {
        int row = at / width;
        PmVec corner = pm_box_clamp(pm_maze_bounds(maze),
                                    pm_scale(pm_vec(at % width - 1, row - 1), raster->step));
        g_array_append_val(loop, corner);
        passed[at] |= heading == 0;
        at += steps[heading];
        if (raster->pixels[at + right[heading]] != FLOOR)
            heading = (heading + 1) % 4;
        else if (raster->pixels[at + right[(heading + 3) % 4]] == FLOOR)
            heading = (heading + 3) % 4;
    } while (at != first || heading != 0);
    PmVec start = g_array_index(loop, PmVec, 0);
    g_array_append_val(loop, start);
    pm_simplify(loop, 0.9 * raster->step);
    return loop;
}

static PmFloorPlan *plan_of(const Raster *raster, const PmMaze *maze)
{
    PmFloorPlan plan = {g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                        1.5 * raster->step};
    g_autofree guint8 *passed = g_malloc0((gsize)raster->width * (gsize)raster->height);
    for (int at = raster->width; at < raster->width * raster->height; at++)
        if (raster->pixels[at] == FLOOR && raster->pixels[at - raster->width] != FLOOR &&
            !passed[at])
            g_ptr_array_add(plan.loops, trace(raster, maze, at, passed));
    return g_memdup2(&plan, sizeof plan);
}

PmFloorPlan *pm_floor_plan_new(const PmMaze *maze, gboolean to_rim)
{
    double radius = maze->token_radius;
    double step = fmax(CLAMP(maze->wall_width / 3, FINEST_STEP * radius, 2 * FINEST_STEP * radius),
                       fmax(maze->width, maze->height) / LONGEST_SIDE);
    if (maze->scenery || step > COARSEST_STEP * radius || maze->walls->len == 0 ||
        maze->walls->len > MOST_WALLS)
        return NULL;
    pm_maze_index(maze); /* now, since the masks are made of shallow copies */
    Raster raster = {(int)ceil(maze->width / step) + 2, (int)ceil(maze->height / step) + 2, step};
    g_autofree guint8 *pixels = raster.pixels =
        g_malloc0((gsize)raster.width * (gsize)raster.height);
    g_autofree int *queue = raster.queue = g_new(int, (gsize)raster.width *(gsize)raster.height);
    return sort_pixels(&raster, maze, to_rim) ? plan_of(&raster, maze) : NULL;
}

void pm_floor_plan_free(PmFloorPlan *plan)
{
    g_ptr_array_unref(plan->loops);
    g_free(plan);
}

void pm_path_floor(cairo_t *cr, const PmMaze *maze, const PmFloorPlan *plan)
{
    if (!plan)
        pm_path_box(cr, pm_maze_bounds(maze));
    for (guint i = 0; plan && i < plan->loops->len; i++) {
        const GArray *loop = plan->loops->pdata[i];
        pm_sketch_points(cr, (const PmVec *)loop->data, loop->len, TRUE);
    }
}
