#include "render/worksheet.h"

#include "base/error.h"
#include "cli/cli.h"
#include "cli/recipe-options.h"
#include "formats/file.h"
#include "formats/format.h"
#include "things/table.h"

#include <glib/gi18n.h>

static gboolean read_count(char *text, PmWorksheet *worksheet, GError **error)
{
    guint64 count;
    if (!text)
        return pm_fail(error, PM_ERROR_INVALID, _("Say how many mazes, as in “--count 30”."));
    if (!g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, PM_MAX_WORKSHEET_MAZES, &count, NULL))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("--count must be a whole number from 1 to %d, not “%s”"),
                       PM_MAX_WORKSHEET_MAZES, text);
    worksheet->count = (int)count;
    return TRUE;
}

static gboolean read_per_page(char *text, PmWorksheet *worksheet, GError **error)
{
    guint64 per_page = 1;
    if (text && !(g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, G_MAXINT, &per_page, NULL) &&
                  pm_worksheet_has_layout(per_page)))
        return pm_fail(error, PM_ERROR_INVALID, _("--per-page must be 1, 2, 4 or 6, not “%s”"),
                       text);
    worksheet->per_page = (int)per_page;
    return TRUE;
}

static gboolean write_pdf(const PmWorksheet *worksheet, const char *path, GError **error)
{
    if (!path)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Say where the worksheets should go, as in “-o out.pdf”."));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    if (pm_format_for_output(path) != &pm_format_pdf)
        return pm_file_refuse(file, error, _("The name should end in .pdf"));
    g_autoptr(PmPages) pages = pm_worksheet_pages(worksheet, NULL, error);
    g_autoptr(GBytes) bytes = pages ? pm_pages_encode(pages, PM_PICTURE_PDF, NULL, error) : NULL;
    return bytes && pm_file_write(file, bytes, NULL, error);
}

/* Not translated, as scripts read it. */
static gboolean print_seed(guint64 seed, GError **error)
{
    g_autofree char *line = g_strdup_printf("Seed: %" G_GUINT64_FORMAT "\n", seed);
    return pm_cli_print(line, error);
}

static int run(GOptionContext *context, GStrv *args, GError **error)
{
    g_auto(PmRecipeOptions) options = {0};
    g_autofree char *count = NULL;
    g_autofree char *per_page = NULL;
    g_autofree char *title = NULL;
    g_autofree char *weight = NULL;
    g_autofree char *output = NULL;
    PmWorksheet worksheet = {.paper = pm_paper_for_locale(), .kinds = pm_kinds};
    const GOptionEntry entries[] = {
        {"count", 0, 0, G_OPTION_ARG_STRING, (void *)&count, N_("How many different mazes"), "N"},
        {"per-page", 0, 0, G_OPTION_ARG_STRING, (void *)&per_page,
         N_("Mazes on a page: 1 (the default), 2, 4 or 6"), "K"},
        {"answers", 0, 0, G_OPTION_ARG_NONE, &worksheet.answers, N_("Add pages with the answers")},
        {"title", 0, 0, G_OPTION_ARG_FILENAME, (void *)&title, N_("The heading of every page"),
         N_("TITLE")},
        {"line-weight", 0, 0, G_OPTION_ARG_STRING, (void *)&weight, N_("How thick walls are drawn"),
         N_("POINTS")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&output, N_("The PDF file to write"),
         N_("OUT")},
        G_OPTION_ENTRY_NULL,
    };
    pm_recipe_options_add(&options, context);
    if (!pm_cli_parse(context, entries, args, 0, error) || !read_count(count, &worksheet, error) ||
        !read_per_page(per_page, &worksheet, error) ||
        !pm_cli_read_line_weight(weight, &worksheet.line_weight, error) ||
        !pm_recipe_options_read(&options, &worksheet.recipe, error))
        return PM_EXIT_BAD_INPUT;
    g_autofree char *decoded = pm_cli_decode(title);
    worksheet.title = decoded;
    return write_pdf(&worksheet, output, error) && print_seed(worksheet.recipe.seed, error)
               ? PM_EXIT_OK
               : PM_EXIT_BAD_INPUT;
}

const PmCommand pm_worksheet_command = {"worksheet", N_("--count N -o OUT.pdf"),
                                        N_("Make pages of different mazes for a class"), run};
