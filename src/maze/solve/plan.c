/* Dijkstra's search over (place, keys, gates). */
#include "maze/solve/plan.h"

/* In the token's radii. It keeps what happens to lie on the way from becoming a needless stop. */
#define COST_OF_A_STOP 0.01

typedef struct State State;

struct State {
    guint place; /* PM_NO_PLACE at a target */
    PmLocks locks;
    double cost;
    const State *previous;
    PmLeg leg; /* from the previous */
    GSequenceIter *queued;
    gboolean settled;
};

typedef struct {
    PmPlanning *planning;
    const PmPuzzle *puzzle;
    GHashTable *states;
    GSequence *queue;
} Search;

static int compare_costs(const void *a, const void *b, void *unused)
{
    double difference = ((const State *)a)->cost - ((const State *)b)->cost;
    return (difference > 0) - (difference < 0);
}

static void offer(Search *search, State offered)
{
    void *key = GUINT_TO_POINTER((offered.place + 1) * PM_N_LOCKS + pm_locks_number(offered.locks));
    State *state = g_hash_table_lookup(search->states, key);
    if (!isfinite(offered.cost) || (state && (state->settled || state->cost <= offered.cost)))
        return;
    if (state)
        g_sequence_remove(state->queued);
    else
        g_hash_table_insert(search->states, key, state = g_new(State, 1));
    *state = offered;
    state->queued = g_sequence_insert_sorted(search->queue, state, compare_costs, NULL);
}

static void walk(Search *search, const State *from, guint to, double distance, State after)
{
    after.previous = from;
    after.leg = (PmLeg){from->place, to, from->locks};
    after.cost = from->cost + COST_OF_A_STOP * search->puzzle->maze->token_radius +
                 pm_legs_estimate(search->planning->legs, after.leg, distance);
    search->planning->patience--;
    offer(search, after);
}

/* FALSE if the thing there does nothing, or can't be used. */
static gboolean use(Search *search, State *state)
{
    const PmPuzzle *puzzle = search->puzzle;
    const PmPlace *place = pm_puzzle_place(puzzle, state->place);
    if (place->role == PM_ROLE_KEY && place->hue & puzzle->doors & ~state->locks.keys) {
        state->locks.keys |= place->hue;
        return TRUE;
    }
    if (place->role == PM_ROLE_SWITCH && place->hue & puzzle->gates)
        state->locks.flips ^= place->hue;
    else if (place->role == PM_ROLE_LINK)
        state->place = place->partner;
    else
        return FALSE;
    return pm_regions_get(search->planning->regions, state->locks)[state->place].region !=
           PM_NO_PLACE;
}

static void go_on_from(Search *search, const State *from)
{
    const PmMember *members = pm_regions_get(search->planning->regions, from->locks);
    PmVec here = pm_puzzle_point(search->puzzle, from->place);
    double to_target = INFINITY;
    for (guint i = members[from->place].region; i != PM_NO_PLACE; i = members[i].next) {
        double distance = pm_distance(here, pm_puzzle_point(search->puzzle, i));
        State after = {i, from->locks};
        if (search->planning->is_target[i])
            to_target = fmin(to_target, distance);
        else if (use(search, &after))
            walk(search, from, i, distance, after);
    }
    if (isfinite(to_target))
        walk(search, from, PM_NO_PLACE, to_target, (State){PM_NO_PLACE, from->locks});
}

static GArray *trace_back(const State *last)
{
    GArray *plan = g_array_new(FALSE, FALSE, sizeof(PmLeg));
    for (const State *state = last; state->previous; state = state->previous)
        g_array_prepend_val(plan, state->leg);
    return plan;
}

GArray *pm_plan_search(PmPlanning *planning, guint from, PmLocks locks)
{
    g_autoptr(GHashTable) states = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GSequence) queue = g_sequence_new(NULL);
    Search search = {planning, pm_regions_get_puzzle(planning->regions), states, queue};
    offer(&search, (State){from, locks});
    PmHues taken = 0; /* for good, which is safe as no run can get stuck */
    while (!g_sequence_is_empty(queue) && pm_progress_check(planning->progress, NULL)) {
        State *state = g_sequence_get(g_sequence_get_begin_iter(queue));
        g_sequence_remove(state->queued);
        state->settled = TRUE;
        if (state->place == PM_NO_PLACE)
            return trace_back(state);
        if (taken & ~state->locks.keys)
            continue;
        if (planning->patience <= 0)
            taken = state->locks.keys;
        go_on_from(&search, state);
    }
    return NULL;
}
