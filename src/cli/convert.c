#include "base/error.h"
#include "cli/cli.h"
#include "cli/input.h"
#include "formats/file.h"
#include "formats/format.h"
#include "formats/maze-file.h"
#include "formats/web-page.h"
#include "maze/verdict.h"
#include "render/scenery.h"
#include "store/pack.h"

#include <glib/gi18n.h>

typedef struct {
    GFile *in, *out;
    PmImport *import;
    gboolean solution, scenery;
    double line_weight;
    const PmTheme *theme;
} Conversion;

static int refuse(GFile *file, GError **error)
{
    pm_file_prefix_error(error, file);
    return PM_EXIT_BAD_INPUT;
}

static PmWay why_no_way(const PmImport *import, gboolean on_grid)
{
    if (!on_grid) {
        g_autoptr(PmVerdict) verdict = pm_verdict_new(import->maze, NULL);
        return verdict->way;
    }
    const PmBlocks *blocks = import->blocks;
    if (!pm_blocks_is_floor(blocks, blocks->start.x, blocks->start.y))
        return PM_WAY_START_IN_WALL;
    for (guint i = 0; i < blocks->goals->len; i++) {
        PmBlock goal = g_array_index(blocks->goals, PmBlock, i);
        if (pm_blocks_is_floor(blocks, goal.x, goal.y))
            return PM_WAY_BLOCKED;
    }
    return PM_WAY_GOAL_IN_WALL;
}

static int no_way(const Conversion *conversion, gboolean on_grid, GError **error)
{
    PmWay way = why_no_way(conversion->import, on_grid);
    pm_file_refuse(conversion->in, error, "%s",
                   way == PM_WAY_START_IN_WALL
                       ? _("The start is in a wall, so there is no solution to draw")
                   : way == PM_WAY_GOAL_IN_WALL
                       ? _("The goal is in a wall, so there is no solution to draw")
                       : _("There is no way through, so there is no solution to draw"));
    return PM_EXIT_NO_WAY;
}

static int write_bytes(const Conversion *conversion, GBytes *bytes, GError **error)
{
    g_autoptr(GBytes) owned = bytes;
    if (!owned)
        return refuse(conversion->out, error);
    return pm_file_write(conversion->out, owned, NULL, error) ? PM_EXIT_OK : PM_EXIT_BAD_INPUT;
}

static gboolean prepare(PmImport *import, const PmFormat *format, GError **error)
{
    if (!format->on_grid)
        return pm_import_build(import, NULL, error);
    if (!import->blocks)
        import->blocks = pm_blocks_from_maze(import->maze, NULL, error);
    return import->blocks != NULL;
}

static int to_format(const Conversion *conversion, const PmFormat *format, GError **error)
{
    PmImport *import = conversion->import;
    if (!prepare(import, format, error))
        return refuse(conversion->in, error);
    g_autoptr(PmSolution) route = NULL;
    if (conversion->solution && format->shows_route) {
        route = format->on_grid ? pm_solution_from_route(pm_blocks_solve(import->blocks))
                                : pm_solution_find(import->maze, NULL, PM_AIM_GOAL, NULL);
        if (!route)
            return no_way(conversion, format->on_grid, error);
    }
    PmPaperStyle style = {
        .route = route, .line_weight = conversion->line_weight, .theme = conversion->theme};
    if (conversion->theme && import->maze)
        pm_maze_set_theme(import->maze, conversion->theme->key);
    int status = write_bytes(conversion, format->write(import, style, NULL, error), error);
    /* A maze without ends is still worth having, as they can be placed in the editor, and a map may
     * be meant for roaming. */
    if (status == PM_EXIT_OK && format == &pm_format_maze && import->source != PM_FROM_TILED)
        pm_input_check_ends(import, conversion->in, error);
    return status;
}

/* Takes over the mazes. */
static int to_web_page(const Conversion *conversion, const char *title, const char *ending,
                       GPtrArray *taken, GError **error)
{
    g_autoptr(GPtrArray) mazes = taken;
    if (!pm_web_page_check(mazes, error))
        return refuse(conversion->in, error);
    for (guint i = 0; conversion->theme && i < mazes->len; i++)
        pm_maze_set_theme(mazes->pdata[i], conversion->theme->key);
    g_autofree char *losses = pm_web_page_describe_losses(mazes);
    g_autofree char *name = pm_file_display_name(conversion->in);
    if (losses)
        g_printerr("pentamaze: %s: %s\n", name, losses);
    return write_bytes(conversion, pm_web_page_print(title, ending, mazes, NULL, error), error);
}

static int maze_to_web_page(const Conversion *conversion, GError **error)
{
    if (!pm_import_build(conversion->import, NULL, error))
        return refuse(conversion->in, error);
    GPtrArray *mazes = g_ptr_array_new();
    g_ptr_array_add(mazes, conversion->import->maze);
    return to_web_page(conversion, conversion->import->maze->name, "", mazes, error);
}

static int pack_to_web_page(const Conversion *conversion, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(conversion->in, NULL, error);
    if (!bytes)
        return PM_EXIT_BAD_INPUT;
    g_autoptr(PmPack) pack = pm_pack_parse(bytes, error);
    if (!pack)
        return refuse(conversion->in, error);
    g_autoptr(GPtrArray) mazes = g_ptr_array_new_with_free_func((GDestroyNotify)pm_maze_free);
    for (guint i = 0; i < pack->mazes->len; i++) {
        PmMaze *maze = pm_maze_file_parse(pm_pack_maze(pack, i)->file, NULL, error);
        if (!maze)
            return refuse(conversion->in, error);
        g_ptr_array_add(mazes, maze);
    }
    return to_web_page(conversion, pack->title, pack->ending, g_steal_pointer(&mazes), error);
}

static int refuse_name(const Conversion *conversion, GError **error)
{
    g_autofree char *known =
        pm_formats_describe(conversion->scenery ? PM_FORMATS_PAGES : PM_FORMATS_WRITTEN);
    pm_file_refuse(conversion->out, error,
                   conversion->scenery ? _("With --scenery, the name should end in %s")
                                       : _("The name should end in %s"),
                   known);
    return PM_EXIT_BAD_INPUT;
}

static int to_scenery(const Conversion *conversion, PmPictureFormat format, GError **error)
{
    if (!pm_import_build(conversion->import, NULL, error))
        return refuse(conversion->in, error);
    PmScenery *scenery = conversion->import->maze->scenery;
    if (!scenery) {
        pm_file_refuse(conversion->in, error,
                       _("This maze has no scenery; only those made from Tiled maps do"));
        return PM_EXIT_BAD_INPUT;
    }
    g_autoptr(PmPages) pages = pm_scenery_pages(scenery);
    return write_bytes(conversion, pm_pages_encode(pages, format, NULL, error), error);
}

static int run(GOptionContext *context, GStrv *args, GError **error)
{
    g_auto(PmInputOptions) options = {0};
    g_autofree char *weight = NULL;
    g_autofree char *theme = NULL;
    g_autofree char *themes = pm_cli_describe_themes();
    Conversion conversion = {0};
    const GOptionEntry entries[] = {
        {"solution", 0, 0, G_OPTION_ARG_NONE, &conversion.solution, N_("Draw the route too")},
        {"scenery", 0, 0, G_OPTION_ARG_NONE, &conversion.scenery,
         N_("Draw only the layers of a Tiled map")},
        {"line-weight", 0, 0, G_OPTION_ARG_STRING, (void *)&weight, N_("How thick walls are drawn"),
         N_("POINTS")},
        {"theme", 0, 0, G_OPTION_ARG_STRING, (void *)&theme, themes, N_("THEME")},
        G_OPTION_ENTRY_NULL,
    };
    pm_input_options_add(&options, context);
    pm_cli_describe_formats(context, TRUE);
    if (!pm_cli_parse(context, entries, args, 2, error) ||
        !pm_cli_read_theme(theme, &conversion.theme, error) ||
        !pm_cli_read_line_weight(weight, &conversion.line_weight, error))
        return PM_EXIT_BAD_INPUT;
    g_autoptr(GFile) in = conversion.in = g_file_new_for_path((*args)[1]);
    g_autoptr(GFile) out = conversion.out = g_file_new_for_path((*args)[2]);
    const PmFormat *format = pm_format_for_output((*args)[2]);
    if (conversion.scenery && (conversion.solution || weight)) {
        pm_fail(error, PM_ERROR_INVALID,
                _("--scenery draws no route or walls, so it can’t go with --solution or "
                  "--line-weight"));
        return PM_EXIT_BAD_INPUT;
    }
    if (conversion.scenery && theme) {
        pm_fail(error, PM_ERROR_INVALID,
                _("--scenery draws only the map’s own layers, so it can’t go with --theme"));
        return PM_EXIT_BAD_INPUT;
    }
    if (!format || (conversion.scenery && !format->has_pages))
        return refuse_name(&conversion, error);
    if (format == &pm_format_web && (conversion.solution || weight)) {
        pm_fail(error, PM_ERROR_INVALID,
                _("A web page is for playing, so it can’t go with --solution or --line-weight"));
        return PM_EXIT_BAD_INPUT;
    }
    if (format == &pm_format_web && pm_format_content_of((*args)[1], NULL) == PM_HOLDS_PACK)
        return pack_to_web_page(&conversion, error);

    g_autoptr(PmImport) import = conversion.import = pm_input_read(&options, in, error);
    if (!import || (conversion.solution && !pm_input_check_ends(import, in, error)))
        return PM_EXIT_BAD_INPUT;
    if (format == &pm_format_web)
        return maze_to_web_page(&conversion, error);
    return conversion.scenery ? to_scenery(&conversion, format->picture, error)
                              : to_format(&conversion, format, error);
}

const PmCommand pm_convert_command = {"convert", N_("IN OUT [OPTION…]"),
                                      N_("Write a maze in the format that OUT’s name ends in"),
                                      run};
