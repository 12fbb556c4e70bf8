#include "formats/tiled/areas.h"

enum { MOST_ENTRIES = 8 << 20, MOST_WORK = 200 << 20 };
/* In pixels: further than merging moves a wall, and too little for anything to pass through. */
#define BESIDE (1.0 / 64)

struct PmAreas {
    GPtrArray *bands; /* for each strip across the maze, the edges (PmSegment) that reach it */
    double height;
    gsize work;
};

static guint band_at(const PmAreas *areas, double y)
{
    return (guint)CLAMP(y / areas->height * areas->bands->len, 0, areas->bands->len - 1);
}

PmAreas *pm_areas_new(const GArray *edges, const PmMaze *maze)
{
    PmAreas *areas = g_new(PmAreas, 1);
    *areas =
        (PmAreas){g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref), maze->height};
    while (areas->bands->len <= sqrt(edges->len))
        g_ptr_array_add(areas->bands, g_ptr_array_new());
    for (guint i = 0; i < edges->len && areas->work < MOST_ENTRIES; i++) {
        PmEdge *edge = &g_array_index(edges, PmEdge, i);
        guint last = band_at(areas, fmax(edge->line.a.y, edge->line.b.y));
        for (guint band = band_at(areas, fmin(edge->line.a.y, edge->line.b.y));
             edge->closed && band <= last; band++, areas->work++)
            g_ptr_array_add(areas->bands->pdata[band], &edge->line);
    }
    areas->work = areas->work < MOST_ENTRIES ? 0 : MOST_WORK;
    return areas;
}

void pm_areas_free(PmAreas *areas)
{
    g_ptr_array_unref(areas->bands);
    g_free(areas);
}

/* NULL once the work has run out. */
static const GPtrArray *take_band(PmAreas *areas, guint number)
{
    const GPtrArray *band = areas->bands->pdata[number];
    areas->work += band->len + 1;
    return areas->work < MOST_WORK ? band : NULL;
}

gboolean pm_areas_contain(PmAreas *areas, PmVec place)
{
    const GPtrArray *band = take_band(areas, band_at(areas, place.y));
    int winding = 0;
    for (guint i = 0; band && i < band->len; i++) {
        const PmSegment *edge = band->pdata[i];
        int down = (edge->b.y > place.y) - (edge->a.y > place.y);
        if (down * pm_cross(pm_sub(edge->b, edge->a), pm_sub(place, edge->a)) > 0)
            winding += down;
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
    guint last = band_at(areas, fmax(wall.a.y, wall.b.y));
    const GPtrArray *band;
    for (guint number = band_at(areas, fmin(wall.a.y, wall.b.y));
         number <= last && (band = take_band(areas, number)); number++)
        for (guint i = 0; i < band->len; i++) {
            const PmSegment *edge = band->pdata[i];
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
