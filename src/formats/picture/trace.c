/* Makes a maze of a picture that is no square grid. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/picture/skeleton.h"
#include "formats/picture/strokes.h"
#include "maze/space.h"
#include "maze/verdict.h"

#include <glib/gi18n.h>

/* The token's width, as a share of a corridor's. */
#define TOKEN_SHARE 0.6

enum { FLOOR, INK, OTHER_FLOOR, MAIN_FLOOR };

/* With a rim of floor, and so one pixel to the right of and below the scan. */
static PmBitmap bitmap_of(const PmScan *scan, int threshold)
{
    PmBitmap bitmap = {scan->width + 2, scan->height + 2};
    bitmap.pixels = g_new0(guint8, (gsize)bitmap.width * bitmap.height);
    for (guint y = 0; y < scan->height; y++)
        for (guint x = 0; x < scan->width; x++)
            bitmap.pixels[(gsize)(y + 1) * bitmap.width + x + 1] =
                scan->light[(gsize)y * scan->width + x] < threshold;
    return bitmap;
}

static int compare_places(const void *first, const void *second)
{
    const PmVec *a = first;
    const PmVec *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

/* The corners (PmVec) of the convex hull, clockwise, with the first one again at the end. */
static GArray *hull_of(GArray *points)
{
    g_array_sort(points, compare_places);
    GArray *hull = g_array_sized_new(FALSE, FALSE, sizeof(PmVec), 64);
    for (guint i = 0, floor_size = 1; i + 1 < 2 * points->len; i++) {
        PmVec next = g_array_index(points, PmVec, i < points->len ? i : 2 * points->len - 2 - i);
        floor_size = i == points->len ? hull->len : floor_size;
        for (const PmVec *top; hull->len > floor_size; g_array_set_size(hull, hull->len - 1)) {
            top = &g_array_index(hull, PmVec, hull->len - 1);
            if (pm_cross(pm_sub(top[0], top[-1]), pm_sub(next, top[0])) > 0)
                break;
        }
        g_array_append_val(hull, next);
    }
    return hull;
}

static guint8 *pixel_at(const PmBitmap *bitmap, PmVec place)
{
    place = pm_box_clamp((PmBox){{0, 0}, {bitmap->width - 1, bitmap->height - 1}}, place);
    return bitmap->pixels + (gsize)place.y * bitmap->width + (gsize)place.x;
}

/* Adds a wall across each stretch of the hull that is clear of walls, and returns those. */
static GArray *close_outside(PmMaze *maze, GArray *marks)
{
    g_autoptr(GArray) points = g_array_copy(marks);
    for (guint i = 0; i < marks->len; i++) /* with room for the token */
        for (int corner = 0; corner < 4; corner++)
            g_array_append_vals(
                points,
                (PmVec[]){pm_advance(g_array_index(marks, PmVec, i),
                                     pm_from_angle(corner * G_PI / 2), maze->token_radius)},
                1);
    g_array_append_vals(points, maze->walls->data, 2 * maze->walls->len);
    g_autoptr(GArray) hull = hull_of(points);
    GArray *doors = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    for (guint i = 1; i < hull->len; i++) {
        PmSegment side = {g_array_index(hull, PmVec, i - 1), g_array_index(hull, PmVec, i)};
        int steps = (int)ceil(pm_distance(side.a, side.b));
        for (int step = 0, from = -1; steps > 0 && step <= steps; step++) {
            gboolean open = step < steps &&
                            pm_maze_clearance(maze, pm_lerp(side.a, side.b, (double)step / steps),
                                              2, NULL) >= 2;
            if (!open && from >= 0)
                g_array_append_vals(
                    doors,
                    (PmSegment[]){{pm_lerp(side.a, side.b, fmax(0, from - 3.0) / steps),
                                   pm_lerp(side.a, side.b, fmin(steps, step + 2.0) / steps)}},
                    1);
            from = !open ? -1 : from < 0 ? step : from;
        }
    }
    for (guint i = 0; i < doors->len; i++)
        pm_maze_add_wall(maze, g_array_index(doors, PmSegment, i));
    return doors;
}

/* The places just inside those doors that lead to the maze proper, and not into a dent in its
 * outline. It is the largest patch of floor behind any door. */
static GArray *find_entrances(const PmMaze *maze, const GArray *doors, PmBitmap *bitmap)
{
    GArray *entrances = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (guint i = 0; i < doors->len; i++) {
        PmSegment door = g_array_index(doors, PmSegment, i);
        PmVec along = pm_unit(pm_sub(door.b, door.a));
        for (int step = -4; step <= 2 * pm_distance(door.a, door.b) + 4; step++)
            *pixel_at(bitmap, pm_advance(door.a, along, step / 2.0)) = INK;
    }
    gsize largest = 0;
    for (guint i = 0; i < doors->len; i++) {
        PmSegment door = g_array_index(doors, PmSegment, i);
        PmVec place = pm_advance(pm_lerp(door.a, door.b, 0.5),
                                 pm_unit(pm_perpendicular(pm_sub(door.b, door.a))),
                                 1.1 * maze->token_radius + maze->wall_width / 2);
        guint8 *pixel = pixel_at(bitmap, place);
        if (*pixel == FLOOR) {
            gsize size = pm_flood(bitmap->pixels, bitmap->width, bitmap->height,
                                  (gsize)(pixel - bitmap->pixels), OTHER_FLOOR, NULL);
            if (size > largest) {
                for (guint j = 0; j < entrances->len; j++) {
                    guint8 *old = pixel_at(bitmap, g_array_index(entrances, PmVec, j));
                    if (*old == MAIN_FLOOR)
                        pm_flood(bitmap->pixels, bitmap->width, bitmap->height,
                                 (gsize)(old - bitmap->pixels), OTHER_FLOOR, NULL);
                }
                g_array_set_size(entrances, 0);
                pm_flood(bitmap->pixels, bitmap->width, bitmap->height,
                         (gsize)(pixel - bitmap->pixels), MAIN_FLOOR, NULL);
                largest = size;
            }
        }
        if (*pixel == MAIN_FLOOR && pm_distance(door.a, door.b) > 2 * maze->token_radius)
            g_array_append_val(entrances, place);
    }
    g_array_sort(entrances, compare_places);
    return entrances;
}

/* Returns whether the start is known. */
static gboolean place_ends(PmMaze *maze, const PmScan *scan, int threshold)
{
    g_autoptr(GArray) marks = g_array_copy(scan->start);
    g_array_append_vals(marks, scan->goals->data, scan->goals->len);
    for (guint i = 0; i < marks->len; i++)
        g_array_index(marks, PmVec, i) = pm_add(g_array_index(marks, PmVec, i), pm_vec(1, 1));
    g_autoptr(GArray) doors = close_outside(maze, marks);
    gboolean has_start = scan->start->len > 0;
    if (marks->len == 0) {
        PmBitmap bitmap = bitmap_of(scan, threshold);
        g_autoptr(GArray) entrances = find_entrances(maze, doors, &bitmap);
        g_free(bitmap.pixels);
        has_start = entrances->len == 1 || entrances->len == 2;
        g_array_append_vals(marks, entrances->data, has_start ? entrances->len : 0);
    }
    maze->start =
        has_start ? g_array_index(marks, PmVec, 0) : pm_scale(pm_maze_bounds(maze).max, 0.5);
    pm_maze_find_room(maze, &maze->start);
    for (guint i = (guint)has_start; i < marks->len; i++) {
        pm_maze_find_room(maze, &g_array_index(marks, PmVec, i));
        g_array_append_val(maze->goals, g_array_index(marks, PmVec, i));
    }
    return has_start;
}

/* Corridors of a drawing vary. The token shrinks to suit the way through, but not so far that it
 * would slip through a crack in a wall. */
static void fit_token(PmMaze *maze, PmProgress *progress)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, progress);
    if (verdict && verdict->way != PM_WAY_OPEN && verdict->gap_width > 0.7 * maze->token_radius)
        maze->token_radius = round(verdict->gap_width * 40) / 100;
}

PmMaze *pm_scan_trace(const PmScan *scan, int threshold, gboolean *has_start, PmProgress *progress,
                      GError **error)
{
    PmStrokes ink;
    if (!pm_strokes_measure(&ink, scan, threshold)) {
        pm_fail(error, PM_ERROR_INVALID,
                _("There are no dark walls on a light ground in this picture"));
        return NULL;
    }
    PmBitmap bitmap = bitmap_of(scan, threshold);
    g_autofree guint8 *pixels = bitmap.pixels;
    g_autoptr(PmMaze) maze = pm_maze_new(bitmap.width, bitmap.height);
    maze->wall_width = round(fmin(ink.wall[0], ink.wall[1]) * 10) / 10;
    maze->token_radius = fmax(0.5, round(ink.corridor * TOKEN_SHARE * 5) / 10);
    pm_bitmap_hollow(&bitmap, (int)fmin(250, 1.5 * maze->wall_width + 1));
    pm_bitmap_thin(&bitmap, progress);
    if (!pm_progress_report(progress, 0.8) && !pm_progress_check(progress, error))
        return NULL;
    pm_bitmap_follow(&bitmap, maze);
    if (maze->walls->len == 0 || maze->walls->len > PM_MAX_WALLS / 2) {
        pm_fail(error, PM_ERROR_INVALID, _("This doesn’t look like a clean picture of a maze"));
        return NULL;
    }
    *has_start = place_ends(maze, scan, threshold);
    fit_token(maze, progress);
    return g_steal_pointer(&maze);
}
