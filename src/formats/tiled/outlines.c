#include "formats/tiled/outlines.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "geometry/distance.h"

#include <glib/gi18n.h>

enum { ROUND_SIDES = 16 };
/* Tiled saves coordinates with a few decimals; ends this close are the same end. */
#define FINENESS 1024.0

PmTransform pm_object_transform(double x, double y, double degrees)
{
    PmVec turn = pm_from_angle(degrees * G_PI / 180);
    if (fmod(degrees, 90) == 0)
        turn = pm_vec(round(turn.x) + 0.0, round(turn.y) + 0.0);
    return (PmTransform){turn.x, turn.y, -turn.y, turn.x, x, y};
}

GArray *pm_parse_points(const PmElement *shape)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    const char *cursor = pm_element_text(shape, "points");
    /* A line that is cut off here still has too many edges, and is refused. */
    for (PmVec point;
         points->len < PM_MAX_WALLS + 2 && cursor && pm_number_scan(&cursor, &point.x) &&
         *cursor++ == ',' && pm_number_scan(&cursor, &point.y);
         cursor += strspn(cursor, "\n")) {
        point = pm_box_clamp(pm_box_around(pm_vec(0, 0), G_MAXUINT32), point);
        g_array_append_val(points, point);
    }
    return points;
}

static void add_edge(GArray *edges, PmEdge edge, gboolean reversed, PmTransform transform)
{
    reversed ^= transform.xx * transform.yy < transform.xy * transform.yx;
    edge.line = (PmSegment){pm_transform_point(transform, reversed ? edge.line.b : edge.line.a),
                            pm_transform_point(transform, reversed ? edge.line.a : edge.line.b)};
    g_array_append_val(edges, edge);
}

static void add_path(GArray *edges, const PmVec *points, guint count, gboolean closed,
                     PmTransform transform)
{
    double area = 0;
    for (guint i = 0; i < count; i++)
        area += pm_cross(points[i], points[(i + 1) % count]);
    for (guint i = 0; i + !closed < count; i++)
        add_edge(edges, (PmEdge){{points[i], points[(i + 1) % count]}, closed && area != 0},
                 area < 0, transform);
}

void pm_outline_square(GArray *edges, PmTransform transform)
{
    add_path(edges, (PmVec[]){{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 4, TRUE, transform);
}

void pm_outline_copy(GArray *edges, const GArray *from, PmTransform transform)
{
    for (guint i = 0; i < from->len; i++)
        add_edge(edges, g_array_index(from, PmEdge, i), FALSE, transform);
}

/* An ellipse is a box whose corners are as round as they can be; a capsule's are circular. */
static void add_rounded(GArray *edges, PmVec size, PmVec radii, PmTransform transform)
{
    enum { A_CORNER = ROUND_SIDES / 4 + 1 };
    PmVec points[4 * A_CORNER];
    for (int i = 0; i < 4 * A_CORNER; i++) {
        int corner = i / A_CORNER;
        PmVec way = pm_from_angle((i - corner) * 2 * G_PI / ROUND_SIDES);
        PmVec centre = {corner % 3 == 0 ? size.x - radii.x : radii.x,
                        corner < 2 ? size.y - radii.y : radii.y};
        points[i] = pm_vec(centre.x + way.x * radii.x, centre.y + way.y * radii.y);
    }
    add_path(edges, points, G_N_ELEMENTS(points), TRUE, transform);
}

void pm_outline_object(GArray *edges, const PmElement *shape, PmVec size, PmTransform transform)
{
    const PmElement *polygon = pm_element_child(shape, "polygon");
    const PmElement *path = polygon ? polygon : pm_element_child(shape, "polyline");
    double least = fmin(size.x, size.y) / 2;
    if (path) {
        g_autoptr(GArray) points = pm_parse_points(path);
        add_path(edges, (const PmVec *)points->data, points->len, polygon != NULL, transform);
    } else if (pm_element_child(shape, "ellipse")) {
        add_rounded(edges, size, pm_scale(size, 0.5), transform);
    } else if (pm_element_child(shape, "capsule")) {
        add_rounded(edges, size, pm_vec(least, least), transform);
    } else if (!pm_element_child(shape, "point") && !pm_element_child(shape, "text")) {
        add_path(edges, (PmVec[]){{0, 0}, {size.x, 0}, size, {0, size.y}}, 4, TRUE, transform);
    }
}

/* An edge begins or ends at `place`, on the line that `angle` and `offset` name. */
typedef struct {
    gint64 offset;
    double along;
    gint32 angle;
    guint place; /* its number in a list apart: GLib sorts elements past 32 bytes far more slowly */
    int sides, lines; /* what that adds to the count of areas' sides, signed, and of plain lines */
} Event;

static int compare_events(const void *first, const void *second)
{
    const Event *a = first;
    const Event *b = second;
    if (a->angle != b->angle || a->offset != b->offset)
        return a->angle != b->angle ? (a->angle > b->angle ? 1 : -1)
                                    : (a->offset > b->offset ? 1 : -1);
    return (a->along > b->along) - (a->along < b->along);
}

PmVec pm_outline_tidy(PmVec place)
{
    return pm_vec(round(place.x * FINENESS) / FINENESS + 0.0,
                  round(place.y * FINENESS) / FINENESS + 0.0);
}

static void add_events(GArray *events, GArray *places, PmEdge edge, PmBox bounds)
{
    if (!pm_segment_clip(&edge.line, bounds))
        return;
    PmVec a = pm_outline_tidy(edge.line.a);
    PmVec b = pm_outline_tidy(edge.line.b);
    if (pm_vec_equal(a, b) || (a.x == b.x && (a.x == bounds.min.x || a.x == bounds.max.x)) ||
        (a.y == b.y && (a.y == bounds.min.y || a.y == bounds.max.y)))
        return;
    gboolean forwards = b.x > a.x || (b.x == a.x && b.y > a.y);
    PmVec way = pm_unit(forwards ? pm_sub(b, a) : pm_sub(a, b));
    gint32 angle = (gint32)round(pm_angle(way) * 1e8);
    gint64 offset = (gint64)round(pm_cross(way, a) * FINENESS / 4);
    int lines = edge.closed ? 0 : forwards ? 1 : -1;
    Event ends[] = {{offset, pm_dot(way, a), angle, places->len, edge.closed, lines},
                    {offset, pm_dot(way, b), angle, places->len + 1, -edge.closed, -lines}};
    g_array_append_vals(events, ends, 2);
    g_array_append_vals(places, ((PmVec[]){a, b}), 2);
}

void pm_outlines_to_walls(const GArray *edges, PmMaze *maze)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(Event));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (guint i = 0; i < edges->len; i++)
        add_events(events, places, g_array_index(edges, PmEdge, i), pm_maze_bounds(maze));
    g_array_sort(events, compare_events);

    const Event *begun = NULL;
    int sides = 0;
    int lines = 0;
    for (guint i = 0; i < events->len; i++) {
        const Event *event = &g_array_index(events, Event, i);
        sides += event->sides;
        lines += event->lines;
        if (i + 1 < events->len && event[1].angle == event->angle &&
            event[1].offset == event->offset && event[1].along - event->along < 1 / FINENESS / 4)
            continue;
        gboolean walled = sides != 0 || lines != 0;
        if (begun && !walled)
            pm_maze_add_wall(maze, (PmSegment){g_array_index(places, PmVec, begun->place),
                                               g_array_index(places, PmVec, event->place)});
        begun = !walled ? NULL : begun ? begun : event;
    }
}

gboolean pm_outlines_check(gsize edges, GError **error)
{
    return edges <= PM_MAX_WALLS ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("The maze needs more walls than the limit of %d"),
                   PM_MAX_WALLS);
}
