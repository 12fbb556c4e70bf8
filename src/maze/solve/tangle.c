/* Few of a tangle's walls matter. The search starts with none, and takes in some of those that its
 * route runs into, until there are no more. No route among all the walls can be shorter.
 *
 * Ends that lie along a smooth rim would all matter, so the search is made for a token that is a
 * little too large. Its route is kept unless the true token has a clearly shorter one; then the
 * search goes on with a truer token. */
#include "maze/solve/tangle.h"

#include "geometry/distance.h"
#include "maze/route.h"
#include "maze/solve/shortest.h"

enum { CROWDED = 100, MOST_ROUNDS = 64, WALLS_A_LEG = 2 };
static const double swellings[] = {1.2, 1.02, 1};
#define MOST_DETOUR 1.005

/* The measure is about how many others a wall would cross, if they all lay at random. */
gboolean pm_maze_is_tangle(const PmMaze *maze)
{
    PmBox box = PM_BOX_EMPTY;
    double length = 0;
    for (guint i = 0; i < maze->walls->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[i];
        box = pm_box_union(box, pm_segment_box(wall));
        length += pm_distance(wall.a, wall.b);
    }
    PmVec size = pm_sub(box.max, box.min);
    return maze->walls->len > CROWDED &&
           length * length > CROWDED * size.x * size.y * maze->walls->len;
}

/* Returns whether there were any. */
static gboolean take_walls_in_way(const PmMaze *maze, const GArray *route, PmMaze *part,
                                  gboolean *taken)
{
    double reach = maze->token_radius + maze->wall_width / 2;
    guint before = part->walls->len;
    g_autoptr(GArray) met = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 1; i < route->len; i++) {
        PmSegment leg = {g_array_index(route, PmVec, i - 1), g_array_index(route, PmVec, i)};
        g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(leg), reach));
        g_array_set_size(met, 0);
        for (guint j = 0; j < near->len; j++) {
            guint number = g_array_index(near, guint, j);
            if (!taken[number] &&
                pm_segment_gap(leg, pm_maze_walls(maze)[number]).distance < reach - PM_TOUCH)
                g_array_append_val(met, number);
        }
        guint count = MIN(met->len, WALLS_A_LEG);
        for (guint j = 0; j < count; j++) {
            guint number = g_array_index(met, guint, (j + 1) * met->len / (count + 1));
            taken[number] = TRUE;
            pm_maze_add_wall(part, pm_maze_walls(maze)[number]);
        }
    }
    return part->walls->len > before;
}

GArray *pm_tangle_route_find(const PmTerrain *terrain, PmVec from, PmProgress *progress)
{
    const PmMaze *maze = terrain->maze;
    g_autoptr(PmMaze) part = pm_maze_copy_details(maze);
    g_autofree gboolean *taken = g_new0(gboolean, maze->walls->len);
    PmTerrain sparse = *terrain;
    sparse.maze = part;
    const double *swelling = swellings;
    for (int round = 0; round < MOST_ROUNDS && part->walls->len <= maze->walls->len / 2; round++) {
        part->token_radius = maze->token_radius * *swelling;
        g_autoptr(GArray) route = pm_shortest_route(&sparse, from, progress);
        if (route && take_walls_in_way(maze, route, part, taken))
            continue;
        if (*swelling == 1)
            return g_steal_pointer(&route);
        swelling++;
        part->token_radius = maze->token_radius;
        g_autoptr(GArray) least = route ? pm_shortest_route(&sparse, from, progress) : NULL;
        if (least && pm_route_length(route) <= MOST_DETOUR * pm_route_length(least))
            return g_steal_pointer(&route);
    }
    return NULL;
}
