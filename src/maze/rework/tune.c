/* Harder and Easier: the lattice proposes moves, and the verdict and the rating choose. */
#include "maze/rework/moves.h"
#include "maze/rework/rating.h"
#include "maze/rework/rework.h"
#include "maze/rework/survey.h"
#include "maze/verdict.h"

/* One press aims to change the score by this factor, in a few moves. */
#define STRIDE 1.25
enum { MOST_MOVES = 3, MOST_TRIALS = 16, LEAST_TRIALS = 3, NODES_FOR_ALL_TRIALS = 600000 };

/* The search for one move. */
typedef struct {
    const PmMaze *maze;
    const PmVerdict *verdict;
    const PmSolution *solution;
    const PmSurvey *survey;
    const GArray *turns;
    guint trials;
    double score, aim;
    PmProgress *progress;
    GArray *best; /* or NULL */
    double best_score;
} Search;

static gboolean is_as_sound(const PmVerdict *now, const PmVerdict *before)
{
    return now && (now->way == PM_WAY_OPEN || now->way == before->way) &&
           now->notes->len <= before->notes->len &&
           now->unreachable->len <= before->unreachable->len;
}

/* Keeps the changes if they come nearest to the aim. FALSE if they spoil the maze. */
static gboolean weigh(Search *search, GArray *changes)
{
    g_autoptr(PmMaze) trial = pm_changes_try(changes, search->maze);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(trial, search->progress);
    PmRating rating;
    if (!is_as_sound(verdict, search->verdict) || !pm_rate(trial, &rating, search->progress))
        return FALSE;
    double gain = (rating.score - search->score) / (search->aim - search->score);
    if (gain > 0.05 && (!search->best || fabs(rating.score - search->aim) <
                                             fabs(search->best_score - search->aim))) {
        g_clear_pointer(&search->best, g_array_unref);
        search->best = g_array_ref(changes);
        search->best_score = rating.score;
    }
    return TRUE;
}

typedef struct {
    PmSegment crossing;
    double miss; /* how far the way through it is from the length wanted */
} Opening;

static int best_first(const void *a, const void *b)
{
    double more = ((const Opening *)a)->miss - ((const Opening *)b)->miss;
    return (more > 0) - (more < 0);
}

/* Tries `count` openings on top of some changes: those that make the way between two places most
 * nearly as long as wanted. */
static void try_openings(Search *search, GArray *before, PmSegment ends, double wanted, guint count)
{
    g_autoptr(PmMaze) maze = pm_changes_try(before, search->maze);
    g_autoptr(PmSurvey) survey = pm_survey_new(maze, PM_LOCKS_OPEN);
    g_auto(PmFlood) out = pm_survey_flood(survey, PM_FLOOD_WALKING, &ends.a, 1, search->progress);
    g_auto(PmFlood) home = pm_survey_flood(survey, PM_FLOOD_WALKING, &ends.b, 1, search->progress);
    g_autoptr(GArray) crossings = pm_moves_list_crossings(maze);
    g_autoptr(GArray) openings = g_array_new(FALSE, FALSE, sizeof(Opening));
    for (guint i = 0; i < crossings->len; i++) {
        PmSegment crossing = g_array_index(crossings, PmSegment, i);
        guint a = pm_survey_node_at(survey, crossing.a);
        guint b = pm_survey_node_at(survey, crossing.b);
        double length = fmin(out.cost[a] + home.cost[b], out.cost[b] + home.cost[a]);
        Opening opening = {crossing, fabs(length - wanted)};
        if (isfinite(length))
            g_array_append_val(openings, opening);
    }
    g_array_sort(openings, best_first);
    PmVec tried[MOST_TRIALS];
    for (guint i = 0, done = 0; i < openings->len && done < count; i++) {
        PmSegment crossing = g_array_index(openings, Opening, i).crossing;
        gboolean fresh = TRUE;
        for (guint k = 0; k < done; k++)
            fresh = fresh && pm_distance(tried[k], crossing.a) > 3 * survey->reach;
        if (!fresh)
            continue;
        tried[done++] = crossing.a;
        g_autoptr(GArray) changes = g_array_copy(before);
        pm_moves_open(changes, maze, crossing);
        weigh(search, changes);
    }
}

static PmSegment ends_of(const PmSolution *solution)
{
    const GArray *points = solution->points;
    return (PmSegment){g_array_index(points, PmVec, 0),
                       g_array_index(points, PmVec, points->len - 1)};
}

/* Shuts the route here and there, and where that leaves no way, opens a longer one. */
static void seek_harder(Search *search)
{
    g_autoptr(GArray) route = pm_solution_sample(search->solution, search->survey->step);
    const PmVec *places = (const PmVec *)route->data;
    double wanted = search->solution->length * search->aim / search->score * STRIDE;
    for (guint trial = 0; trial < search->trials; trial++) {
        g_autoptr(GArray) changes = pm_changes_new();
        guint last = (guint)((trial + 1.5) / (search->trials + 1) * (route->len - 1));
        for (guint i = (guint)((trial + 0.5) / (search->trials + 1) * (route->len - 1));
             i < last && changes->len == 0; i++)
            if (pm_distance(places[i], places[i + 1]) < 2 * search->survey->step)
                pm_moves_shut(changes, search->maze, (PmSegment){places[i], places[i + 1]});
        if (changes->len > 0 && !weigh(search, changes))
            try_openings(search, changes, ends_of(search->solution), wanted, 2);
    }
}

static void shut_wrong_turns(Search *search)
{
    for (guint i = 0; i < search->turns->len && i < search->trials; i++) {
        g_autoptr(GArray) changes = pm_changes_new();
        if (pm_moves_shut(changes, search->maze,
                          g_array_index(search->turns, PmWrongTurn, i).mouth))
            weigh(search, changes);
    }
}

/* Opens a short cut: on the whole way, or else between two of a puzzle's stops. */
static void seek_easier(Search *search)
{
    const PmSolution *solution = search->solution;
    const PmVec *points = (const PmVec *)solution->points->data;
    g_autoptr(GArray) none = pm_changes_new();
    double share = search->aim / search->score;
    try_openings(search, none, ends_of(solution), solution->length * share, search->trials);
    if (!search->best)
        try_openings(search, none, ends_of(solution), 0, search->trials);
    guint from = 0;
    for (guint i = 0; i < MIN(solution->stops->len, MOST_TRIALS) && !search->best; i++) {
        guint to = g_array_index(solution->stops, PmStop, i).corner;
        try_openings(search, none, (PmSegment){points[from], points[to]}, 0, search->trials);
        from = to;
    }
    if (!search->best)
        shut_wrong_turns(search);
}

/* `aim` is 0 until the first move has measured the maze. Sets `score` to that after the move. */
static GArray *find_move(const PmMaze *maze, double factor, double *aim, double *score,
                         PmProgress *progress)
{
    g_autoptr(PmSurvey) survey = pm_survey_new(maze, PM_LOCKS_OPEN);
    if (survey->coarse)
        return NULL;
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, progress);
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, progress);
    g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(PmWrongTurn));
    PmRating rating;
    if (!verdict || !solution || !pm_rate_solution(maze, solution, &rating, turns, progress) ||
        rating.score <= 0)
        return NULL;
    if (*aim == 0)
        *aim = rating.score * factor;
    guint trials = NODES_FOR_ALL_TRIALS / pm_survey_count(survey);
    Search search = {maze,         verdict, solution,
                     survey,       turns,   CLAMP(trials, LEAST_TRIALS, MOST_TRIALS),
                     rating.score, *aim,    progress};
    (factor > 1 ? seek_harder : seek_easier)(&search);
    *score = search.best_score;
    return search.best;
}

static GArray *tune(const PmMaze *maze, double factor, PmProgress *progress)
{
    g_autoptr(GArray) all = pm_changes_new();
    double aim = 0, score = 0;
    for (int i = 0; i < MOST_MOVES && pm_progress_report(progress, (double)i / MOST_MOVES); i++) {
        g_autoptr(PmMaze) trial = pm_changes_try(all, maze);
        g_autoptr(GArray) move = find_move(trial, factor, &aim, &score, progress);
        if (!move)
            break;
        g_array_append_vals(all, move->data, move->len);
        if (log(aim / score) / log(factor) < 0.3)
            break;
    }
    return all->len > 0 && pm_progress_check(progress, NULL) ? g_steal_pointer(&all) : NULL;
}

GArray *pm_rework_harder(const PmMaze *maze, PmProgress *progress)
{
    return tune(maze, STRIDE, progress);
}

GArray *pm_rework_easier(const PmMaze *maze, PmProgress *progress)
{
    return tune(maze, 1 / STRIDE, progress);
}
