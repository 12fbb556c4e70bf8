#include "maze/search.h"

#include "cli/cli.h"
#include "cli/input.h"
#include "cli/json.h"
#include "formats/file.h"

#include <glib/gi18n.h>

static const PmMethod *read_method(char *text, GError **error)
{
    const PmMethod *method = text ? pm_method_find(g_strstrip(text)) : pm_methods[0];
    if (method)
        return method;
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; pm_methods[i]; i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "", pm_methods[i]->key);
    pm_cli_refuse_value("--method", text, known->str, error);
    return NULL;
}

/* Where thin walls stand between the cells, only every other block each way is a cell. */
static guint count_visited(const PmSearch *search, gboolean thin)
{
    guint count = 0, columns = search->graph->layout.columns;
    for (guint cell = 0; thin && cell < search->graph->count; cell++)
        count += search->states[cell] == PM_CELL_DONE && cell % columns % 2 == 1 &&
                 cell / columns % 2 == 1;
    return thin ? count : search->visited;
}

static double count_steps(const PmSearch *search, const PmBlocks *blocks)
{
    const guint *cells = (const guint *)search->route->data;
    double steps = 0;
    for (guint i = 1; blocks && i < search->route->len; i++)
        steps += pm_distance(pm_blocks_centre(blocks, (PmBlock){cells[i - 1] % blocks->width,
                                                                cells[i - 1] / blocks->width}),
                             pm_blocks_centre(blocks, (PmBlock){cells[i] % blocks->width,
                                                                cells[i] / blocks->width}));
    return blocks ? steps : search->route->len - 1;
}

static void print(GString *out, const PmSearch *search, const PmBlocks *blocks, gboolean json)
{
    gboolean found = search->end == PM_SEARCH_FOUND;
    guint visited = count_visited(search, blocks && blocks->thin);
    if (json) {
        pm_json_add_string(out, "method", search->method->key);
        pm_json_add_boolean(out, "solvable", found);
        if (found)
            pm_json_add_number(out, "steps", count_steps(search, blocks));
        pm_json_add_number(out, "visited", visited);
        pm_json_finish(out);
        return;
    }
    if (found)
        g_string_append_printf(out, _("Steps: %.0f\n"), count_steps(search, blocks));
    else
        g_string_append_printf(out, "%s\n", _("No way was found."));
    g_string_append_printf(out, "%s: %u\n", _(search->method->done), visited);
}

static int run(GOptionContext *context, GStrv *args, GError **error)
{
    g_auto(PmInputOptions) options = {0};
    g_autofree char *name = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"method", 0, 0, G_OPTION_ARG_STRING, (void *)&name,
         /* Translators: keep the option's values in English. */
         N_("bfs (the default), dfs, dijkstra, greedy, astar, wall-follower or dead-end-filling"),
         N_("NAME")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the result as JSON")},
        G_OPTION_ENTRY_NULL};
    pm_input_options_add(&options, context);
    pm_cli_describe_formats(context, FALSE);
    const PmMethod *method =
        pm_cli_parse(context, entries, args, 1, error) ? read_method(name, error) : NULL;
    if (!method)
        return PM_EXIT_BAD_INPUT;
    g_autoptr(GFile) file = g_file_new_for_path((*args)[1]);
    g_autoptr(PmImport) import = pm_input_read(&options, file, error);
    if (!import || !pm_input_check_ends(import, file, error))
        return PM_EXIT_BAD_INPUT;
    if (!import->blocks && import->maze->layout.kind == PM_GRID_NONE) {
        pm_file_refuse(file, error, _("This maze has no grid to search. Use “solve” instead."));
        return PM_EXIT_BAD_INPUT;
    }

    g_autoptr(PmCellGraph) graph = import->blocks ? pm_cell_graph_from_blocks(import->blocks)
                                                  : pm_cell_graph_from_maze(import->maze);
    g_autoptr(PmSearch) search = pm_search_new(graph, method);
    pm_search_seek(search, G_MAXUINT);
    g_autoptr(GString) out = g_string_new(NULL);
    print(out, search, import->blocks, json);
    if (!pm_cli_print(out->str, error))
        return PM_EXIT_BAD_INPUT;
    return search->end == PM_SEARCH_FOUND ? PM_EXIT_OK : PM_EXIT_NO_WAY;
}

const PmCommand pm_search_command = {
    "search", N_("FILE [OPTION…]"),
    N_("Solve a grid maze by a textbook method, and count the cells that it visits"), run};
