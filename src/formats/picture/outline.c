/* A door is a stretch of the walls' convex hull that is clear of them. Most have only a dent in the
 * outline behind them, and need no wall. */
#include "formats/picture/outline.h"

#include "formats/flood.h"
#include "maze/space.h"

enum { FLOOR, INK, OUTSIDE, DENT, MARKED_FLOOR, MAIN_FLOOR };

/* In pixels: traced walls stray this far from the ink. */
#define SLACK 2.0
/* The maze proper has at least this share of the area within the hull. */
#define LEAST_MAIN_SHARE 0.125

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

static gsize fill(PmBitmap *bitmap, const guint8 *pixel, guint8 to)
{
    return pm_flood(bitmap->pixels, bitmap->width, bitmap->height, (gsize)(pixel - bitmap->pixels),
                    to, NULL);
}

/* Adds the doors (PmSegment) on a side of the hull, and inks the whole side in. */
static void find_doors(const PmMaze *maze, PmSegment side, PmBitmap *bitmap, GArray *doors)
{
    int steps = (int)ceil(pm_distance(side.a, side.b));
    for (int step = 0, from = -1; steps > 0 && step <= steps; step++) {
        PmVec place = pm_lerp(side.a, side.b, (double)step / steps);
        *pixel_at(bitmap, place) = INK;
        guint nearest = G_MAXUINT;
        pm_maze_clearance(maze, place, SLACK, &nearest);
        gboolean open = step < steps && nearest >= maze->walls->len;
        if (!open && from >= 0) {
            double reach = SLACK + maze->wall_width / 2;
            PmSegment door = {pm_lerp(side.a, side.b, fmax(0, from - 1 - reach) / steps),
                              pm_lerp(side.a, side.b, fmin(steps, step + reach) / steps)};
            g_array_append_val(doors, door);
        }
        if (!open || from < 0)
            from = open ? step : -1;
    }
}

static PmVec behind(PmSegment door, double along, double depth)
{
    return pm_advance(pm_lerp(door.a, door.b, along),
                      pm_unit(pm_perpendicular(pm_sub(door.b, door.a))), depth);
}

static guint8 *floor_behind(const PmBitmap *bitmap, PmSegment door)
{
    return pixel_at(bitmap, behind(door, 0.5, 0.75 * SLACK));
}

/* How far behind a door the token stands clear of it. */
static double standing_depth(const PmMaze *maze)
{
    return 1.1 * maze->token_radius + maze->wall_width / 2;
}

/* The roomiest place just behind a door. */
static PmVec entrance_of(const PmMaze *maze, const PmBitmap *bitmap, PmSegment door)
{
    enum { TRIES = 16 };
    PmVec best = behind(door, 0.5, standing_depth(maze));
    double most = 0;
    for (int i = 0; i < TRIES; i++) { /* from the middle outwards */
        PmVec place =
            behind(door, 0.5 + (i % 2 ? i + 1 : -i) / (2.0 * TRIES), standing_depth(maze));
        double room = pm_maze_clearance(maze, place, standing_depth(maze), NULL);
        if (room > most && *pixel_at(bitmap, place) == MAIN_FLOOR) {
            most = room;
            best = place;
        }
    }
    return best;
}

/* Tells the outside, the dents and the maze proper apart. That is the largest floor behind a door.
 */
static void sort_floors(PmBitmap *bitmap, const GArray *doors)
{
    gsize within = (gsize)bitmap->width * bitmap->height - fill(bitmap, bitmap->pixels, OUTSIDE);
    double largest = LEAST_MAIN_SHARE * (double)within;
    const guint8 *main_floor = NULL;
    for (guint i = 0; i < doors->len; i++) {
        const guint8 *pixel = floor_behind(bitmap, g_array_index(doors, PmSegment, i));
        double size = *pixel == FLOOR ? (double)fill(bitmap, pixel, DENT) : 0;
        if (size > largest) {
            largest = size;
            main_floor = pixel;
        }
    }
    if (main_floor)
        fill(bitmap, main_floor, MAIN_FLOOR);
}

static void bring_inside(const PmMaze *maze, PmBitmap *bitmap, const GArray *entrances, PmVec *mark)
{
    const guint8 *pixel = pixel_at(bitmap, *mark);
    double nearest = *pixel == OUTSIDE ? INFINITY
                     : *pixel == FLOOR ? 0
                                       : 1.5 * standing_depth(maze);
    PmVec drawn = *mark;
    for (guint i = 0; i < entrances->len; i++) {
        PmVec entrance = g_array_index(entrances, PmVec, i);
        if (pm_distance(drawn, entrance) < nearest) {
            nearest = pm_distance(drawn, entrance);
            *mark = entrance;
        }
    }
    if (*pixel_at(bitmap, *mark) == DENT)
        fill(bitmap, pixel_at(bitmap, *mark), MARKED_FLOOR);
}

GArray *pm_outline_close(PmMaze *maze, PmBitmap *bitmap, GArray *marks)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    g_array_append_vals(points, maze->walls->data, 2 * maze->walls->len);
    g_autoptr(GArray) hull = hull_of(points);
    g_autoptr(GArray) doors = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    for (guint i = 1; i < hull->len; i++)
        find_doors(maze,
                   (PmSegment){g_array_index(hull, PmVec, i - 1), g_array_index(hull, PmVec, i)},
                   bitmap, doors);
    sort_floors(bitmap, doors);

    GArray *entrances = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (guint i = 0; i < doors->len; i++) {
        PmSegment door = g_array_index(doors, PmSegment, i);
        if (*floor_behind(bitmap, door) == MAIN_FLOOR &&
            pm_distance(door.a, door.b) > 2 * maze->token_radius)
            g_array_append_vals(entrances, (PmVec[]){entrance_of(maze, bitmap, door)}, 1);
    }
    g_array_sort(entrances, compare_places);
    for (guint i = 0; i < marks->len; i++) {
        bring_inside(maze, bitmap, entrances, &g_array_index(marks, PmVec, i));
        if (*pixel_at(bitmap, g_array_index(marks, PmVec, i)) == OUTSIDE)
            g_array_set_size(marks, 0);
    }
    for (guint i = 0; i < doors->len; i++)
        if (*floor_behind(bitmap, g_array_index(doors, PmSegment, i)) >= MARKED_FLOOR)
            pm_maze_add_wall(maze, g_array_index(doors, PmSegment, i));
    return entrances;
}
