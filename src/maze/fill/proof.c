#include "maze/fill/proof.h"

#include "geometry/distance.h"
#include "maze/solve/regions.h"
#include "maze/solve/terrain.h"

/* Whether the only ways between the stretches of the solution are its tunnels. */
static gboolean needs_its_tunnels(const PmFilling *filling, const PmMaze *maze)
{
    guint count = filling->tunnels->len;
    if (count == 0)
        return TRUE;
    g_autoptr(PmPuzzle) puzzle = pm_puzzle_new(maze, filling->start);
    guint first = pm_puzzle_add_probe(puzzle, filling->start);
    for (guint i = 0; i < count; i++)
        pm_puzzle_add_probe(puzzle, g_array_index(filling->tunnels, PmSegment, i).b);
    g_autoptr(PmPinches) pinches = pm_pinches_new(puzzle);
    pm_pinches_widen(pinches, 2 * maze->token_radius, NULL);
    g_autoptr(PmRegions) regions = pm_regions_new(pinches, pm_pinches_count_too_narrow(pinches));
    const PmMember *members = pm_regions_get(regions, (PmLocks){0}) + first;
    for (guint i = 0; i <= count; i++)
        for (guint j = 0; j < i; j++)
            if (members[i].region == members[j].region)
                return FALSE;
    return TRUE;
}

/* Whether the shortest route along a stretch misses none of its cells by more than its longest
 * step. */
static gboolean is_followed(const PmMaze *maze, const PmVec *cells, guint count)
{
    g_autoptr(GArray) route =
        pm_terrain_find_route(&(PmTerrain){maze, cells + count - 1, 1}, cells[0], NULL);
    if (!route)
        return FALSE;
    const PmVec *corners = (const PmVec *)route->data;
    double step_sq = 0;
    for (guint i = 1; i < count; i++)
        step_sq = fmax(step_sq, pm_length_sq(pm_sub(cells[i], cells[i - 1])));
    for (guint i = 0; i < count; i++) {
        guint leg = 1;
        while (leg < route->len &&
               pm_nearest_on_segment(cells[i], (PmSegment){corners[leg - 1], corners[leg]})
                       .distance_sq > step_sq)
            leg++;
        if (leg == route->len)
            return FALSE;
    }
    return TRUE;
}

gboolean pm_filling_keeps_to_its_way(const PmFilling *filling, const PmMaze *maze)
{
    const PmVec *cells = (const PmVec *)filling->way->data;
    for (guint i = 0, first = 0, tunnel = 0; i < filling->way->len; i++) {
        gboolean dives =
            tunnel < filling->tunnels->len &&
            pm_vec_equal(cells[i], g_array_index(filling->tunnels, PmSegment, tunnel).a);
        if (!dives && i + 1 < filling->way->len)
            continue;
        if (!is_followed(maze, cells + first, i + 1 - first))
            return FALSE;
        first = i + 1;
        tunnel++;
    }
    return needs_its_tunnels(filling, maze);
}
