#include "cli/cli.h"
#include "cli/input.h"
#include "cli/json.h"
#include "formats/file.h"
#include "maze/solution.h"
#include "maze/verdict.h"

#include <glib/gi18n.h>

/* A larger grid is answered from its blocks alone: it may have more walls than a maze can. */
enum { MOST_BLOCKS_AS_WALLS = 1 << 20 };

typedef struct {
    PmSolution *solution; /* NULL when there is no way */
    GArray *unreachable;  /* guint, or NULL */
    double steps;         /* on the file's own grid, or -1 */
    double widest_token;
    char *sentence, *notes;
    gboolean end_in_wall;
} Answer;

static void answer_clear(Answer *answer)
{
    g_clear_pointer(&answer->solution, pm_solution_unref);
    g_clear_pointer(&answer->unreachable, g_array_unref);
    g_free(answer->sentence);
    g_free(answer->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Answer, answer_clear)

static void answer_by_walls(const PmMaze *maze, Answer *answer)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_clear_pointer(&answer->solution, pm_solution_unref);
    if (pm_verdict_is_solvable(verdict))
        answer->solution = pm_solution_find(maze, &(PmStanding){maze->start}, PM_AIM_GOAL, NULL);
    answer->unreachable = g_array_ref(verdict->unreachable);
    answer->notes = pm_verdict_describe_notes(verdict, maze);
    answer->widest_token = verdict->widest_token;
    answer->sentence = pm_verdict_describe(verdict, maze);
    answer->end_in_wall =
        verdict->way == PM_WAY_START_IN_WALL || verdict->way == PM_WAY_GOAL_IN_WALL;
}

static void answer_by_blocks(const PmBlocks *blocks, Answer *answer)
{
    PmBlock goal = g_array_index(blocks->goals, PmBlock, 0);
    PmVerdict verdict = {answer->solution ? PM_WAY_OPEN : PM_WAY_BLOCKED};
    if (!pm_blocks_is_floor(blocks, blocks->start.x, blocks->start.y))
        verdict.way = PM_WAY_START_IN_WALL;
    else if (!pm_blocks_is_floor(blocks, goal.x, goal.y))
        verdict.way = PM_WAY_GOAL_IN_WALL;
    if (answer->solution)
        answer->solution->is_estimate = TRUE;
    answer->widest_token = answer->solution ? pm_blocks_corridor(blocks) : 0;
    answer->sentence = pm_verdict_describe(&verdict, &(PmMaze){0});
    answer->end_in_wall = verdict.way == PM_WAY_START_IN_WALL || verdict.way == PM_WAY_GOAL_IN_WALL;
}

static void find_answer(PmImport *import, Answer *answer)
{
    const PmBlocks *blocks = import->blocks;
    answer->solution = blocks ? pm_solution_from_route(pm_blocks_solve(blocks)) : NULL;
    answer->steps = answer->solution ? answer->solution->length : -1;
    if (!blocks || ((gsize)blocks->width * blocks->height <= MOST_BLOCKS_AS_WALLS &&
                    pm_import_build(import, NULL, NULL)))
        answer_by_walls(import->maze, answer);
    else
        answer_by_blocks(blocks, answer);
}

/* Things go by the numbers of their groups in the file. */
static void add_things(GString *out, const char *key, const GArray *things)
{
    pm_json_add_key(out, key);
    g_string_append_c(out, '[');
    for (guint i = 0; things && i < things->len; i++)
        g_string_append_printf(out, "%s%u", i ? "," : "", g_array_index(things, guint, i) + 1);
    g_string_append_c(out, ']');
}

static void add_order(GString *out, const PmSolution *solution)
{
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < solution->stops->len; i++)
        g_array_append_val(order, g_array_index(solution->stops, PmStop, i).thing);
    add_things(out, "order", order);
}

static void print_stops(GString *out, const PmSolution *solution, const PmMaze *maze)
{
    for (guint i = 0; i < solution->stops->len; i++) {
        const PmStop *stop = &g_array_index(solution->stops, PmStop, i);
        const PmThing *thing = pm_maze_thing(maze, stop->thing);
        PmVec place = g_array_index(solution->points, PmVec, stop->corner);
        g_string_append_printf(out, "%u. %s", i + 1, _(thing->kind->label));
        if (pm_kind_uses(thing->kind, &pm_hue_field))
            g_string_append_printf(out, " (%s)", pm_hue_label(thing->hue));
        g_string_append_printf(out, ": x %.0f, y %.0f\n", place.x, place.y);
    }
}

static void print_json(GString *out, const Answer *answer)
{
    pm_json_add_boolean(out, "solvable", answer->solution != NULL);
    pm_json_add_number(out, "widest_token", answer->widest_token);
    if (answer->steps >= 0)
        pm_json_add_number(out, "steps", answer->steps);
    if (answer->solution) {
        pm_json_add_number(out, "length", answer->solution->length);
        pm_json_add_boolean(out, "length_is_estimate", answer->solution->is_estimate);
        pm_json_add_points(out, "route", answer->solution->points);
        add_order(out, answer->solution);
    }
    add_things(out, "unreachable", answer->unreachable);
    pm_json_finish(out);
}

static void print_text(GString *out, const Answer *answer, const PmMaze *maze)
{
    g_string_append_printf(out, "%s\n", answer->sentence);
    if (answer->notes)
        g_string_append_printf(out, "%s\n", answer->notes);
    if (answer->solution)
        print_stops(out, answer->solution, maze);
    if (answer->steps >= 0)
        g_string_append_printf(out, _("Steps: %.0f\n"), answer->steps);
    if (answer->solution)
        g_string_append_printf(out, _("Route length: %.1f\n"), answer->solution->length);
    if (answer->solution && answer->solution->is_estimate)
        g_string_append(out, _("That length is an estimate: a shorter route may exist.\n"));
    g_string_append_printf(out, _("Widest token: %.6g\n"), answer->widest_token);
}

static int run(GOptionContext *context, GStrv *args, GError **error)
{
    g_auto(PmInputOptions) options = {0};
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the result as JSON")},
        G_OPTION_ENTRY_NULL};
    pm_input_options_add(&options, context);
    pm_cli_describe_formats(context, FALSE);
    if (!pm_cli_parse(context, entries, args, 1, error))
        return PM_EXIT_BAD_INPUT;
    g_autoptr(GFile) file = g_file_new_for_path((*args)[1]);
    g_autoptr(PmImport) import = pm_input_read(&options, file, error);
    if (!import || !pm_input_check_ends(import, file, error))
        return PM_EXIT_BAD_INPUT;

    g_auto(Answer) answer = {0};
    find_answer(import, &answer);
    g_autoptr(GString) out = g_string_new(NULL);
    if (json)
        print_json(out, &answer);
    else
        print_text(out, &answer, import->maze);
    if (!pm_cli_print(out->str, error))
        return PM_EXIT_BAD_INPUT;
    if (answer.end_in_wall)
        pm_file_refuse(file, error, "%s", answer.sentence);
    return answer.solution ? PM_EXIT_OK : PM_EXIT_NO_WAY;
}

const PmCommand pm_solve_command = {
    "solve", N_("FILE [OPTION…]"),
    N_("Tell whether the token can reach a goal, and by which route"), run};
