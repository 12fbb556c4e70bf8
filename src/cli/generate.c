#include "base/error.h"
#include "cli/cli.h"
#include "cli/recipe-options.h"
#include "formats/block-text.h"
#include "formats/file.h"
#include "formats/format.h"
#include "formats/maze-file.h"
#include "things/table.h"

#include <glib/gi18n.h>

static gboolean write_text(const PmRecipe *recipe, GFile *file, GError **error)
{
    if (recipe->grid != PM_GRID_SQUARE)
        return pm_file_refuse(file, error,
                              _("Text can hold only the square grid. Write a “%s” maze as .maze"),
                              pm_grid_key(recipe->grid));
    if (recipe->keys || recipe->gems)
        return pm_file_refuse(file, error,
                              _("Text can’t hold keys or gems. Write the maze as .maze"));
    if (recipe->weave)
        return pm_file_refuse(file, error, _("Text can’t hold tunnels. Write the maze as .maze"));
    g_autoptr(PmPassages) passages = pm_passages_generate(recipe, NULL, NULL, error);
    return passages && pm_block_text_save(passages, file, error);
}

static gboolean write_maze(const PmRecipe *recipe, const char *name, const PmTheme *theme,
                           GFile *file, GError **error)
{
    g_autoptr(PmMaze) maze = pm_generate(recipe, pm_kinds, NULL, error);
    if (!maze) {
        pm_file_prefix_error(error, file);
        return FALSE;
    }
    g_autofree char *decoded = pm_cli_decode(name);
    if (decoded)
        pm_maze_set_name(maze, decoded);
    if (theme)
        pm_maze_set_theme(maze, theme->key);
    return pm_maze_file_save(maze, file, NULL, error);
}

static gboolean write_file(const PmRecipe *recipe, const char *name, const PmTheme *theme,
                           const char *path, GError **error)
{
    if (!path)
        return pm_fail(error, PM_ERROR_INVALID,
                       _("Say where the maze should go, as in “-o out.maze” or “-o out.txt”."));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    const PmFormat *format = pm_format_for_output(path);
    if (format == &pm_format_text)
        return write_text(recipe, file, error);
    if (format == &pm_format_maze)
        return write_maze(recipe, name, theme, file, error);
    return pm_file_refuse(file, error, _("The name should end in .maze or .txt"));
}

/* Not translated, as scripts read it. */
static gboolean print_summary(const PmRecipe *recipe, GError **error)
{
    g_autoptr(GString) summary = g_string_new(NULL);
    g_autofree char *code = pm_recipe_print_code(recipe);
    g_string_printf(summary, "Seed: %" G_GUINT64_FORMAT "\n", recipe->seed);
    if (code)
        g_string_append_printf(summary, "Code: %s\n", code);
    return pm_cli_print(summary->str, error);
}

static int run(GOptionContext *context, GStrv *args, GError **error)
{
    g_auto(PmRecipeOptions) options = {0};
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    g_autofree char *theme_key = NULL;
    g_autofree char *themes = pm_cli_describe_themes();
    const PmTheme *theme = NULL;
    const GOptionEntry entries[] = {
        {"name", 0, 0, G_OPTION_ARG_FILENAME, (void *)&name, N_("The name inside a .maze file"),
         N_("NAME")},
        {"theme", 0, 0, G_OPTION_ARG_STRING, (void *)&theme_key, themes, N_("THEME")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&output,
         N_("The file to write: .maze or .txt"), N_("OUT")},
        {NULL},
    };
    pm_recipe_options_add(&options, context);
    PmRecipe recipe;
    gboolean done = pm_cli_parse(context, entries, args, 0, error) &&
                    pm_recipe_options_read(&options, &recipe, error) &&
                    pm_cli_read_theme(theme_key, &theme, error) &&
                    write_file(&recipe, name, theme, output, error) &&
                    print_summary(&recipe, error);
    return done ? PM_EXIT_OK : PM_EXIT_BAD_INPUT;
}

const PmCommand pm_generate_command = {
    "generate",
    N_("-o OUT"),
    N_("Make a maze, and print its seed and code"),
    run,
};
