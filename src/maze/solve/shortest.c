/* An A* search over tangents, whose arcs are then drawn as short straight legs. */
#include "maze/solve/shortest.h"

#include "maze/solve/tangents.h"

/* Legs round an arc turn by at most this, which makes them 1.3% longer than the arc. */
#define LONGEST_TURN (G_PI / 8)
#define SHORTEST_TURN 1e-6
enum { MOST_GOALS_TO_AIM_AT = 32 };

typedef struct Step Step;

typedef struct {
    PmBend bend;
    GArray *stops;
    Step *steps;
    guint n_steps;
} Node;

struct Step {
    PmTangent tangent;
    const Node *from;
    const Step *previous;
    double cost;     /* from the start to this tangent's end */
    double estimate; /* of the whole route */
    GSequenceIter *queued;
    gboolean settled;
};

typedef struct {
    const PmTerrain *terrain;
    GHashTable *nodes; /* a set of Node */
    GSequence *queue;  /* of Step */
} Search;

static guint node_hash(const void *data)
{
    const PmBend *bend = data;
    double mixed = bend->centre.x * 1021.7 + bend->centre.y * 0.613 + bend->radius + 1;
    return g_int64_hash(&(gint64){(gint64)(mixed * 4096)});
}

static gboolean node_equal(const void *a, const void *b)
{
    const PmBend *first = a;
    const PmBend *second = b;
    return pm_vec_equal(first->centre, second->centre) && first->radius == second->radius;
}

static void node_free(void *data)
{
    Node *node = data;
    g_array_unref(node->stops);
    g_free(node->steps);
    g_free(node);
}

static int compare_tangents(const void *a, const void *b)
{
    const PmTangent *first = a;
    const PmTangent *second = b;
    double difference = first->heading != second->heading ? first->heading - second->heading
                                                          : first->length - second->length;
    return (difference > 0) - (difference < 0);
}

static Node *node_for(Search *search, PmBend bend)
{
    Node *node = g_hash_table_lookup(search->nodes, &bend);
    if (node)
        return node;
    g_autoptr(GArray) tangents = g_array_new(FALSE, FALSE, sizeof(PmTangent));
    node = g_new(Node, 1);
    *node = (Node){bend, g_array_new(FALSE, FALSE, sizeof(double))};
    pm_bend_survey(search->terrain, bend, tangents, node->stops);

    /* Walls that share an end give the same tangent. */
    g_array_sort(tangents, compare_tangents);
    node->steps = g_new(Step, tangents->len);
    for (guint i = 0; i < tangents->len; i++) {
        const PmTangent *tangent = &g_array_index(tangents, PmTangent, i);
        if (i == 0 || !node_equal(&tangent->to, &tangent[-1].to))
            node->steps[node->n_steps++] = (Step){*tangent, node, .cost = INFINITY};
    }
    g_hash_table_add(search->nodes, node);
    return node;
}

static double least_remaining(const PmTerrain *terrain, PmVec place)
{
    double least = terrain->n_targets <= MOST_GOALS_TO_AIM_AT ? INFINITY : 0;
    for (guint i = 0; i < terrain->n_targets && least > 0; i++)
        least = fmin(least, pm_distance(place, terrain->targets[i]));
    return least;
}

static int compare_estimates(const void *a, const void *b, void *unused)
{
    double difference = ((const Step *)a)->estimate - ((const Step *)b)->estimate;
    return (difference > 0) - (difference < 0);
}

static void go_on_from(Search *search, PmBend bend, const Step *arrival)
{
    Node *node = node_for(search, bend);
    double heading = arrival ? arrival->tangent.heading : 0;
    double free_turn = 2 * G_PI;
    for (guint i = 0; i < node->stops->len; i++)
        free_turn =
            fmin(free_turn, pm_bend_turn(bend, heading, g_array_index(node->stops, double, i)));

    for (Step *step = node->steps; step < node->steps + node->n_steps; step++) {
        double turn = pm_bend_turn(bend, heading, step->tangent.heading);
        double cost =
            (arrival ? arrival->cost : 0) + turn * fabs(bend.radius) + step->tangent.length;
        if (step->settled || turn > free_turn || cost >= step->cost)
            continue;
        if (step->queued)
            g_sequence_remove(step->queued);
        step->cost = cost;
        step->previous = arrival;
        step->estimate =
            cost + least_remaining(search->terrain,
                                   pm_bend_point(step->tangent.to, step->tangent.direction));
        step->queued = g_sequence_insert_sorted(search->queue, step, compare_estimates, NULL);
    }
}

/* Only now is a tangent tested against the walls: most are never reached. */
static gboolean is_free(const PmTerrain *terrain, const Step *step)
{
    PmVec from = pm_bend_point(step->from->bend, step->tangent.direction);
    PmVec to = pm_bend_point(step->tangent.to, step->tangent.direction);
    return pm_terrain_token_fits(terrain, from) && pm_terrain_token_fits(terrain, to) &&
           pm_terrain_way_is_clear(terrain, from, to);
}

/* Goes round the outside of the arc, in finer legs where the gap beside it is narrow. */
static void add_arc(const PmTerrain *terrain, PmBend bend, double heading, double left,
                    GArray *route)
{
    double sense = bend.radius > 0 ? -1 : 1;
    for (double turn = LONGEST_TURN; left > SHORTEST_TURN / 100;) {
        turn = left / ceil(left / turn - 1e-9);
        PmVec direction = pm_from_angle(heading);
        PmVec from = pm_bend_point(bend, direction);
        PmVec corner = pm_advance(from, direction, fabs(bend.radius) * tan(turn / 2));
        PmVec to = pm_bend_point(bend, pm_from_angle(heading + sense * turn));
        if (turn > SHORTEST_TURN && !(pm_terrain_way_is_clear(terrain, from, corner) &&
                                      pm_terrain_way_is_clear(terrain, corner, to))) {
            turn /= 2;
            continue;
        }
        g_array_append_val(route, corner);
        heading += sense * turn;
        left -= turn;
        turn = fmin(LONGEST_TURN, 2 * turn);
    }
}

static GArray *draw_route(const PmTerrain *terrain, PmVec from, const Step *last)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    for (const Step *step = last; step; step = step->previous)
        g_ptr_array_add(steps, (void *)step);
    GArray *route = g_array_new(FALSE, FALSE, sizeof(PmVec));
    g_array_append_val(route, from);
    for (guint i = steps->len - 1; i > 0; i--) {
        const PmTangent *in = steps->pdata[i];
        const PmTangent *out = steps->pdata[i - 1];
        add_arc(terrain, in->to, in->heading, pm_bend_turn(in->to, in->heading, out->heading),
                route);
    }
    g_array_append_val(route, last->tangent.to.centre);
    return route;
}

GArray *pm_shortest_route(const PmTerrain *terrain, PmVec from, PmProgress *progress)
{
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(node_hash, node_equal, node_free, NULL);
    g_autoptr(GSequence) queue = g_sequence_new(NULL);
    Search search = {terrain, nodes, queue};
    go_on_from(&search, (PmBend){from, 0}, NULL);
    while (!g_sequence_is_empty(queue) &&
           pm_progress_report(progress,
                              g_hash_table_size(nodes) / (2.0 * terrain->maze->walls->len + 1))) {
        Step *step = g_sequence_get(g_sequence_get_begin_iter(queue));
        g_sequence_remove(step->queued);
        step->settled = TRUE;
        if (!is_free(terrain, step))
            continue;
        if (step->tangent.to.radius == 0)
            return draw_route(terrain, from, step);
        go_on_from(&search, step->tangent.to, step);
    }
    return NULL;
}
