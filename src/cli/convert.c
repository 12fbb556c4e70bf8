#include "base/error.h"
#include "cli/cli.h"
#include "cli/input.h"
#include "formats/block-text.h"
#include "formats/file.h"
#include "formats/maze-file.h"
#include "maze/route.h"
#include "render/paper.h"
#include "render/scenery.h"

#include <glib/gi18n.h>

typedef struct {
    GFile *in, *out;
    PmImport *import;
    gboolean solution, scenery;
    double line_weight;
} Conversion;

static int refuse(GFile *file, GError **error)
{
    pm_file_prefix_error(error, file);
    return PM_EXIT_BAD_INPUT;
}

static int no_way(const Conversion *conversion, GError **error)
{
    pm_file_refuse(conversion->in, error,
                   _("There is no way through, so there is no solution to draw"));
    return PM_EXIT_NO_WAY;
}

static int write_bytes(const Conversion *conversion, GBytes *bytes, GError **error)
{
    g_autoptr(GBytes) owned = bytes;
    if (!owned)
        return refuse(conversion->out, error);
    return pm_file_write(conversion->out, owned, NULL, error) ? PM_EXIT_OK : PM_EXIT_BAD_INPUT;
}

static int to_maze(const Conversion *conversion, GError **error)
{
    if (!pm_import_build(conversion->import, NULL, error))
        return refuse(conversion->in, error);
    if (!pm_maze_file_save(conversion->import->maze, conversion->out, NULL, error))
        return PM_EXIT_BAD_INPUT;
    /* Such a maze is still worth having: the ends can be placed in the editor. */
    if (conversion->import->source != PM_FROM_TILED) /* a map may be meant for roaming */
        pm_input_check_ends(conversion->import, conversion->in, error);
    return PM_EXIT_OK;
}

static int to_text(const Conversion *conversion, GError **error)
{
    PmImport *import = conversion->import;
    if (!import->blocks && !(import->blocks = pm_blocks_from_maze(import->maze, NULL, error)))
        return refuse(conversion->in, error);
    g_autoptr(GArray) route = conversion->solution ? pm_blocks_solve(import->blocks) : NULL;
    if (conversion->solution && !route)
        return no_way(conversion, error);
    return write_bytes(conversion, pm_block_text_print(import->blocks, route), error);
}

static int to_picture(const Conversion *conversion, PmPictureFormat format, GError **error)
{
    if (!pm_import_build(conversion->import, NULL, error))
        return refuse(conversion->in, error);
    g_autoptr(GArray) route =
        conversion->solution ? pm_route_solve(conversion->import->maze, NULL) : NULL;
    if (conversion->solution && !route)
        return no_way(conversion, error);
    g_autoptr(PmPages) pages =
        pm_maze_pages_for(g_steal_pointer(&conversion->import->maze),
                          (PmPaperStyle){route, conversion->line_weight}, format);
    return write_bytes(conversion, pm_pages_encode(pages, format, NULL, error), error);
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
    Conversion conversion = {0};
    const GOptionEntry entries[] = {
        {"solution", 0, 0, G_OPTION_ARG_NONE, &conversion.solution, N_("Draw the route too")},
        {"scenery", 0, 0, G_OPTION_ARG_NONE, &conversion.scenery,
         N_("Draw only the layers of a Tiled map")},
        {"line-weight", 0, 0, G_OPTION_ARG_STRING, (void *)&weight, N_("How thick walls are drawn"),
         N_("POINTS")},
        G_OPTION_ENTRY_NULL,
    };
    pm_input_options_add(&options, context);
    if (!pm_cli_parse(context, entries, args, 2, error) ||
        !pm_cli_read_line_weight(weight, &conversion.line_weight, error))
        return PM_EXIT_BAD_INPUT;
    g_autoptr(GFile) in = conversion.in = g_file_new_for_path((*args)[1]);
    g_autoptr(GFile) out = conversion.out = g_file_new_for_path((*args)[2]);
    g_autofree char *name = g_ascii_strdown((*args)[2], -1);
    PmPictureFormat format;
    gboolean picture = pm_picture_format_for_name(name, &format);
    if (conversion.scenery && (conversion.solution || weight)) {
        pm_fail(error, PM_ERROR_INVALID,
                _("--scenery draws no route or walls, so it can’t go with --solution or "
                  "--line-weight"));
        return PM_EXIT_BAD_INPUT;
    }
    if (conversion.scenery && !picture) {
        pm_file_refuse(out, error, _("With --scenery, the name should end in .png, .svg or .pdf"));
        return PM_EXIT_BAD_INPUT;
    }
    if (!picture && !g_str_has_suffix(name, ".maze") && !g_str_has_suffix(name, ".txt")) {
        pm_file_refuse(out, error, _("The name should end in .maze, .txt, .png, .svg or .pdf"));
        return PM_EXIT_BAD_INPUT;
    }

    g_autoptr(PmImport) import = conversion.import = pm_input_read(&options, in, error);
    if (!import || (conversion.solution && !pm_input_check_ends(import, in, error)))
        return PM_EXIT_BAD_INPUT;
    if (conversion.scenery)
        return to_scenery(&conversion, format, error);
    if (picture)
        return to_picture(&conversion, format, error);
    return g_str_has_suffix(name, ".txt") ? to_text(&conversion, error)
                                          : to_maze(&conversion, error);
}

const PmCommand pm_convert_command = {"convert", N_("IN OUT [OPTION…]"),
                                      N_("Write a maze as .maze, .txt, .png, .svg or .pdf"), run};
