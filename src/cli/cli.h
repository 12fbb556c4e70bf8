/* The subcommands. None needs a display. */
#pragma once

#include "render/theme.h"

#include <gio/gio.h>

enum { PM_EXIT_OK = 0, PM_EXIT_NO_WAY = 1, PM_EXIT_BAD_INPUT = 2 };

typedef struct {
    const char *name;
    const char *arguments; /* as the help shows them; marked with N_() */
    const char *summary;   /* marked with N_() */
    /* `args` starts with the subcommand's name. Returns the exit status; with `error` set, its
     * message goes to standard error. */
    int (*run)(GOptionContext *context, GStrv *args, GError **error);
} PmCommand;

extern const PmCommand pm_collide_command, pm_worksheet_command, pm_search_command;
extern const PmCommand pm_generate_command, pm_solve_command, pm_convert_command;

/* Runs the subcommand, or answers --version or --help. FALSE when the window should open instead.
 */
gboolean pm_cli_run(char **argv, int *status);

/* For subcommands: reads the options, and expects exactly `count` other arguments, which are then
 * (*args)[1] and on. */
gboolean pm_cli_parse(GOptionContext *context, const GOptionEntry *entries, GStrv *args,
                      guint count, GError **error);

/* Writes UTF-8 to standard output as it is, whatever the locale. */
gboolean pm_cli_print(const char *text, GError **error);

/* The value of --line-weight. `text` NULL leaves `weight` alone. */
gboolean pm_cli_read_line_weight(const char *text, double *weight, GError **error);

/* The value of --theme. `text` NULL leaves `theme` alone. */
gboolean pm_cli_read_theme(const char *text, const PmTheme **theme, GError **error);
/* The option's line in --help. */
char *pm_cli_describe_themes(void);

/* An option's value of the form X,Y. */
gboolean pm_cli_read_point(const char *option, const char *text, PmVec *point, GError **error);
/* Fails, naming right values or examples. */
gboolean pm_cli_refuse_value(const char *option, const char *value, const char *expected,
                             GError **error);
/* Text for people is taken as G_OPTION_ARG_FILENAME and then decoded here, so that UTF-8 gets
 * through in a script that has no locale. NULL stays NULL. */
char *pm_cli_decode(const char *bytes);

/* Ends a command's --help with the formats that it takes. */
void pm_cli_describe_formats(GOptionContext *context, gboolean written_too);
