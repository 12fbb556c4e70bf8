#include "maze/rework/survey.h"

#include "geometry/distance.h"
#include "maze/heap.h"

#define MOST_NODES 3e6
#define DIGGING_COST 1e4

guint pm_survey_node_at(const PmSurvey *survey, PmVec place)
{
    double column = CLAMP(floor(place.x / survey->step), 0, survey->columns - 1);
    double row = CLAMP(floor(place.y / survey->step), 0, survey->rows - 1);
    return (guint)row * survey->columns + (guint)column;
}

PmVec pm_survey_place(const PmSurvey *survey, guint node)
{
    guint row = node / survey->columns;
    return pm_scale(pm_vec(node % survey->columns + 0.5, row + 0.5), survey->step);
}

/* A place may be half a diagonal from its node, but no step may jump a wall. */
static double leniently(const PmSurvey *survey, double reach)
{
    return fmax(reach - survey->step * G_SQRT2 / 2, survey->step * 0.51);
}

/* In short pieces, so that a long slanted line doesn't cost its whole box. */
static void stamp(PmSurvey *survey, PmSegment line, double reach, gboolean bars)
{
    PmBox all = {{0, 0}, pm_scale(pm_vec(survey->columns, survey->rows), survey->step)};
    if (!pm_segment_clip(&line, pm_box_grow(all, reach)))
        return;
    guint pieces = 1 + (guint)(pm_distance(line.a, line.b) / (8 * reach));
    for (guint i = 0; i < pieces; i++) {
        PmBox box = pm_box_grow(pm_box_spanning(pm_lerp(line.a, line.b, (double)i / pieces),
                                                pm_lerp(line.a, line.b, (i + 1.0) / pieces)),
                                reach);
        guint first = pm_survey_node_at(survey, box.min);
        guint last = pm_survey_node_at(survey, box.max);
        guint across = last % survey->columns - first % survey->columns;
        for (guint left = first; left <= last; left += survey->columns) {
            for (guint node = left; node <= left + across; node++) {
                double away =
                    sqrt(pm_nearest_on_segment(pm_survey_place(survey, node), line).distance_sq);
                if (bars)
                    survey->barred[node] |= away < reach;
                else
                    survey->room[node] = fminf(survey->room[node], (float)away);
            }
        }
    }
}

static void add_thing(PmSurvey *survey, const PmMaze *maze, const PmThing *thing, PmLockState locks)
{
    PmRole role = thing->kind->role;
    gboolean is_lock = role == PM_ROLE_DOOR || (role == PM_ROLE_GATE && !thing->open);
    if (role == PM_ROLE_LINK) {
        guint a = pm_survey_node_at(survey, thing->position);
        guint b = pm_survey_node_at(survey, thing->end);
        g_hash_table_insert(survey->jumps, GUINT_TO_POINTER(a), GUINT_TO_POINTER(b + 1));
        g_hash_table_insert(survey->jumps, GUINT_TO_POINTER(b), GUINT_TO_POINTER(a + 1));
    } else if (role == PM_ROLE_HAZARD || role == PM_ROLE_POST ||
               (is_lock && locks == PM_LOCKS_SHUT)) {
        PmObstacle body = pm_thing_obstacle(maze, thing, thing->position);
        stamp(survey, body.line, leniently(survey, body.half_width + maze->token_radius), TRUE);
    }
}

PmSurvey *pm_survey_new(const PmMaze *maze, PmLockState locks)
{
    PmSurvey *survey = g_new0(PmSurvey, 1);
    double reach = maze->token_radius + maze->wall_width / 2;
    double least_step = fmax(sqrt(maze->width * maze->height / MOST_NODES),
                             fmax(maze->width, maze->height) / MOST_NODES);
    survey->step = fmax(reach / 3, least_step);
    survey->coarse = survey->step > reach * 0.8;
    survey->reach = fmax(reach, survey->step);
    survey->columns = (guint)ceil(maze->width / survey->step);
    survey->rows = (guint)ceil(maze->height / survey->step);
    guint count = pm_survey_count(survey);
    survey->room = g_new(float, count);
    survey->barred = g_new0(guint8, count);
    survey->jumps = g_hash_table_new(NULL, NULL);
    for (guint node = 0; node < count; node++)
        survey->room[node] = (float)survey->reach;
    for (guint i = 0; i < maze->walls->len; i++)
        stamp(survey, pm_maze_walls(maze)[i], survey->reach, FALSE);
    for (guint i = 0; i < PM_N_EDGES && !survey->coarse; i++)
        stamp(survey, pm_maze_edge(maze, i), leniently(survey, maze->token_radius), TRUE);
    for (guint i = 0; i < maze->things->len; i++)
        add_thing(survey, maze, pm_maze_thing(maze, i), locks);
    return survey;
}

void pm_survey_free(PmSurvey *survey)
{
    g_free(survey->room);
    g_free(survey->barred);
    g_hash_table_unref(survey->jumps);
    g_free(survey);
}

/* Those beside come first, and a corner is cut only between two of them. */
static guint neighbours_with(const PmSurvey *survey, guint node, double room, guint found[8])
{
    static const int steps[8][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                    {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    guint column = node % survey->columns, row = node / survey->columns, count = 0;
    gboolean open[8] = {0};
    for (int i = 0; i < 8; i++) {
        guint x = column + (guint)steps[i][0], y = row + (guint)steps[i][1];
        guint next = y * survey->columns + x;
        open[i] = x < survey->columns && y < survey->rows && !survey->barred[next] &&
                  survey->room[next] >= room && (i < 4 || (open[i - 4] && open[(i - 3) % 4]));
        if (open[i])
            found[count++] = next;
    }
    return count;
}

guint pm_survey_neighbours(const PmSurvey *survey, guint node, guint neighbours[8])
{
    return neighbours_with(survey, node, leniently(survey, survey->reach), neighbours);
}

static void offer(PmFlood *flood, PmHeap *heap, guint node, guint from, double cost)
{
    if (cost >= flood->cost[node])
        return;
    flood->cost[node] = cost;
    flood->from[node] = from;
    pm_heap_push(heap, cost, node);
}

static void spread(const PmSurvey *survey, PmFloodKind kind, PmFlood *flood, PmHeap *heap,
                   guint node)
{
    guint next[8];
    guint count = kind == PM_FLOOD_DIGGING ? neighbours_with(survey, node, 0, next)
                                           : pm_survey_neighbours(survey, node, next);
    for (guint i = 0; i < count; i++) {
        guint apart = MAX(node, next[i]) - MIN(node, next[i]);
        double cost = survey->step * (apart == 1 || apart == survey->columns ? 1 : G_SQRT2);
        if (kind == PM_FLOOD_DIGGING) {
            double depth = fmax(0, 1 - survey->room[next[i]] / survey->reach);
            cost *= 1 + DIGGING_COST * depth * depth;
        }
        offer(flood, heap, next[i], node, flood->cost[node] + cost);
    }
    guint jump = GPOINTER_TO_UINT(g_hash_table_lookup(survey->jumps, GUINT_TO_POINTER(node)));
    if (jump)
        offer(flood, heap, jump - 1, node, flood->cost[node] + survey->step);
}

PmFlood pm_survey_flood(const PmSurvey *survey, PmFloodKind kind, const PmVec *places, guint count,
                        PmProgress *progress)
{
    guint nodes = pm_survey_count(survey);
    PmFlood flood = {g_new(double, nodes), g_new(guint, nodes)};
    for (guint node = 0; node < nodes; node++) {
        flood.cost[node] = INFINITY;
        flood.from[node] = PM_NO_NODE;
    }
    g_autoptr(PmHeap) heap = pm_heap_new();
    for (guint i = 0; i < count; i++)
        offer(&flood, heap, pm_survey_node_at(survey, places[i]), PM_NO_NODE, 0);
    double cost = 0;
    guint node = 0;
    while (pm_heap_pop(heap, &cost, &node) && pm_progress_check(progress, NULL))
        if (cost == flood.cost[node])
            spread(survey, kind, &flood, heap, node);
    return flood;
}

void pm_flood_clear(PmFlood *flood)
{
    g_clear_pointer(&flood->cost, g_free);
    g_clear_pointer(&flood->from, g_free);
}
