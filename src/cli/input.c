#include "cli/input.h"

#include "base/error.h"
#include "base/number.h"
#include "formats/file.h"

#include <glib/gi18n.h>

void pm_input_options_add(PmInputOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"from", 0, 0, G_OPTION_ARG_STRING, (void *)&options->from,
         N_("The start; on a grid, its column and row from 0,0"), "X,Y"},
        {"to", 0, 0, G_OPTION_ARG_STRING, (void *)&options->to, N_("The goal"), "X,Y"},
        {"threshold", 0, 0, G_OPTION_ARG_INT, &options->threshold,
         N_("In a picture, what is darker than this is wall"), "1…255"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void pm_input_options_clear(PmInputOptions *options)
{
    g_free(options->from);
    g_free(options->to);
}

static gboolean set_end(PmImport *import, gboolean (*set)(PmImport *, PmVec), const char *option,
                        const char *text, GError **error)
{
    const char *cursor = text;
    PmVec place;
    if (!text)
        return TRUE;
    if (!pm_number_scan(&cursor, &place.x) || *cursor != ',' ||
        !pm_number_parse(cursor + 1, &place.y))
        return pm_fail(error, PM_ERROR_INVALID, _("%s must be two numbers such as 10,20, not “%s”"),
                       option, text);
    return set(import, place) ||
           pm_fail(error, PM_ERROR_INVALID, _("%s %s lies outside the maze"), option, text);
}

PmImport *pm_input_read(const PmInputOptions *options, GFile *file, GError **error)
{
    g_autoptr(PmImport) import = pm_import_file(file, NULL, error);
    if (!import)
        return NULL;
    if (import->scan && options->threshold != 0) {
        g_autoptr(PmImport) first = g_steal_pointer(&import);
        import = pm_import_scan(first->scan, CLAMP(options->threshold, 1, 255), first->name, NULL,
                                error);
    }
    if (import && set_end(import, pm_import_set_start, "--from", options->from, error) &&
        set_end(import, pm_import_set_goal, "--to", options->to, error))
        return g_steal_pointer(&import);
    pm_file_prefix_error(error, file);
    return NULL;
}

gboolean pm_input_check_ends(const PmImport *import, GFile *file, GError **error)
{
    gboolean has_goal = pm_import_has_goal(import);
    if (import->has_start && has_goal)
        return TRUE;
    if (import->has_start)
        pm_fail(error, PM_ERROR_INVALID, _("The maze has no goal. Give one with --to X,Y."));
    else if (has_goal)
        pm_fail(error, PM_ERROR_INVALID, _("The maze has no start. Give one with --from X,Y."));
    else
        pm_fail(error, PM_ERROR_INVALID,
                _("The maze has no start and no goal. Give them with --from X,Y and --to X,Y."));
    pm_file_prefix_error(error, file);
    return FALSE;
}
