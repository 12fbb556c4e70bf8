#include "formats/tiled/areas.h"

#include "geometry/distance.h"
#include "geometry/wall-index.h"

enum { MOST_WORK = 200 << 20 };
/* In pixels: further than merging moves a wall, and too little for anything to pass through. */
#define BESIDE (1.0 / 64)
/* Where a square's post stands in it: odd shares, so that no edge runs through a post. */
#define POST_X 0.4142135623
#define POST_Y 0.5772156649

/* The maze is cut into about as many squares as there are edges. How often the edges wind round a
 * place follows from the count at its square's post and the few edges between the two. */
struct PmAreas {
    double side;
    int columns, rows;
    int *windings; /* at each square's post */
    GArray *edges; /* PmSegment: the closed ones, as far as they lie near the squares */
    PmWallIndex *index;
    GPtrArray *near; /* the edges that the latest search found */
    guint *found_by; /* for each edge, the number of the latest search that found it */
    guint searches;
    gsize work;
};

static PmVec post_of(const PmAreas *areas, int column, int row)
{
    return pm_scale(pm_vec(column + POST_X, row + POST_Y), areas->side);
}

/* Notes the edge at the first post to its right, in each row of posts that it crosses. */
static void mark_crossings(PmAreas *areas, PmSegment edge)
{
    PmBox box = pm_segment_box(edge);
    int first = (int)CLAMP(box.min.y / areas->side - 1, 0, areas->rows);
    int end = (int)CLAMP(box.max.y / areas->side + 1, 0, areas->rows);
    for (int row = first; row < end; row++, areas->work++) {
        double y = post_of(areas, 0, row).y;
        int down = (edge.b.y > y) - (edge.a.y > y);
        if (down == 0)
            continue;
        double x = pm_lerp(edge.a, edge.b, (y - edge.a.y) / (edge.b.y - edge.a.y)).x;
        double column = fmax(0, ceil(x / areas->side - POST_X));
        if (column < areas->columns)
            areas->windings[row * areas->columns + (int)column] += down;
    }
}

PmAreas *pm_areas_new(const GArray *edges, const PmMaze *maze)
{
    double count = edges->len + 1.0;
    double side =
        fmax(sqrt(maze->width * maze->height / count), fmax(maze->width, maze->height) / count);
    PmAreas *areas = g_new(PmAreas, 1);
    *areas = (PmAreas){side,
                       (int)ceil(maze->width / side),
                       (int)ceil(maze->height / side),
                       .edges = g_array_new(FALSE, FALSE, sizeof(PmSegment)),
                       .near = g_ptr_array_new(),
                       .found_by = g_new0(guint, edges->len)};
    areas->windings = g_new0(int, (gsize)areas->columns *(gsize)areas->rows);
    PmBox reach = {{-1, -1}, {maze->width + side + 1, maze->height + side + 1}};
    for (guint i = 0; i < edges->len && areas->work < MOST_WORK; i++) {
        PmEdge edge = g_array_index(edges, PmEdge, i);
        if (!edge.closed)
            continue;
        mark_crossings(areas, edge.line);
        if ((pm_box_contains(reach, edge.line.a) && pm_box_contains(reach, edge.line.b)) ||
            pm_segment_clip(&edge.line, reach))
            g_array_append_val(areas->edges, edge.line);
    }
    for (int i = 0; i < areas->columns * areas->rows; i++)
        if (i % areas->columns > 0)
            areas->windings[i] += areas->windings[i - 1];
    areas->index =
        pm_wall_index_new((const PmSegment *)areas->edges->data, areas->edges->len, side);
    return areas;
}

void pm_areas_free(PmAreas *areas)
{
    pm_wall_index_free(areas->index);
    g_array_unref(areas->edges);
    g_ptr_array_unref(areas->near);
    g_free(areas->found_by);
    g_free(areas->windings);
    g_free(areas);
}

static void note_edge(guint number, void *data)
{
    PmAreas *areas = data;
    areas->work++;
    if (areas->found_by[number] != areas->searches)
        g_ptr_array_add(areas->near, &g_array_index(areas->edges, PmSegment, number));
    areas->found_by[number] = areas->searches;
}

/* Fills `near` with the edges that may meet the line. FALSE once the work has run out. */
static gboolean find_near(PmAreas *areas, PmSegment line)
{
    g_ptr_array_set_size(areas->near, 0);
    if (areas->work >= MOST_WORK)
        return FALSE;
    PmBox box = pm_box_union(pm_box_around(line.a, BESIDE), pm_box_around(line.b, BESIDE));
    areas->work +=
        (gsize)((box.max.x - box.min.x) / areas->side * (box.max.y - box.min.y) / areas->side) + 1;
    areas->searches++;
    pm_wall_index_visit(areas->index, box, note_edge, areas);
    return TRUE;
}

gboolean pm_areas_contain(PmAreas *areas, PmVec place)
{
    int column = (int)CLAMP(place.x / areas->side, 0, areas->columns - 1);
    int row = (int)CLAMP(place.y / areas->side, 0, areas->rows - 1);
    PmVec post = post_of(areas, column, row);
    if (!find_near(areas, (PmSegment){post, place}))
        return FALSE;
    PmVec way = pm_sub(place, post);
    int winding = areas->windings[row * areas->columns + column];
    for (guint i = 0; i < areas->near->len; i++) {
        const PmSegment *edge = areas->near->pdata[i];
        PmVec along = pm_sub(edge->b, edge->a);
        int turn =
            (pm_cross(way, pm_sub(edge->b, post)) > 0) - (pm_cross(way, pm_sub(edge->a, post)) > 0);
        if (turn * pm_cross(along, pm_sub(post, edge->a)) > 0 &&
            turn * pm_cross(along, pm_sub(place, edge->a)) <= 0)
            winding += turn;
    }
    return winding != 0;
}

static int compare_shares(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Where edges meet the wall, as shares of its length, in order from 0 to 1. */
static void find_cuts(PmAreas *areas, PmSegment wall, GArray *cuts)
{
    PmVec way = pm_sub(wall.b, wall.a);
    g_array_append_vals(g_array_set_size(cuts, 0), ((double[]){0, 1}), 2);
    find_near(areas, wall);
    for (guint i = 0; i < areas->near->len; i++) {
        const PmSegment *edge = areas->near->pdata[i];
        PmVec other = pm_sub(edge->b, edge->a);
        double turn = pm_cross(way, other);
        if (turn == 0)
            continue;
        double share = pm_cross(pm_sub(edge->a, wall.a), other) / turn;
        double along = pm_cross(pm_sub(edge->a, wall.a), way) / turn;
        if (share > 0 && share < 1 && (fabs(along - 0.5) - 0.5) * pm_length(other) < BESIDE)
            g_array_append_val(cuts, share);
    }
    g_array_sort(cuts, compare_shares);
}

static gboolean is_buried(PmAreas *areas, PmSegment piece)
{
    PmVec way = pm_unit(pm_sub(piece.b, piece.a));
    PmVec middle = pm_lerp(piece.a, piece.b, 0.5);
    return pm_areas_contain(areas, pm_advance(middle, pm_vec(way.y, -way.x), BESIDE)) &&
           pm_areas_contain(areas, pm_advance(middle, pm_vec(way.y, -way.x), -BESIDE));
}

void pm_areas_trim_walls(PmAreas *areas, PmMaze *maze)
{
    g_autoptr(GArray) walls = g_array_copy(maze->walls);
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
    g_array_set_size(maze->walls, 0);
    for (guint i = 0; i < walls->len; i++) {
        PmSegment wall = g_array_index(walls, PmSegment, i);
        find_cuts(areas, wall, cuts);
        PmSegment piece = {wall.a, wall.a};
        gboolean joined = FALSE;
        for (guint j = 1; j < cuts->len; j++) {
            PmVec end = pm_outline_tidy(pm_lerp(wall.a, wall.b, g_array_index(cuts, double, j)));
            if (pm_vec_equal(end, piece.b))
                continue;
            piece = (PmSegment){piece.b, end};
            gboolean kept = !is_buried(areas, piece);
            if (kept && joined)
                g_array_index(maze->walls, PmSegment, maze->walls->len - 1).b = end;
            else if (kept)
                pm_maze_add_wall(maze, piece);
            joined = kept;
        }
    }
}
