/* The outside is whatever a ball can sweep that is too fat for any corridor. An opening is where
 * that meets a floor of some size; behind the other such places lies only a dent in the outline. */
#include "formats/picture/outline.h"

#include "formats/flood.h"
#include "geometry/distance.h"
#include "geometry/hull.h"
#include "maze/space.h"

/* In corridors: the ball's radius, and half the width of a gap that is only a crack. */
#define BALL 1.25
#define CRACK 0.14
/* In corridors: how far the middle line of a heavy outer wall may lie within it. */
#define DEEPEST_WALL 12.0
/* In corridors squared. */
#define LARGEST_DENT 1.6
#define SMALLEST_CELL 0.35
/* A floor with less than this share of the largest is a bay, if the maze has openings enough. */
#define SIDE_FLOOR 0.12

enum { NARROW, FLOOR, OUTSIDE, THIS_FLOOR, MAZE_FLOOR, MOST_FLOORS = 32 };

typedef struct {
    PmMaze *maze;
    double corridor;
    PmBitmap zones;
    guint16 *from_walls, *from_ball; /* the ball's middle */
} Site;

static void site_clear(Site *site)
{
    pm_bitmap_clear(&site->zones);
    g_free(site->from_walls);
    g_free(site->from_ball);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

double pm_outline_margin(double corridor)
{
    return ceil(BALL * corridor) + 4;
}

static void find_zones(Site *site, const PmBitmap *walls)
{
    gsize size = pm_bitmap_size(walls);
    double ball = PM_STEP * BALL * site->corridor, crack = PM_STEP * CRACK * site->corridor;
    guint8 *zones = site->zones.pixels;
    site->from_walls = pm_bitmap_distances(walls, 0);
    for (gsize at = 0; at < size; at++)
        zones[at] = site->from_walls[at] > ball;
    pm_flood(zones, walls->width, walls->height, 0, OUTSIDE, NULL);
    for (gsize at = 0; at < size; at++)
        zones[at] = zones[at] == OUTSIDE;
    site->from_ball = pm_bitmap_distances(&site->zones, 0);
    for (gsize at = 0; at < size; at++)
        zones[at] = site->from_ball[at] <= ball    ? OUTSIDE
                    : site->from_walls[at] > crack ? FLOOR
                                                   : NARROW;
}

/* Which way a pixel lies from the outside pixels next to it. */
static PmVec away_from_outside(const PmBitmap *zones, guint x, guint y)
{
    const guint8 *p = pm_bitmap_row(zones, y) + x;
    gssize row = zones->width;
    return pm_vec((p[-1] == OUTSIDE) - (p[1] == OUTSIDE),
                  (p[-row] == OUTSIDE) - (p[row] == OUTSIDE));
}

/* On their middle lines. */
static PmVec nearest_on_walls(const Site *site, PmVec place)
{
    double reach = DEEPEST_WALL * site->corridor;
    g_autoptr(GArray) near = pm_maze_walls_in(site->maze, pm_box_around(place, reach));
    PmNearest best = {.point = place, reach * reach};
    for (guint i = 0; i < near->len; i++) {
        PmNearest nearest =
            pm_nearest_on_segment(place, pm_maze_walls(site->maze)[g_array_index(near, guint, i)]);
        best = nearest.distance_sq < best.distance_sq ? nearest : best;
    }
    return best.point;
}

/* Its threshold may lie on either side of a door. */
static gboolean is_behind(PmSegment door, PmVec inwards, PmVec place)
{
    PmVec along = pm_sub(door.b, door.a);
    return pm_cross(along, inwards) * pm_cross(along, pm_sub(place, door.a)) >= 0;
}

/* The roomiest place just behind a door. */
static PmVec entrance_of(const Site *site, PmSegment door, PmVec threshold, PmVec inwards)
{
    enum { STEPS = 12 };
    PmVec middle = pm_lerp(door.a, door.b, 0.5), best = pm_add(middle, inwards);
    double depth = pm_dot(inwards, pm_sub(middle, threshold));
    /* Past the thickness of a heavy door. */
    PmVec bulk =
        pm_scale(inwards, fmax(0, depth + site->maze->wall_width / 2 - site->corridor / 3));
    double most = -INFINITY, behind = BALL * site->corridor + pm_length(bulk);
    for (int y = -STEPS; y <= STEPS; y++)
        for (int x = -STEPS; x <= STEPS; x++) {
            PmVec move = pm_scale(pm_vec(x, y), 0.8 * site->corridor / STEPS),
                  place = pm_add(threshold, pm_add(bulk, move));
            if (pm_bitmap_at(&site->zones, place) != THIS_FLOOR || !is_behind(door, inwards, place))
                continue;
            gsize at = (gsize)place.y * site->zones.width + (gsize)place.x;
            double room =
                fmin(site->from_walls[at], 2 * (site->from_ball[at] - PM_STEP * behind)) / PM_STEP -
                pm_length(move) / 2;
            if (room > most &&
                !pm_maze_sweep(site->maze, threshold, pm_add(bulk, move), 0).impact.hit) {
                most = room;
                best = place;
            }
        }
    return best;
}

static PmOpening find_door(const Site *site, const PmPatch *threshold, PmSegment *door)
{
    PmVec inwards = {0, 0};
    for (const PmSpan *span = threshold->spans; span; span = span->next)
        for (guint x = span->from; x < span->to; x++)
            inwards = pm_add(inwards, away_from_outside(&site->zones, x, span->y));
    inwards = pm_unit(inwards);
    PmVec along = pm_perpendicular(inwards), first = threshold->middle, last = first;
    for (const PmSpan *span = threshold->spans; span; span = span->next)
        for (guint x = span->from; x < span->to; x++) {
            PmVec place = pm_vec(x + 0.5, span->y + 0.5);
            first = pm_dot(along, pm_sub(place, first)) < 0 ? place : first;
            last = pm_dot(along, pm_sub(place, last)) > 0 ? place : last;
        }
    double jamb = CRACK * site->corridor;
    *door = (PmSegment){nearest_on_walls(site, pm_advance(first, along, -jamb)),
                        nearest_on_walls(site, pm_advance(last, along, jamb))};
    return (PmOpening){entrance_of(site, *door, threshold->middle, inwards), inwards};
}

/* Adds the doors (PmSegment) and, unless that is NULL, the openings of one floor. */
static void add_doors(Site *site, const PmPatch *floor, GArray *doors, GArray *openings)
{
    g_auto(PmBitmap) rim = pm_bitmap_new(site->zones.width, site->zones.height);
    pm_patch_paint(floor, &site->zones, THIS_FLOOR);
    for (const PmSpan *span = floor->spans; span; span = span->next)
        for (guint x = span->from; x < span->to; x++)
            pm_bitmap_row(&rim, span->y)[x] =
                !pm_vec_is_zero(away_from_outside(&site->zones, x, span->y));
    g_auto(PmPatches) thresholds = pm_patches_find(&rim, 1, TRUE);
    for (guint i = 0; i < thresholds.count; i++) {
        PmSegment door;
        PmOpening opening = find_door(site, &thresholds.patches[i], &door);
        g_array_append_val(doors, door);
        if (openings)
            g_array_append_val(openings, opening);
    }
    pm_patch_paint(floor, &site->zones, MAZE_FLOOR);
}

static gboolean holds_a_mark(const PmPatch *floor, const GArray *marks)
{
    for (guint i = 0; i < marks->len; i++) {
        PmVec place = g_array_index(marks, PmMark, i).place;
        for (const PmSpan *span = floor->spans; span && pm_box_contains(floor->box, place);
             span = span->next)
            if (span->y == (guint)place.y && span->from <= place.x && place.x < span->to)
                return TRUE;
    }
    return FALSE;
}

static gboolean is_dent(const Site *site, const PmPatch *floor)
{
    for (const PmSpan *span = floor->spans; span; span = span->next)
        for (guint x = span->from; x < span->to; x++)
            if (!pm_vec_is_zero(away_from_outside(&site->zones, x, span->y)))
                return TRUE;
    return FALSE;
}

static void sort_floors(Site *site, const GArray *marks, GArray *doors, GArray *openings)
{
    g_auto(PmPatches) floors = pm_patches_find(&site->zones, FLOOR, FALSE);
    double cell = site->corridor * site->corridor;
    for (guint i = 0; i < floors.count; i++) {
        const PmPatch *floor = &floors.patches[i];
        if (!is_dent(site, floor))
            continue;
        if (i < MOST_FLOORS && (floor->area > LARGEST_DENT * cell ||
                                (floor->area > SMALLEST_CELL * cell && holds_a_mark(floor, marks))))
            add_doors(site, floor, doors,
                      floor->area > SIDE_FLOOR * floors.patches->area || openings->len < 2
                          ? openings
                          : NULL);
        else
            pm_patch_paint(floor, &site->zones, OUTSIDE);
    }
}

static int compare_openings(const void *first, const void *second)
{
    PmVec a = ((const PmOpening *)first)->place, b = ((const PmOpening *)second)->place;
    /* Reading order, with some give for a page that is not quite level. */
    double later = a.y - b.y + (a.x - b.x) / 5;
    return (later > 0) - (later < 0);
}

static double area_of_hull(const PmMaze *maze)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    g_array_append_vals(points, maze->walls->data, 2 * maze->walls->len);
    g_autoptr(GArray) hull = pm_hull_of(points);
    return pm_hull_area(hull);
}

PmOutline pm_outline_close(PmMaze *maze, const PmBitmap *walls, double corridor,
                           const GArray *marks)
{
    g_auto(Site) site = {maze, corridor, pm_bitmap_new(walls->width, walls->height)};
    PmOutline outline = {g_array_new(FALSE, FALSE, sizeof(PmOpening)),
                         pm_bitmap_new(walls->width, walls->height)};
    g_autoptr(GArray) doors = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    find_zones(&site, walls);
    sort_floors(&site, marks, doors, outline.openings);
    double within = 0;
    for (guint y = 0; y < walls->height; y++)
        for (guint x = 0; x < walls->width; x++) {
            gboolean outside = pm_bitmap_row(&site.zones, y)[x] == OUTSIDE;
            pm_bitmap_row(&outline.outside, y)[x] = (guint8)outside;
            outline.middle =
                outside ? outline.middle : pm_add(outline.middle, pm_vec(x + 0.5, y + 0.5));
            within += !outside;
        }
    outline.middle = pm_scale(outline.middle, 1 / fmax(1, within));
    /* Where the ball rolls nearly everywhere, the walls stand in the open and have no outline. */
    if (within < 0.3 * area_of_hull(maze)) {
        memset(outline.outside.pixels, 0, pm_bitmap_size(walls));
        g_array_set_size(outline.openings, 0);
        return outline;
    }
    for (guint i = 0; i < doors->len; i++)
        pm_maze_add_wall(maze, g_array_index(doors, PmSegment, i));
    g_array_sort(outline.openings, compare_openings);
    return outline;
}

void pm_outline_clear(PmOutline *outline)
{
    g_clear_pointer(&outline->openings, g_array_unref);
    pm_bitmap_clear(&outline->outside);
}
