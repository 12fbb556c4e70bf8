#include "cli/cli.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "config.h"
#include "formats/format.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const PmCommand *const commands[] = {
    &pm_generate_command,  &pm_solve_command,   &pm_convert_command,
    &pm_worksheet_command, &pm_collide_command, &pm_search_command,
};

gboolean pm_cli_parse(GOptionContext *context, const GOptionEntry *entries, GStrv *args,
                      guint count, GError **error)
{
    g_autofree char *name = g_strdup((*args)[0]);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, args, error))
        return FALSE;
    /* GLib leaves the "--" that ends the options in place when something like an option follows. */
    char **arg = *args + 1;
    while (*arg && !g_str_equal(*arg, "--"))
        arg++;
    if (*arg) {
        g_free(*arg);
        memmove((void *)arg, (void *)(arg + 1), (g_strv_length(arg + 1) + 1) * sizeof *arg);
    }
    guint given = g_strv_length(*args) - 1;
    if (given > count)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("“%s” is one argument too many. See “pentamaze %s --help”."),
                       (*args)[count + 1], name);
    if (given < count)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("An argument is missing. See “pentamaze %s --help”."), name);
    return TRUE;
}

gboolean pm_cli_read_line_weight(const char *text, double *weight, GError **error)
{
    return !text || (pm_number_parse(text, weight) && *weight > 0 && *weight <= 100) ||
           pm_fail(error, PM_ERROR_INVALID,
                   _("--line-weight must be a number of points above 0 and up to 100, not “%s”"),
                   text);
}

gboolean pm_cli_refuse_value(const char *option, const char *value, const char *expected,
                             GError **error)
{
    /* Translators: an option, what was given for it, and a list of right values or examples. */
    return pm_fail(error, PM_ERROR_INVALID, _("%s can’t be “%s”. Try: %s"), option, value,
                   expected);
}

gboolean pm_cli_read_point(const char *option, const char *text, PmVec *point, GError **error)
{
    const char *cursor = text;
    if (!pm_number_scan(&cursor, &point->x) || *cursor != ',' ||
        !pm_number_parse(cursor + 1, &point->y))
        return pm_fail(error, PM_ERROR_INVALID, _("%s must be two numbers such as 10,20, not “%s”"),
                       option, text);
    return fmax(fabs(point->x), fabs(point->y)) <= PM_MAX_COORDINATE ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("%s=%s is past the limit of ±%.0f"), option, text,
                   PM_MAX_COORDINATE);
}

char *pm_cli_decode(const char *bytes)
{
    char *text = bytes ? g_locale_to_utf8(bytes, -1, NULL, NULL, NULL) : NULL;
    return text || !bytes ? text : g_utf8_make_valid(bytes, -1);
}

gboolean pm_cli_print(const char *text, GError **error)
{
    if (fputs(text, stdout) >= 0 && fflush(stdout) == 0)
        return TRUE;
    return pm_fail(error, PM_ERROR_INVALID, _("Could not write the result: %s"), g_strerror(errno));
}

static char *list_formats(gboolean written_too)
{
    g_autofree char *read = pm_formats_describe(PM_FORMATS_READ);
    g_autofree char *written = pm_formats_describe(PM_FORMATS_WRITTEN);
    /* Translators: each %s is a list of file extensions. */
    return written_too ? g_strdup_printf(_("Reads %s.\nWrites %s."), read, written)
                       : g_strdup_printf(_("Reads %s."), read);
}

void pm_cli_describe_formats(GOptionContext *context, gboolean written_too)
{
    g_autofree char *formats = list_formats(written_too);
    g_option_context_set_description(context, formats);
}

static void print_help(void)
{
    g_print("%s\n  pentamaze [%s]\n      %s\n", _("Usage:"), _("FILE"),
            _("Open the window, and play the file if there is one"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_print("  pentamaze %s %s\n      %s\n", commands[i]->name, _(commands[i]->arguments),
                _(commands[i]->summary));
    g_autofree char *formats = list_formats(TRUE);
    g_print("\n%s\n\n%s\n", formats,
            _("Add --help after a command to see its options. --version shows the version."));
}

static int run_command(const PmCommand *command, char **argv)
{
    g_autofree char *program = g_strconcat("pentamaze ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(_(command->arguments));
    g_option_context_set_summary(context, _(command->summary));
    g_auto(GStrv) args = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    int status = command->run(context, &args, &error);
    if (error)
        g_printerr("pentamaze: %s\n", error->message);
    return status;
}

gboolean pm_cli_run(char **argv, int *status)
{
    const char *first = argv[0] && argv[1] ? argv[1] : "";
    *status = PM_EXIT_OK;
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(first, commands[i]->name)) {
            *status = run_command(commands[i], argv + 1);
            return TRUE;
        }
    }
    if (g_str_equal(first, "--version")) {
        g_print("pentamaze %s\n", PM_VERSION);
    } else if (g_str_equal(first, "--help") || g_str_equal(first, "-h")) {
        print_help();
    } else if (*first == '-' &&
               !g_strv_contains((const char *[]){"--", "--random-maze", "--collision-lab",
                                                 "--gapplication-service", NULL},
                                first)) {
        g_printerr(_("pentamaze: The option “%s” is unknown. See “pentamaze --help”.\n"), first);
        *status = PM_EXIT_BAD_INPUT;
    } else if (*first && !strpbrk(first, "-./:") && !g_file_test(first, G_FILE_TEST_EXISTS)) {
        g_autofree char *word = pm_cli_decode(first);
        g_printerr(_("pentamaze: “%s” is neither a command nor a file. See “pentamaze --help”.\n"),
                   word);
        *status = PM_EXIT_BAD_INPUT;
    } else {
        return FALSE;
    }
    return TRUE;
}

static char *list_themes(void)
{
    GString *keys = g_string_new(NULL);
    for (guint i = 0; i < pm_theme_count(); i++)
        g_string_append_printf(keys, "%s%s", i > 0 ? ", " : "", pm_theme_get(i)->key);
    return g_string_free(keys, FALSE);
}

char *pm_cli_describe_themes(void)
{
    g_autofree char *keys = list_themes();
    return g_strdup_printf(_("The looks: %s"), keys);
}

gboolean pm_cli_read_theme(const char *text, const PmTheme **theme, GError **error)
{
    if (!text)
        return TRUE;
    g_autofree char *key = g_strstrip(g_strdup(text));
    g_autofree char *keys = list_themes();
    *theme = pm_theme_find(key);
    return *theme || pm_cli_refuse_value("--theme", text, keys, error);
}
