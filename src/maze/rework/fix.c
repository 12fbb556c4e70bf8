/* Digs the cheapest way to what can't be reached, and keeps only the cuts that the verdict needs.
 */
#include "geometry/distance.h"
#include "maze/rework/rework.h"
#include "maze/rework/survey.h"
#include "maze/verdict.h"

/* Each round mends one cause: a stuck start, a walled-in key, a barrier. */
enum { MOST_ROUNDS = 24, MOST_CUTS_WEIGHED = 64 };

/* A stretch of the dug way on which the token would overlap walls. */
typedef struct {
    GArray *changes;
    PmSegment ends;
    double depth;
} Breach;

static void breach_clear(void *data)
{
    g_array_unref(((Breach *)data)->changes);
}

static int shallowest_first(const void *a, const void *b)
{
    double more = ((const Breach *)a)->depth - ((const Breach *)b)->depth;
    return (more > 0) - (more < 0);
}

static GArray *find_breaches(const PmSurvey *survey, const PmFlood *flood, guint end)
{
    GArray *breaches = g_array_new(FALSE, FALSE, sizeof(Breach));
    g_array_set_clear_func(breaches, breach_clear);
    Breach *open = NULL;
    for (guint node = end; flood->from[node] != PM_NO_NODE; node = flood->from[node]) {
        guint next = flood->from[node];
        PmVec a = pm_survey_place(survey, node), b = pm_survey_place(survey, next);
        double depth = survey->reach - fminf(survey->room[node], survey->room[next]);
        gboolean jumps = pm_distance(a, b) > 2 * survey->step;
        if (depth < survey->reach / 1000 || jumps) {
            open = NULL;
            continue;
        }
        if (!open) {
            Breach fresh = {pm_changes_new(), {a, b}};
            g_array_append_val(breaches, fresh);
            open = &g_array_index(breaches, Breach, breaches->len - 1);
        }
        pm_changes_add(open->changes, PM_CHANGE_CUT, a, b);
        open->ends.b = b;
        open->depth = fmax(open->depth, depth);
    }
    g_array_sort(breaches, shallowest_first);
    return breaches;
}

static GArray *gather(const GArray *breaches)
{
    GArray *all = pm_changes_new();
    for (guint i = 0; i < breaches->len; i++) {
        const GArray *changes = g_array_index(breaches, Breach, i).changes;
        g_array_append_vals(all, changes->data, changes->len);
    }
    return all;
}

/* Whether the breaches let the token get to the thing, or else to a goal. */
static gboolean suffice(const GArray *breaches, const PmMaze *maze, int thing, PmProgress *progress)
{
    g_autoptr(GArray) changes = gather(breaches);
    g_autoptr(PmMaze) trial = pm_changes_try(changes, maze);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(trial, progress);
    if (!verdict || pm_verdict_is_solvable(verdict))
        return verdict != NULL;
    if (thing == PM_NOBODY)
        return verdict->way == PM_WAY_STOPPED && verdict->cause.kind == PM_REMARK_OUT_OF_REACH;
    for (guint i = 0; i < verdict->unreachable->len; i++)
        if (g_array_index(verdict->unreachable, guint, i) == (guint)thing)
            return FALSE;
    return TRUE;
}

/* Tries each breach as nothing, as a cell's whole side, and as one straight cut. */
static void pare_down(GArray *breaches, const PmMaze *maze, int thing, PmProgress *progress)
{
    enum { NOTHING, SIDE, STRAIGHT, N_FORMS };
    for (int form = NOTHING; form < N_FORMS; form++) {
        guint weighed = 0;
        for (guint i = 0; i < breaches->len && weighed < MOST_CUTS_WEIGHED; i++) {
            Breach *breach = &g_array_index(breaches, Breach, i);
            GArray *old = breach->changes;
            if (old->len == 0 || g_array_index(old, PmChange, 0).kind != PM_CHANGE_CUT)
                continue;
            breach->changes = pm_changes_new();
            if (form == SIDE)
                pm_changes_add_side(breach->changes, PM_CHANGE_TAKE_DOWN, maze, breach->ends);
            else if (form == STRAIGHT)
                pm_changes_add(breach->changes, PM_CHANGE_CUT, breach->ends.a, breach->ends.b);
            weighed++;
            if (suffice(breaches, maze, thing, progress)) {
                g_array_unref(old);
            } else {
                g_array_unref(breach->changes);
                breach->changes = old;
            }
        }
    }
}

static GArray *dig(const PmMaze *maze, int thing, PmLockState locks, PmProgress *progress)
{
    g_autoptr(PmSurvey) survey = pm_survey_new(maze, locks);
    if (survey->coarse)
        return NULL;
    g_auto(PmFlood) flood = pm_survey_flood(survey, PM_FLOOD_DIGGING, &maze->start, 1, progress);
    guint end =
        pm_survey_node_at(survey, thing == PM_NOBODY ? pm_maze_goal(maze, 0)
                                                     : pm_maze_thing(maze, (guint)thing)->position);
    for (guint i = 1; i < maze->goals->len && thing == PM_NOBODY; i++) {
        guint node = pm_survey_node_at(survey, pm_maze_goal(maze, i));
        end = flood.cost[node] < flood.cost[end] ? node : end;
    }
    g_autoptr(GArray) breaches = find_breaches(survey, &flood, end);
    if (breaches->len == 0 || !suffice(breaches, maze, thing, progress))
        return NULL;
    pare_down(breaches, maze, thing, progress);
    return gather(breaches);
}

static GArray *one_change(PmChangeKind kind, PmVec from, PmVec to)
{
    GArray *changes = pm_changes_new();
    pm_changes_add(changes, kind, from, to);
    return changes;
}

static GArray *move_clear(const PmMaze *maze, PmChangeKind kind, PmVec stuck)
{
    PmVec place = stuck;
    return pm_maze_find_room(maze, &place) ? one_change(kind, stuck, place) : NULL;
}

static GArray *add_goal(const PmMaze *maze, PmProgress *progress)
{
    g_autoptr(PmSurvey) survey = pm_survey_new(maze, PM_LOCKS_OPEN);
    g_auto(PmFlood) flood = pm_survey_flood(survey, PM_FLOOD_WALKING, &maze->start, 1, progress);
    PmVec best = maze->start;
    double farthest = 0, roomy = 1.2 * maze->token_radius;
    for (guint node = 0; node < pm_survey_count(survey); node++) {
        PmVec place = pm_survey_place(survey, node);
        if (isfinite(flood.cost[node]) && flood.cost[node] > farthest &&
            pm_maze_clearance(maze, place, roomy, NULL) >= roomy) {
            farthest = flood.cost[node];
            best = place;
        }
    }
    return farthest > 0 ? one_change(PM_CHANGE_MOVE_GOAL, best, best) : NULL;
}

/* Without a lattice that fits: at the barrier's widest gap, or in its longest stretch of wall. */
static GArray *breach_barrier(const PmMaze *maze, const PmVerdict *verdict)
{
    PmBox inside = pm_box_grow(pm_maze_bounds(maze), -maze->token_radius);
    PmVec place = pm_lerp(verdict->gap.a, verdict->gap.b, 0.5);
    double longest = -1;
    for (guint i = 0; i < verdict->barrier->len && verdict->gap_width <= 0; i++) {
        PmSegment stretch = g_array_index(verdict->barrier, PmSegment, i);
        if (pm_segment_clip(&stretch, inside) && pm_distance(stretch.a, stretch.b) > longest) {
            longest = pm_distance(stretch.a, stretch.b);
            place = pm_lerp(stretch.a, stretch.b, 0.5);
        }
    }
    return one_change(PM_CHANGE_CUT, place, place);
}

static GArray *open_way(const PmMaze *maze, const PmVerdict *verdict, PmProgress *progress)
{
    gboolean lacks_opener =
        verdict->way == PM_WAY_STOPPED &&
        (verdict->cause.kind == PM_REMARK_OUT_OF_REACH || verdict->cause.kind == PM_REMARK_BEHIND);
    const int targets[] = {verdict->cause.thing, PM_NOBODY};
    for (guint i = lacks_opener ? 0 : 1; i < G_N_ELEMENTS(targets); i++) {
        for (PmLockState locks = PM_LOCKS_OPEN; locks <= PM_LOCKS_SHUT; locks++) {
            g_autoptr(GArray) changes = dig(maze, targets[i], locks, progress);
            if (changes && changes->len > 0)
                return g_steal_pointer(&changes);
        }
    }
    return verdict->way == PM_WAY_BLOCKED ? breach_barrier(maze, verdict) : NULL;
}

static GArray *mend(const PmMaze *maze, const PmVerdict *verdict, PmProgress *progress)
{
    if (verdict->way == PM_WAY_START_IN_WALL)
        return move_clear(maze, PM_CHANGE_MOVE_START, maze->start);
    if (verdict->way == PM_WAY_GOAL_IN_WALL)
        return move_clear(maze, PM_CHANGE_MOVE_GOAL, pm_maze_goal(maze, 0));
    return verdict->way == PM_WAY_NO_GOAL ? add_goal(maze, progress)
                                          : open_way(maze, verdict, progress);
}

GArray *pm_rework_fix(const PmMaze *maze, PmProgress *progress)
{
    g_autoptr(GArray) all = pm_changes_new();
    for (int round = 0; round < MOST_ROUNDS; round++) {
        g_autoptr(PmMaze) trial = pm_changes_try(all, maze);
        g_autoptr(PmVerdict) verdict = pm_verdict_new(trial, progress);
        if (!verdict || pm_verdict_is_solvable(verdict))
            return verdict && all->len > 0 ? g_steal_pointer(&all) : NULL;
        g_autoptr(GArray) more = mend(trial, verdict, progress);
        if (!more)
            return NULL;
        g_array_append_vals(all, more->data, more->len);
    }
    return NULL;
}
