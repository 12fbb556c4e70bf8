/* Most legs are never searched for. A plan is made with what is known of them, its own legs are
 * measured, and so on until a plan holds no surprise: then no other can be shorter. A puzzle that
 * would take too long gets the best plan so far. */
#include "maze/solve/planner.h"

#include "maze/route.h"
#include "maze/solve/plan.h"

enum { PATIENCE = 3000000, WALLS_TO_SEARCH = 300000, FEWEST_SEARCHES = 30 };
/* With what the drawing of arcs adds, this keeps a route within 1% of the shortest. */
#define SMALL_DETOUR 0.0008

struct PmPlanner {
    const PmPuzzle *puzzle;
    PmPlanning planning;
    guint most_searches;
    guint place;
    PmLocks locks;
};

/* Otherwise each target takes one leg, whose search tells whether there is a way. */
static gboolean needs_regions(const PmPuzzle *puzzle)
{
    g_autoptr(GArray) pads = pm_puzzle_find_places(puzzle, PM_ROLE_LINK, PM_ALL_HUES);
    return puzzle->doors || puzzle->gates || pads->len > 0;
}

PmPlanner *pm_planner_new(const PmPuzzle *puzzle, PmStanding standing, PmProgress *progress)
{
    g_autoptr(PmPinches) pinches = pm_pinches_new(puzzle);
    if (needs_regions(puzzle) &&
        !pm_pinches_widen(pinches, 2 * puzzle->maze->token_radius, progress))
        return NULL;
    PmPlanner *planner = g_new(PmPlanner, 1);
    *planner = (PmPlanner){
        .puzzle = puzzle,
        .planning = {pm_regions_new(pinches, pm_pinches_count_too_narrow(pinches)),
                     pm_legs_new(puzzle), .patience = PATIENCE},
        .most_searches = FEWEST_SEARCHES +
                         WALLS_TO_SEARCH / (pm_puzzle_first_body(puzzle) + puzzle->bodies->len),
        .place = PM_OUTSET,
        .locks = {standing.keys & PM_ALL_HUES, standing.flips & PM_ALL_HUES},
    };
    return planner;
}

void pm_planner_free(PmPlanner *planner)
{
    pm_regions_free(planner->planning.regions);
    pm_legs_free(planner->planning.legs);
    g_free(planner);
}

PmStanding pm_planner_get_standing(const PmPlanner *planner)
{
    return (PmStanding){pm_puzzle_point(planner->puzzle, planner->place), planner->locks.keys,
                        planner->locks.flips};
}

static double estimate(const PmPlanner *planner, const GArray *plan)
{
    double length = 0;
    for (guint i = 0; i < plan->len; i++)
        length += pm_legs_estimate(planner->planning.legs, g_array_index(plan, PmLeg, i), 0);
    return length;
}

/* `proven` tells that no other plan is shorter. */
static GArray *choose_plan(PmPlanner *planner, gboolean *proven)
{
    PmPlanning *planning = &planner->planning;
    GArray *best = NULL;
    while (!best || (planning->patience > 0 &&
                     pm_legs_count_searches(planning->legs) < planner->most_searches)) {
        g_autoptr(GArray) plan = pm_plan_search(planning, planner->place, planner->locks);
        if (!plan)
            break;
        guint searches = pm_legs_count_searches(planning->legs);
        for (guint i = 0; i < plan->len; i++)
            pm_legs_find(planning->legs, g_array_index(plan, PmLeg, i), planning->progress);
        double length = estimate(planner, plan);
        if (length < (best ? estimate(planner, best) : INFINITY)) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&plan);
        }
        if (isfinite(length) && searches == pm_legs_count_searches(planning->legs)) {
            *proven = planning->patience > 0;
            break;
        }
    }
    return best;
}

static void add_walk(PmSolution *solution, const GArray *points, gboolean backwards)
{
    double length = pm_route_length(points);
    solution->length += length;
    for (guint i = 1; i < points->len && length > 0; i++)
        g_array_append_val(solution->points,
                           g_array_index(points, PmVec, backwards ? points->len - 1 - i : i));
}

static void add_stop(const PmPuzzle *puzzle, guint number, PmSolution *solution)
{
    const PmPlace *place = pm_puzzle_place(puzzle, number);
    if (place->thing == PM_NOBODY)
        return;
    PmStop stop = {(guint)place->thing, solution->points->len - 1,
                   place->role == PM_ROLE_LINK     ? PM_ACT_JUMP
                   : place->role == PM_ROLE_SWITCH ? PM_ACT_USE
                                                   : PM_ACT_TAKE};
    g_array_append_val(solution->stops, stop);
    if (stop.act == PM_ACT_JUMP)
        g_array_append_val(solution->points, g_array_index(puzzle->points, PmVec, place->partner));
}

static guint strike_target(const PmPuzzle *puzzle, GArray *targets, PmVec point)
{
    for (guint i = 0; i < targets->len; i++) {
        guint place = g_array_index(targets, guint, i);
        if (pm_vec_equal(pm_puzzle_point(puzzle, place), point)) {
            g_array_remove_index(targets, i);
            return place;
        }
    }
    g_return_val_if_reached(PM_OUTSET);
}

gboolean pm_planner_go(PmPlanner *planner, GArray *targets, PmSolution *solution,
                       PmProgress *progress)
{
    const PmPuzzle *puzzle = planner->puzzle;
    g_autofree gboolean *is_target = g_new0(gboolean, puzzle->places->len);
    for (guint i = 0; i < targets->len; i++)
        is_target[g_array_index(targets, guint, i)] = TRUE;
    planner->planning.is_target = is_target;
    planner->planning.progress = progress;
    pm_legs_set_targets(planner->planning.legs, targets);
    gboolean proven = FALSE;
    g_autoptr(GArray) plan = choose_plan(planner, &proven);
    planner->planning.is_target = NULL;
    if (!plan || !pm_progress_check(progress, NULL))
        return FALSE;

    double detours = 0;
    for (guint i = 0; i < plan->len; i++) {
        PmLeg leg = g_array_index(plan, PmLeg, i);
        const GArray *points = pm_legs_find(planner->planning.legs, leg, NULL);
        detours += pm_legs_detour(planner->planning.legs, leg);
        add_walk(solution, points, leg.to < leg.from);
        planner->locks = leg.locks;
        planner->place =
            leg.to != PM_NO_PLACE
                ? leg.to
                : strike_target(puzzle, targets, g_array_index(points, PmVec, points->len - 1));
        add_stop(puzzle, planner->place, solution);
    }
    solution->is_estimate |= !proven || detours > SMALL_DETOUR * solution->length;
    return TRUE;
}
