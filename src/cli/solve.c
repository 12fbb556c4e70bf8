#include "base/error.h"
#include "base/number.h"
#include "cli/cli.h"
#include "cli/json.h"
#include "formats/file.h"
#include "formats/maze-file.h"
#include "maze/route.h"
#include "maze/verdict.h"

#include <glib/gi18n.h>

static gboolean parse_place(const char *option, const char *text, const PmMaze *maze, PmVec *place, GError **error)
{
    const char *cursor = text;
    if (!pm_number_scan(&cursor, &place->x) || *cursor != ',' || !pm_number_parse(cursor + 1, &place->y))
        return pm_fail(error, PM_ERROR_INVALID, _("%s must be two numbers such as 10,20, not “%s”"), option, text);
    if (!pm_box_contains(pm_maze_bounds(maze), *place))
        return pm_fail(error, PM_ERROR_INVALID, _("%s %s lies outside the maze"), option, text);
    return TRUE;
}

static gboolean set_ends(PmMaze *maze, const char *from, const char *to, GError **error)
{
    if (from && !parse_place("--from", from, maze, &maze->start, error))
        return FALSE;
    if (to) {
        g_array_set_size(maze->goals, 1);
        return parse_place("--to", to, maze, &g_array_index(maze->goals, PmVec, 0), error);
    }
    return maze->goals->len > 0 || pm_fail(error, PM_ERROR_INVALID, _("The maze has no goal. Give one with --to X,Y."));
}

static void print_json(GString *out, const PmVerdict *verdict, const GArray *route)
{
    pm_json_add_boolean(out, "solvable", route != NULL);
    pm_json_add_number(out, "widest_token", verdict->widest_token);
    if (route) {
        pm_json_add_number(out, "length", pm_route_length(route));
        pm_json_add_points(out, "route", route);
    }
    pm_json_finish(out);
}

static void print_text(GString *out, const PmVerdict *verdict, const char *sentence, const GArray *route)
{
    g_string_append_printf(out, "%s\n", sentence);
    if (route)
        g_string_append_printf(out, _("Route length: %.1f\n"), pm_route_length(route));
    g_string_append_printf(out, _("Widest token: %.6g\n"), verdict->widest_token);
}

static int run(GOptionContext *context, GStrv *args, GError **error)
{
    g_autofree char *from = NULL;
    g_autofree char *to = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"from", 0, 0, G_OPTION_ARG_STRING, (void *)&from, N_("Start here"), "X,Y"},
        {"to", 0, 0, G_OPTION_ARG_STRING, (void *)&to, N_("Go to here"), "X,Y"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the result as JSON")},
        G_OPTION_ENTRY_NULL,
    };
    if (!pm_cli_parse(context, entries, args, 1, error))
        return PM_EXIT_BAD_INPUT;
    g_autoptr(GFile) file = g_file_new_for_path((*args)[1]);
    g_autoptr(PmMaze) maze = pm_maze_file_load(file, NULL, NULL, error);
    if (!maze)
        return PM_EXIT_BAD_INPUT;
    if (!set_ends(maze, from, to, error)) {
        pm_file_prefix_error(error, file);
        return PM_EXIT_BAD_INPUT;
    }

    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_autoptr(GArray) route = pm_verdict_is_solvable(verdict) ? pm_route_find(maze, maze->start, NULL) : NULL;
    g_autofree char *sentence = pm_verdict_describe(verdict, maze);
    g_autoptr(GString) out = g_string_new(NULL);
    if (json)
        print_json(out, verdict, route);
    else
        print_text(out, verdict, sentence, route);
    if (!pm_cli_print(out->str, error))
        return PM_EXIT_BAD_INPUT;
    if (verdict->way == PM_WAY_START_IN_WALL || verdict->way == PM_WAY_GOAL_IN_WALL) {
        pm_fail(error, PM_ERROR_INVALID, "%s", sentence);
        pm_file_prefix_error(error, file);
    }
    return route ? PM_EXIT_OK : PM_EXIT_NO_WAY;
}

const PmCommand pm_solve_command = {"solve", N_("FILE [OPTION…]"), N_("Tell whether the token can reach a goal, and by which route"), run};
