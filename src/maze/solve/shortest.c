/* An A* search over tangents, whose arcs are then drawn as short straight legs. */
#include "maze/solve/shortest.h"

#include "geometry/distance.h"
#include "maze/heap.h"
#include "maze/solve/dead-ends.h"
#include "maze/solve/tangents.h"

/* Legs round an arc turn by at most the first, which makes them 1.3% longer than the arc, or by the
 * second (0.83%) in a route that is mostly arcs. */
#define COARSE_TURN (G_PI / 8)
#define FINE_TURN (G_PI / 10)
#define MOSTLY_ARCS 0.7
enum { MOST_GOALS_TO_AIM_AT = 32, OUTSET = 0, NONE = 0, REPORT_EVERY = 256 };
/* Knowing the dead ends costs about as much as one step for so many walls. */
enum { WALLS_A_STEP = 100, FEWEST_STEPS = 64 };

/* A tangent, and the token's arrival on the bend at its end. */
typedef struct {
    PmBend bend;
    PmVec direction;
    double heading;
    double cost; /* from the start */
    PmArc arc;   /* once it is settled */
    guint previous;
    guint next; /* in its bucket if settled; among the spare ones if dropped */
} Step;

typedef struct {
    const PmTerrain *terrain;
    Step *steps;
    guint count, room, spare;
    guint *buckets; /* the settled steps, by their bends' centres */
    guint n_buckets, n_settled;
    PmHeap *queue;
    PmLookout *lookout;
    PmDeadEnds *dead_ends; /* or NULL */
    PmTrail *trail;        /* or NULL */
    PmWallIndex *trail_index;
} Search;

static void search_clear(Search *search)
{
    g_free(search->steps);
    g_free(search->buckets);
    pm_heap_free(search->queue);
    pm_lookout_free(search->lookout);
    g_clear_pointer(&search->dead_ends, pm_dead_ends_free);
    g_clear_pointer(&search->trail_index, pm_wall_index_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static guint add_step(Search *search, const Step *step)
{
    guint number = search->spare ? search->spare : search->count++;
    if (search->spare) {
        search->spare = search->steps[number].next;
    } else if (number == search->room) {
        search->room = 2 * search->room + 64;
        search->steps = g_renew(Step, search->steps, search->room);
    }
    search->steps[number] = *step;
    return number;
}

static guint *bucket_of(const Search *search, PmVec centre)
{
    guint64 mixed = (guint64)(gint64)((centre.x * 1021.7 + centre.y * 0.613) * 4096);
    return &search->buckets[(mixed * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 32) &
                            (search->n_buckets - 1)];
}

static void file_step(Search *search, guint number)
{
    guint *bucket = bucket_of(search, search->steps[number].bend.centre);
    search->steps[number].next = *bucket;
    *bucket = number;
}

static void settle(Search *search, guint number)
{
    if (++search->n_settled > search->n_buckets) {
        g_autofree guint *old = search->buckets;
        search->n_buckets *= 4;
        search->buckets = g_new0(guint, search->n_buckets);
        for (guint i = 0; i < search->n_buckets / 4; i++)
            for (guint step = old[i], next; step != NONE; step = next) {
                next = search->steps[step].next;
                file_step(search, step);
            }
    }
    file_step(search, number);
}

/* How far `step` would turn on its bend to get to where `other` arrives on the same circle. */
static double turn_to(const Step *step, const Step *other)
{
    return pm_bend_turn(step->bend, step->heading,
                        other->heading + (other->bend.radius == step->bend.radius ? 0 : G_PI));
}

/* How much of its arc is new to a step, or less than 0 if one that came to its circle before gets
 * to that very place as soon. */
static double new_turn(const Search *search, const Step *step)
{
    double radius = fabs(step->bend.radius), fresh = step->arc.turn;
    for (guint i = *bucket_of(search, step->bend.centre); i != NONE; i = search->steps[i].next) {
        const Step *other = &search->steps[i];
        if (!pm_vec_equal(other->bend.centre, step->bend.centre) ||
            fabs(other->bend.radius) != radius)
            continue;
        double lead = (step->cost - other->cost + PM_TOUCH) / radius;
        double back = turn_to(other, step), ahead = turn_to(step, other);
        /* A tie goes to the earlier only if it can follow on without turning round. */
        gboolean alike = other->bend.radius == step->bend.radius;
        double margin = 10 * PM_TOUCH / radius;
        if (back <= MIN(other->arc.turn, alike ? lead : lead - margin) ||
            ahead <= MIN(step->arc.turn, lead - margin))
            return -1;
        if (alike && lead + ahead >= 0)
            fresh = MIN(fresh, ahead);
    }
    return fresh;
}

static double least_remaining(const PmTerrain *terrain, PmVec place)
{
    double least = terrain->n_targets <= MOST_GOALS_TO_AIM_AT ? INFINITY : 0;
    for (guint i = 0; i < terrain->n_targets && least > 0; i++)
        least = MIN(least, pm_distance(place, terrain->targets[i]));
    return least;
}

static void go_on_from(Search *search, guint number, double most_turn)
{
    const Step from = search->steps[number];
    guint count;
    const PmTangent *tangents =
        pm_lookout_find(search->lookout, from.bend, from.direction, most_turn, &count);
    for (const PmTangent *tangent = tangents; tangent < tangents + count; tangent++) {
        if (search->dead_ends && pm_dead_ends_hold(search->dead_ends, from.bend, tangent->to))
            continue;
        Step step = {tangent->to, tangent->direction, pm_angle(tangent->direction),
                     .previous = number};
        double turn = pm_bend_turn(from.bend, from.heading, step.heading);
        step.cost = from.cost + turn * fabs(from.bend.radius) + tangent->length;
        if (turn > most_turn + 1e-6 || (step.bend.radius != 0 && new_turn(search, &step) < 0))
            continue;
        double left = search->trail ? 0
                                    : least_remaining(search->terrain,
                                                      pm_bend_point(step.bend, step.direction));
        pm_heap_push(search->queue, step.cost + left, add_step(search, &step));
    }
}

static PmSegment line_of(const Search *search, const Step *step)
{
    return (PmSegment){pm_bend_point(search->steps[step->previous].bend, step->direction),
                       pm_bend_point(step->bend, step->direction)};
}

/* Only now is a tangent tested in earnest: most are never reached. */
static gboolean is_free(const Search *search, const Step *step)
{
    PmSegment line = line_of(search, step);
    return (search->steps[step->previous].arc.roomy ||
            pm_terrain_token_fits(search->terrain, line.a)) &&
           pm_terrain_way_is_clear(search->terrain, line.a, line.b);
}

static gboolean joins_trail(Search *search, const Step *step)
{
    PmSegment line = line_of(search, step);
    double slack = 10 * PM_TOUCH;
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    pm_wall_index_query(search->trail_index, search->trail->legs, pm_box_around(line.b, slack),
                        near);
    for (guint i = 0; i < near->len; i++) {
        PmSegment leg = search->trail->legs[g_array_index(near, guint, i)];
        PmVec way = pm_unit(pm_sub(leg.b, leg.a));
        if (pm_dot(way, step->direction) > 0 && fabs(pm_cross(way, step->direction)) < slack &&
            pm_nearest_on_segment(line.b, leg).distance_sq < slack * slack) {
            search->trail->joined = g_array_index(near, guint, i);
            return TRUE;
        }
    }
    return FALSE;
}

static GArray *draw_route(const Search *search, guint last, PmVec end)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    double arcs = 0;
    for (guint i = last; i != OUTSET; i = search->steps[i].previous) {
        const Step *step = &search->steps[i], *before = &search->steps[step->previous];
        g_ptr_array_add(steps, (void *)step);
        arcs +=
            fabs(before->bend.radius) * pm_bend_turn(before->bend, before->heading, step->heading);
    }
    double turn = arcs > MOSTLY_ARCS * search->steps[last].cost ? FINE_TURN : COARSE_TURN;
    GArray *route = g_array_new(FALSE, FALSE, sizeof(PmVec));
    g_array_append_val(route, search->steps[OUTSET].bend.centre);
    for (guint i = steps->len - 1; i > 0; i--) {
        const Step *in = steps->pdata[i], *out = steps->pdata[i - 1];
        PmArc arc = {pm_bend_turn(in->bend, in->heading, out->heading), in->arc.roomy};
        pm_bend_draw(search->terrain, in->bend, in->heading, arc, turn, route);
    }
    return g_array_append_val(route, end);
}

/* Returns the route if the step ends it. */
static GArray *take_step(Search *search, guint number)
{
    Step *step = &search->steps[number];
    if (step->bend.radius == 0 && is_free(search, step)) {
        if (search->trail)
            search->trail->joined = search->trail->count + step->bend.target;
        return draw_route(search, number, step->bend.centre);
    }
    if (step->bend.radius != 0 && new_turn(search, step) >= 0 && is_free(search, step)) {
        if (search->trail && joins_trail(search, step))
            return draw_route(search, number, search->trail->legs[search->trail->joined].b);
        step->arc = pm_bend_find_arc(search->terrain, step->bend, step->heading);
        double turn = new_turn(search, step);
        if (turn >= 0) {
            settle(search, number);
            go_on_from(search, number, turn);
            return NULL;
        }
    }
    step->next = search->spare;
    search->spare = number;
    return NULL;
}

GArray *pm_shortest_route_to_trail(const PmTerrain *terrain, PmVec from, PmTrail *trail,
                                   PmProgress *progress)
{
    const PmMaze *maze = terrain->maze;
    g_auto(Search) search = {terrain,
                             .buckets = g_new0(guint, FEWEST_STEPS),
                             .n_buckets = FEWEST_STEPS,
                             .queue = pm_heap_new(),
                             .lookout = pm_lookout_new(terrain),
                             .trail = trail};
    if (trail)
        search.trail_index = pm_wall_index_new(trail->legs, trail->count, 4 * maze->token_radius);
    add_step(&search, &(Step){{from, 0, PM_NO_WALL}, {1, 0}, .arc = {2 * G_PI, TRUE}});
    for (guint i = 0; i < terrain->n_targets; i++)
        if (pm_vec_equal(from, terrain->targets[i]))
            pm_heap_push(search.queue, -1, add_step(&search, &(Step){{from, 0, PM_NO_WALL, i}}));
    go_on_from(&search, OUTSET, 2 * G_PI);
    GArray *route = NULL;
    double estimate;
    for (guint number, taken = 0; !route && pm_heap_pop(search.queue, &estimate, &number);
         taken++) {
        if (taken % REPORT_EVERY == 0 &&
            !pm_progress_report(progress,
                                search.n_settled / (maze->walls->len + search.n_settled + 1.0)))
            return NULL;
        if (!trail && taken == FEWEST_STEPS + maze->walls->len / WALLS_A_STEP)
            search.dead_ends = pm_dead_ends_new(terrain, from);
        route = take_step(&search, number);
    }
    return route;
}

GArray *pm_shortest_route(const PmTerrain *terrain, PmVec from, PmProgress *progress)
{
    return pm_shortest_route_to_trail(terrain, from, NULL, progress);
}
