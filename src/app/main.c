#include "app/application.h"
#include "app/common/widgets.h"
#include "cli/cli.h"

#include <glib/gi18n.h>
#include <locale.h>

/* A build folder has data/ and po/ beside src/, and any prefix has share/ beside bin/. */
static void find_own_files(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *top = program ? g_canonicalize_filename("../..", program) : g_strdup("/");
    g_autofree char *built = g_build_filename(top, "data", "gschemas.compiled", NULL);
    gboolean uninstalled = g_file_test(built, G_FILE_TEST_EXISTS);
    g_autofree char *schemas =
        g_build_filename(top, uninstalled ? "data" : "share/glib-2.0/schemas", NULL);
    g_autofree char *locales = g_build_filename(top, uninstalled ? "po" : "share/locale", NULL);

    pm_settings_add_schema_folder(schemas);
    bindtextdomain(GETTEXT_PACKAGE,
                   g_file_test(locales, G_FILE_TEST_IS_DIR) ? locales : PM_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    find_own_files();
    int status;
    if (pm_cli_run(argv, &status))
        return status;
    g_autoptr(PmApplication) app = pm_application_new();
    return g_application_run(G_APPLICATION(app), argc, argv);
}
