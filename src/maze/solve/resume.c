/* Whoever follows a route, more or less, is soon back on it. */
#include "maze/route.h"
#include "maze/solution.h"
#include "maze/solve/puzzle.h"
#include "maze/solve/shortest.h"

/* The parts of a solution that are walked with certain keys and gates. */
typedef struct {
    GArray *legs, *leg_ends;     /* PmSegment, and guint: the corner that each ends at */
    GArray *places, *place_ends; /* PmVec: where those parts end; and guint likewise */
} Parts;

static void parts_clear(Parts *parts)
{
    g_array_unref(parts->legs);
    g_array_unref(parts->leg_ends);
    g_array_unref(parts->places);
    g_array_unref(parts->place_ends);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, parts_clear)

static Parts find_parts(const PmPuzzle *puzzle, const PmSolution *solution, PmStanding then,
                        PmStanding now)
{
    Parts parts = {
        g_array_new(FALSE, FALSE, sizeof(PmSegment)), g_array_new(FALSE, FALSE, sizeof(guint)),
        g_array_new(FALSE, FALSE, sizeof(PmVec)), g_array_new(FALSE, FALSE, sizeof(guint))};
    const PmVec *points = (const PmVec *)solution->points->data;
    for (guint i = 0, first = 0; i <= solution->stops->len; i++) {
        const PmStop *stop =
            i < solution->stops->len ? &g_array_index(solution->stops, PmStop, i) : NULL;
        guint last = stop ? stop->corner : solution->points->len - 1;
        if (!((then.keys ^ now.keys) & puzzle->doors) &&
            !((then.flips ^ now.flips) & puzzle->gates)) {
            for (guint corner = first + 1; corner <= last; corner++) {
                g_array_append_vals(parts.legs, &(PmSegment){points[corner - 1], points[corner]},
                                    1);
                g_array_append_val(parts.leg_ends, corner);
            }
            g_array_append_val(parts.places, points[last]);
            g_array_append_val(parts.place_ends, last);
        }
        if (!stop)
            break;
        const PmThing *thing = pm_maze_thing(puzzle->maze, stop->thing);
        then.keys |= thing->kind->role == PM_ROLE_KEY ? pm_hues_of(thing->hue) : 0;
        then.flips ^= stop->act == PM_ACT_USE ? pm_hues_of(thing->hue) : 0;
        first = last + (stop->act == PM_ACT_JUMP);
    }
    return parts;
}

/* Takes over a route that ends at a corner of `earlier`, and goes on as that does. */
static PmSolution *splice(GArray *route, const PmSolution *earlier, guint corner)
{
    guint joint = route->len - 1;
    g_array_append_vals(route, (const PmVec *)earlier->points->data + corner + 1,
                        earlier->points->len - corner - 1);
    PmSolution *solution = pm_solution_from_route(route);
    solution->is_estimate = TRUE;
    for (guint i = 0; i < earlier->stops->len; i++) {
        PmStop stop = g_array_index(earlier->stops, PmStop, i);
        if (stop.corner < corner)
            continue;
        stop.corner += joint - corner;
        g_array_append_val(solution->stops, stop);
        if (stop.act == PM_ACT_JUMP)
            solution->length -= pm_distance(g_array_index(route, PmVec, stop.corner),
                                            g_array_index(route, PmVec, stop.corner + 1));
    }
    return solution;
}

PmSolution *pm_solution_resume(const PmMaze *maze, const PmSolution *earlier, PmStanding then,
                               PmStanding now, PmProgress *progress)
{
    g_autoptr(PmPuzzle) puzzle = pm_puzzle_new(maze, now.position);
    g_auto(Parts) parts = find_parts(puzzle, earlier, then, now);
    g_autoptr(GArray) bodies = g_array_new(FALSE, FALSE, sizeof(PmObstacle));
    for (guint i = 0; i < puzzle->bodies->len; i++)
        if (pm_body_is_in_the_way(pm_puzzle_body(puzzle, i), (PmLocks){now.keys, now.flips}))
            g_array_append_val(bodies, pm_puzzle_body(puzzle, i)->shape);
    PmTerrain terrain = {maze, (const PmVec *)parts.places->data, parts.places->len,
                         (const PmObstacle *)bodies->data, bodies->len};
    if (terrain.n_targets == 0 || !pm_terrain_token_fits(&terrain, now.position))
        return NULL;
    PmTrail trail = {(const PmSegment *)parts.legs->data, parts.legs->len};
    GArray *route = pm_shortest_route_to_trail(&terrain, now.position, &trail, progress);
    if (!route)
        return NULL;
    return splice(route, earlier,
                  trail.joined < trail.count
                      ? g_array_index(parts.leg_ends, guint, trail.joined)
                      : g_array_index(parts.place_ends, guint, trail.joined - trail.count));
}
