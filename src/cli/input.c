#include "cli/input.h"

#include "base/error.h"
#include "cli/cli.h"
#include "formats/file.h"

#include <glib/gi18n.h>

void pm_input_options_add(PmInputOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"from", 0, 0, G_OPTION_ARG_STRING, (void *)&options->from,
         N_("The start: a column and row from 0,0 in text or a picture of a grid, pixels in "
            "another picture, maze units in a .maze or a Tiled map"),
         "X,Y"},
        {"to", 0, 0, G_OPTION_ARG_STRING, (void *)&options->to, N_("The goal, in the same way"),
         "X,Y"},
        {"threshold", 0, 0, G_OPTION_ARG_STRING, (void *)&options->threshold,
         N_("In a picture, what is darker than this is wall"), "1…255"},
        {"page", 0, 0, G_OPTION_ARG_STRING, (void *)&options->page,
         N_("The page of a PDF to read, from 1"), "N"},
        {"wall", 0, 0, G_OPTION_ARG_STRING, (void *)&options->walls,
         N_("In text, the characters that are wall, in place of the guess"), "CHARS"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void pm_input_options_clear(PmInputOptions *options)
{
    g_free(options->from);
    g_free(options->to);
    g_free(options->threshold);
    g_free(options->page);
    g_free(options->walls);
}

/* --from or --to. */
typedef struct {
    const char *option, *text;
    gboolean (*set)(PmImport *import, PmVec place);
    PmVec place;
} End;

static gboolean refuse_outside(const End *end, GError **error)
{
    return pm_fail(error, PM_ERROR_INVALID, _("%s %s lies outside the maze"), end->option,
                   end->text);
}

/* A picture's ends are columns and rows if it is a grid that has those, and else pixels. */
static gboolean are_pixels(const PmImport *import, const End ends[2])
{
    PmBlock block;
    for (int i = 0; i < 2 && import->overlay.picture; i++)
        if (ends[i].text &&
            !(import->blocks && pm_blocks_at(import->blocks, ends[i].place, &block)))
            return TRUE;
    return FALSE;
}

/* The token is sized to the way between the ends, so the picture is read again. */
static gboolean read_with_ends(PmImport *import, PmPictureChoices choices, const End ends[2],
                               GError **error)
{
    g_autoptr(GdkPixbuf) picture = g_steal_pointer(&import->overlay.picture);
    PmBox bounds = {{0, 0}, {gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)}};
    for (int i = 0; i < 2; i++)
        if (ends[i].text && !pm_box_contains(bounds, ends[i].place))
            return refuse_outside(&ends[i], error);
    choices.has_start = ends[0].text != NULL;
    choices.has_goal = ends[1].text != NULL;
    choices.start = ends[0].place;
    choices.goal = ends[1].place;
    g_clear_pointer(&import->blocks, pm_blocks_free);
    g_clear_pointer(&import->maze, pm_maze_free);
    if (import->warnings)
        g_string_free(g_steal_pointer(&import->warnings), TRUE);
    if (!pm_import_read_picture(import, picture, &choices, NULL, error))
        return FALSE;
    if (import->blocks)
        pm_import_warn(
            import,
            _("The grid has only %u columns and %u rows, so the ends were taken as pixels."),
            import->blocks->width, import->blocks->height);
    return TRUE;
}

static gboolean set_ends(PmImport *import, const PmInputOptions *options, const PmChoices *choices,
                         GError **error)
{
    End ends[] = {{"--from", options->from, pm_import_set_start},
                  {"--to", options->to, pm_import_set_goal}};
    for (int i = 0; i < 2; i++)
        if (ends[i].text && !pm_cli_read_point(ends[i].option, ends[i].text, &ends[i].place, error))
            return FALSE;
    if (are_pixels(import, ends))
        return read_with_ends(import, choices->picture, ends, error);
    for (int i = 0; i < 2; i++)
        if (ends[i].text && !ends[i].set(import, ends[i].place))
            return refuse_outside(&ends[i], error);
    return TRUE;
}

static gboolean read_threshold(char *text, guint64 *threshold, GError **error)
{
    return !text || g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, 255, threshold, NULL) ||
           pm_cli_refuse_value("--threshold", text, "1 … 255", error);
}

static gboolean read_page(char *text, guint *page, GError **error)
{
    guint64 number = 0;
    if (text && !g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, G_MAXINT, &number, NULL))
        return pm_cli_refuse_value("--page", text, "1, 2, 3 …", error);
    *page = (guint)number;
    return TRUE;
}

static void print_warnings(const PmImport *import, GFile *file)
{
    g_autofree char *name = pm_file_display_name(file);
    g_auto(GStrv) lines = g_strsplit(import->warnings ? import->warnings->str : "", "\n", -1);
    for (guint i = 0; lines[i]; i++)
        g_printerr("pentamaze: %s: %s\n", name, lines[i]);
}

PmImport *pm_input_read(const PmInputOptions *options, GFile *file, GError **error)
{
    guint64 threshold = 0;
    if (!read_threshold(options->threshold, &threshold, error))
        return NULL;
    PmChoices choices = {.picture = {(int)threshold, .in_pixels = TRUE}, .walls = options->walls};
    if (!read_page(options->page, &choices.page, error))
        return NULL;
    g_autoptr(PmImport) import = pm_import_file(file, &choices, NULL, error);
    if (!import)
        return NULL;
    if (choices.page > 1 && !import->overlay.pages) {
        pm_file_refuse(file, error, _("Only a PDF has pages for --page to choose from"));
        return NULL;
    }
    if (choices.walls && !import->guess) {
        pm_file_refuse(file, error, _("Only a text of blocks has characters for --wall to name"));
        return NULL;
    }
    if (!set_ends(import, options, &choices, error)) {
        pm_file_prefix_error(error, file);
        return NULL;
    }
    print_warnings(import, file);
    return g_steal_pointer(&import);
}

gboolean pm_input_check_ends(const PmImport *import, GFile *file, GError **error)
{
    gboolean has_goal = pm_import_has_goal(import);
    if (import->has_start && has_goal)
        return TRUE;
    return pm_file_refuse(
        file, error, "%s",
        import->has_start ? _("The maze has no goal. Give one with --to X,Y.")
        : has_goal
            ? _("The maze has no start. Give one with --from X,Y.")
            : _("The maze has no start and no goal. Give them with --from X,Y and --to X,Y."));
}
