/* A leg is first sought with every door and gate open. That walk is no longer than any other, and
 * serves for each state in which nothing that is shut lies on it. */
#include "maze/solve/legs.h"

#include "geometry/distance.h"
#include "maze/route.h"
#include "maze/solve/terrain.h"

enum { ALL_OPEN = PM_N_LOCKS, PLACE_BITS = 20 };

/* In the token's radii: how far to keep from what must not be run into, if the detour is small. */
static const double margins[] = {0.4, 0.1};
#define MOST_DETOUR 1.15

typedef struct {
    guint64 key;
    GArray *points; /* NULL if there is no way */
    double length;
    double detour; /* the part of that which only keeps it away from things */
} Walk;

struct PmLegs {
    const PmPuzzle *puzzle;
    GHashTable *to_places, *to_targets; /* sets of Walk */
    GArray *targets;                    /* PmVec */
    guint searches;
};

static guint walk_hash(const void *walk)
{
    return (guint)(((const Walk *)walk)->key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 32);
}

static void walk_free(void *data)
{
    Walk *walk = data;
    g_clear_pointer(&walk->points, g_array_unref);
    g_free(walk);
}

PmLegs *pm_legs_new(const PmPuzzle *puzzle)
{
    PmLegs *legs = g_new(PmLegs, 1);
    *legs = (PmLegs){puzzle, g_hash_table_new_full(walk_hash, g_int64_equal, walk_free, NULL),
                     g_hash_table_new_full(walk_hash, g_int64_equal, walk_free, NULL),
                     g_array_new(FALSE, FALSE, sizeof(PmVec))};
    return legs;
}

void pm_legs_free(PmLegs *legs)
{
    g_hash_table_unref(legs->to_places);
    g_hash_table_unref(legs->to_targets);
    g_array_unref(legs->targets);
    g_free(legs);
}

void pm_legs_set_targets(PmLegs *legs, const GArray *places)
{
    g_hash_table_remove_all(legs->to_targets);
    g_array_set_size(legs->targets, places->len);
    for (guint i = 0; i < places->len; i++)
        g_array_index(legs->targets, PmVec, i) =
            pm_puzzle_point(legs->puzzle, g_array_index(places, guint, i));
}

guint pm_legs_count_searches(const PmLegs *legs)
{
    return legs->searches;
}

static GHashTable *table_for(const PmLegs *legs, PmLeg leg)
{
    return leg.to == PM_NO_PLACE ? legs->to_targets : legs->to_places;
}

static guint64 key_for(PmLeg leg, guint state)
{
    guint64 far_end = leg.to == PM_NO_PLACE ? 0 : MAX(leg.from, leg.to);
    return ((guint64)state << PLACE_BITS | far_end) << PLACE_BITS | MIN(leg.from, leg.to);
}

static const Walk *look_up(const PmLegs *legs, PmLeg leg, guint state)
{
    return g_hash_table_lookup(table_for(legs, leg), &(Walk){key_for(leg, state)});
}

static const Walk *remember(PmLegs *legs, PmLeg leg, guint state, Walk found)
{
    Walk *walk = g_memdup2(&found, sizeof found);
    walk->key = key_for(leg, state);
    g_hash_table_add(table_for(legs, leg), walk);
    return walk;
}

double pm_legs_estimate(const PmLegs *legs, PmLeg leg, double least)
{
    const Walk *open = look_up(legs, leg, ALL_OPEN);
    const Walk *exact = open ? look_up(legs, leg, pm_locks_number(leg.locks)) : NULL;
    return exact ? exact->length : open ? fmax(least, open->length) : least;
}

/* Those in the way in `locks`, which is NULL for all open. Posts and hazards grow by `margin`, but
 * not over either of the `ends`. */
static GArray *list_bodies(const PmPuzzle *puzzle, const PmLocks *locks, double margin,
                           PmSegment ends)
{
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(PmObstacle));
    for (guint i = 0; i < puzzle->bodies->len; i++) {
        const PmBody *body = pm_puzzle_body(puzzle, i);
        PmObstacle shape = body->shape;
        if (pm_body_is_lock(body) && !(locks && pm_body_is_in_the_way(body, *locks)))
            continue;
        if (!pm_body_is_lock(body) && margin > 0) {
            double room = sqrt(fmin(pm_nearest_on_segment(ends.a, shape.line).distance_sq,
                                    pm_nearest_on_segment(ends.b, shape.line).distance_sq)) -
                          shape.half_width - puzzle->maze->token_radius;
            shape.half_width += CLAMP(room / 2, 0, margin);
        }
        g_array_append_val(shapes, shape);
    }
    return shapes;
}

static PmTerrain terrain_with(const PmPuzzle *puzzle, const GArray *bodies, const PmVec *targets,
                              guint count)
{
    return (PmTerrain){puzzle->maze, targets, count, (const PmObstacle *)bodies->data, bodies->len};
}

/* Takes over the route. */
static GArray *keep_distance(const PmPuzzle *puzzle, const PmLocks *locks, GArray *route,
                             PmProgress *progress)
{
    PmSegment ends = {g_array_index(route, PmVec, 0), g_array_index(route, PmVec, route->len - 1)};
    for (guint i = 0; i < G_N_ELEMENTS(margins); i++) {
        g_autoptr(GArray) bodies =
            list_bodies(puzzle, locks, margins[i] * puzzle->maze->token_radius, ends);
        PmTerrain terrain = terrain_with(puzzle, bodies, &ends.b, 1);
        if (pm_terrain_bodies_let_pass(&terrain, route))
            break;
        g_autoptr(GArray) wide = pm_terrain_find_route(&terrain, ends.a, progress);
        if (wide && pm_route_length(wide) <= MOST_DETOUR * pm_route_length(route)) {
            g_array_unref(route);
            return g_steal_pointer(&wide);
        }
    }
    return route;
}

static Walk search(PmLegs *legs, PmLeg leg, const PmLocks *locks, PmProgress *progress)
{
    const PmPuzzle *puzzle = legs->puzzle;
    g_autoptr(GArray) bodies = list_bodies(puzzle, locks, 0, (PmSegment){0});
    PmTerrain terrain =
        leg.to == PM_NO_PLACE
            ? terrain_with(puzzle, bodies, (const PmVec *)legs->targets->data, legs->targets->len)
            : terrain_with(puzzle, bodies,
                           &g_array_index(puzzle->points, PmVec, MAX(leg.from, leg.to)), 1);
    legs->searches++;
    GArray *route =
        pm_terrain_find_route(&terrain, pm_puzzle_point(puzzle, MIN(leg.from, leg.to)), progress);
    if (!route)
        return (Walk){.length = INFINITY};
    double least = pm_route_length(route);
    if (puzzle->maze->walls->len <= PM_LARGE_MAZE_WALLS)
        route = keep_distance(puzzle, locks, route, progress);
    double length = pm_route_length(route);
    return (Walk){0, route, length, length - least};
}

double pm_legs_detour(const PmLegs *legs, PmLeg leg)
{
    return look_up(legs, leg, pm_locks_number(leg.locks))->detour;
}

const GArray *pm_legs_find(PmLegs *legs, PmLeg leg, PmProgress *progress)
{
    guint state = pm_locks_number(leg.locks);
    const Walk *exact = look_up(legs, leg, state);
    if (exact)
        return exact->points;
    const Walk *open = look_up(legs, leg, ALL_OPEN);
    if (!open)
        open = remember(legs, leg, ALL_OPEN, search(legs, leg, NULL, progress));

    g_autoptr(GArray) bodies = list_bodies(legs->puzzle, &leg.locks, 0, (PmSegment){0});
    PmTerrain terrain = terrain_with(legs->puzzle, bodies, NULL, 0);
    gboolean serves = open->points && pm_terrain_bodies_let_pass(&terrain, open->points);
    if (serves)
        g_array_ref(open->points);
    return remember(legs, leg, state, serves ? *open : search(legs, leg, &leg.locks, progress))
        ->points;
}
