#include "maze/rework/rating.h"

#include "maze/rework/survey.h"

#include <glib/gi18n.h>

/* Set so that the generator's three usual sizes each get their own level. */
#define MODERATE_FROM 13.0
#define HARD_FROM 34.0

/* In the lattice's reach: nearer to the route than this is still its corridor. */
#define ASIDE 2.5

GArray *pm_solution_sample(const PmSolution *solution, double step)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(PmVec));
    const PmVec *points = (const PmVec *)solution->points->data;
    g_array_append_val(places, points[0]);
    for (guint i = 0; i + 1 < solution->points->len; i++) {
        guint count = pm_solution_jumps_at(solution, i)
                          ? 1
                          : (guint)ceil(pm_distance(points[i], points[i + 1]) / step);
        for (guint k = 1; k <= count; k++) {
            PmVec place = pm_lerp(points[i], points[i + 1], (double)k / count);
            g_array_append_val(places, place);
        }
    }
    return places;
}

static gboolean is_aside(const PmSurvey *survey, const PmFlood *flood, guint node)
{
    return isfinite(flood->cost[node]) && flood->cost[node] > ASIDE * survey->reach;
}

/* Marks all of the side passage that has the node, and returns its farthest node. */
static guint explore(const PmSurvey *survey, const PmFlood *flood, guint first, guint8 *seen)
{
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_val(waiting, first);
    seen[first] = TRUE;
    guint farthest = first;
    for (guint i = 0; i < waiting->len; i++) {
        guint node = g_array_index(waiting, guint, i), next[9];
        if (flood->cost[node] > flood->cost[farthest])
            farthest = node;
        guint count = pm_survey_neighbours(survey, node, next);
        guint jump = GPOINTER_TO_UINT(g_hash_table_lookup(survey->jumps, GUINT_TO_POINTER(node)));
        if (jump)
            next[count++] = jump - 1;
        for (guint k = 0; k < count; k++) {
            if (!seen[next[k]] && is_aside(survey, flood, next[k])) {
                seen[next[k]] = TRUE;
                g_array_append_val(waiting, next[k]);
            }
        }
    }
    return farthest;
}

static void find_wrong_turns(const PmMaze *maze, const PmSolution *solution, GArray *turns,
                             PmProgress *progress)
{
    g_autoptr(PmSurvey) survey = pm_survey_new(maze, PM_LOCKS_OPEN);
    g_autoptr(GArray) route = pm_solution_sample(solution, survey->step);
    g_auto(PmFlood) flood =
        pm_survey_flood(survey, PM_FLOOD_WALKING, (PmVec *)route->data, route->len, progress);
    g_autofree guint8 *seen = g_new0(guint8, pm_survey_count(survey));
    for (guint node = 0; node < pm_survey_count(survey); node++) {
        if (seen[node] || !is_aside(survey, &flood, node))
            continue;
        guint end = explore(survey, &flood, node, seen), mouth = end;
        while (is_aside(survey, &flood, mouth))
            mouth = flood.from[mouth];
        guint foot = mouth;
        while (flood.from[foot] != PM_NO_NODE)
            foot = flood.from[foot];
        PmWrongTurn turn = {{pm_survey_place(survey, mouth), pm_survey_place(survey, foot)},
                            flood.cost[end] / (2 * maze->token_radius)};
        /* The far corner of a room, or a niche, misleads nobody. */
        PmVec sight = pm_sub(pm_survey_place(survey, end), turn.mouth.a);
        if (pm_maze_sweep(maze, turn.mouth.a, sight, survey->step / 100).impact.hit)
            g_array_append_val(turns, turn);
    }
}

gboolean pm_rate_solution(const PmMaze *maze, const PmSolution *solution, PmRating *rating,
                          GArray *turns, PmProgress *progress)
{
    g_autoptr(GArray) found =
        turns ? g_array_ref(turns) : g_array_new(FALSE, FALSE, sizeof(PmWrongTurn));
    find_wrong_turns(maze, solution, found, progress);
    *rating = (PmRating){solution->length / (2 * maze->token_radius), found->len};
    for (guint i = 0; i < solution->stops->len; i++)
        rating->errands += g_array_index(solution->stops, PmStop, i).act != PM_ACT_JUMP;
    rating->score = rating->length / 10 + 3 * rating->errands;
    for (guint i = 0; i < found->len; i++) {
        double depth = g_array_index(found, PmWrongTurn, i).depth;
        rating->deepest = fmax(rating->deepest, depth);
        rating->score += sqrt(depth) / 2;
    }
    rating->level = rating->score >= HARD_FROM       ? PM_HARD
                    : rating->score >= MODERATE_FROM ? PM_MODERATE
                                                     : PM_EASY;
    return pm_progress_check(progress, NULL);
}

gboolean pm_rate(const PmMaze *maze, PmRating *rating, PmProgress *progress)
{
    g_autoptr(PmSolution) solution = pm_solution_find(maze, NULL, PM_AIM_GOAL, progress);
    return solution && pm_rate_solution(maze, solution, rating, NULL, progress);
}

double pm_rating_get_share(const PmRating *rating)
{
    double score = rating->score;
    if (rating->level == PM_EASY)
        return score / MODERATE_FROM / 3;
    if (rating->level == PM_MODERATE)
        return (1 + (score - MODERATE_FROM) / (HARD_FROM - MODERATE_FROM)) / 3;
    return 1 - HARD_FROM / score / 3;
}

char *pm_rating_describe(const PmRating *rating)
{
    guint steps = (guint)ceil(rating->length), depth = (guint)ceil(rating->deepest);
    GString *text = g_string_new(NULL);
    /* Translators: a step is as long as the player is wide. */
    g_string_printf(text, ngettext("The way is %u step long.", "The way is %u steps long.", steps),
                    steps);
    g_string_append_c(text, '\n');
    if (rating->choices == 0) {
        g_string_append(text, _("There is nowhere to get lost."));
    } else {
        g_string_append_printf(text,
                               ngettext("You can go wrong in %u place.",
                                        "You can go wrong in %u places.", rating->choices),
                               rating->choices);
        g_string_append_c(text, '\n');
        g_string_append_printf(text,
                               ngettext("The longest wrong turn is %u step.",
                                        "The longest wrong turn is %u steps.", depth),
                               depth);
    }
    if (rating->errands > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text,
                               ngettext("You need %u key or switch.",
                                        "You need %u keys or switches.", rating->errands),
                               rating->errands);
    }
    return g_string_free(text, FALSE);
}
