#include "cli/recipe-options.h"

#include "base/error.h"
#include "base/number.h"
#include "cli/cli.h"
#include "formats/mask-file.h"
#include "maze/generate/silhouettes.h"
#include "render/word-mask.h"

#include <glib/gi18n.h>

void pm_recipe_options_clear(PmRecipeOptions *options)
{
    char *texts[] = {options->algorithm, options->grid, options->size,      options->seed,
                     options->braid,     options->goal, options->mask_path, options->code,
                     options->keys,      options->gems, options->shape,     options->text,
                     options->from,      options->to};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_clear_pointer(&options->mask, pm_mask_unref);
}

static gboolean take_braid(const char *name, const char *value, void *data, GError **error)
{
    PmRecipeOptions *options = data;
    g_free(options->braid);
    options->braid = g_strdup(value ? value : "50%");
    return TRUE;
}

void pm_recipe_options_add(PmRecipeOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"algorithm", 0, 0, G_OPTION_ARG_STRING, (void *)&options->algorithm,
         /* Translators: here and below, keep the options' values in English. */
         N_("backtracker (the default), kruskal, prim, wilson, aldous-broder, hunt-and-kill, "
            "growing-tree, eller, sidewinder, binary-tree, division, origin-shift, labyrinth or "
            "cave"),
         N_("NAME")},
        {"grid", 0, 0, G_OPTION_ARG_STRING, (void *)&options->grid,
         N_("square (the default), hex, triangle, circle, voronoi, upsilon or cairo"), N_("NAME")},
        {"size", 0, 0, G_OPTION_ARG_STRING, (void *)&options->size,
         N_("Cells across and down, or one number for both; a circle has W rings"), "WxH"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, (void *)&options->seed,
         N_("The same seed gives the same maze"), "N"},
        {"braid", 0, G_OPTION_FLAG_OPTIONAL_ARG, G_OPTION_ARG_CALLBACK, (void *)take_braid,
         N_("Open this share of the dead ends into loops, from 0 to 1 or as a percentage"),
         N_("SHARE")},
        {"weave", 0, 0, G_OPTION_ARG_NONE, &options->weave,
         N_("Let passages cross over and under each other, by tunnels"), NULL},
        {"goal", 0, 0, G_OPTION_ARG_STRING, (void *)&options->goal,
         N_("exit (the default), centre or farthest"), N_("PLACE")},
        {"keys", 0, 0, G_OPTION_ARG_STRING, (void *)&options->keys,
         N_("Add this many keys and doors, every one of them needed"), "0…6"},
        {"gems", 0, 0, G_OPTION_ARG_STRING, (void *)&options->gems, N_("Add this many gems"), "N"},
        {"mask", 0, 0, G_OPTION_ARG_FILENAME, (void *)&options->mask_path,
         N_("Give the maze the shape of the picture’s dark part"), N_("PICTURE")},
        {"shape", 0, 0, G_OPTION_ARG_STRING, (void *)&options->shape,
         N_("Give the maze a shape, such as heart, star or cat"), N_("NAME")},
        {"text", 0, 0, G_OPTION_ARG_STRING, (void *)&options->text,
         N_("Give the maze the shape of these words; with --shape, cut them out of it"),
         N_("WORDS")},
        {"from", 0, 0, G_OPTION_ARG_STRING, (void *)&options->from,
         N_("Start at this column and row, counted from 0,0"), "X,Y"},
        {"to", 0, 0, G_OPTION_ARG_STRING, (void *)&options->to,
         N_("Put the goal at this column and row"), "X,Y"},
        {"code", 0, 0, G_OPTION_ARG_STRING, (void *)&options->code,
         N_("Make the maze that has this code; other options change it"), N_("CODE")},
        {NULL},
    };
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, options, NULL);
    g_option_group_add_entries(group, entries);
    g_option_group_set_translation_domain(group, GETTEXT_PACKAGE);
    g_option_context_set_main_group(context, group);
}

static gboolean read_algorithm(char *text, PmRecipe *recipe, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < PM_N_ALGORITHMS; i++) {
        recipe->algorithm = (PmAlgorithm)i;
        if (g_ascii_strcasecmp(g_strstrip(text), pm_algorithm_key(recipe->algorithm)) == 0)
            return TRUE;
        g_string_append_printf(known, "%s%s", i ? ", " : "", pm_algorithm_key(recipe->algorithm));
    }
    return pm_cli_refuse_value("--algorithm", text, known->str, error);
}

static gboolean read_grid(char *text, PmRecipe *recipe, GError **error)
{
    return pm_grid_parse(g_strstrip(text), &recipe->grid) ||
           pm_cli_refuse_value("--grid", text,
                               "square, hex, triangle, circle, voronoi, upsilon, cairo", error);
}

/* A number too long to hold is past the limit like any other large one. */
static guint side_from(const char *digits)
{
    guint64 side = g_ascii_strtoull(digits, NULL, 10);
    return MIN(side, G_MAXUINT);
}

static gboolean read_size(const char *text, PmRecipe *recipe, GError **error)
{
    g_autoptr(GRegex) form = g_regex_new("^ *([0-9]+) *(?:[xX×] *([0-9]+) *)?$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(form, text, 0, &match))
        return pm_cli_refuse_value("--size", text, "30x20, 25", error);
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    recipe->columns = side_from(parts[1]);
    recipe->rows = side_from(parts[2] ? parts[2] : parts[1]);
    return TRUE;
}

static gboolean read_seed(char *text, PmRecipe *recipe, GError **error)
{
    return g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, G_MAXUINT64, &recipe->seed, NULL) ||
           pm_cli_refuse_value("--seed", text, "0 … 18446744073709551615", error);
}

static gboolean read_count(const char *option, char *text, guint most, guint *count, GError **error)
{
    g_autofree char *range = g_strdup_printf("0 … %u", most);
    guint64 number;
    if (!g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, most, &number, NULL))
        return pm_cli_refuse_value(option, text, range, error);
    *count = (guint)number;
    return TRUE;
}

static gboolean read_braid(const char *text, PmRecipe *recipe, GError **error)
{
    const char *rest = text;
    double share;
    if (!pm_number_scan(&rest, &share) || (*rest && !g_str_equal(rest, "%")) || share < 0 ||
        share > 100 || (!*rest && share > 1 && share != floor(share)))
        return pm_cli_refuse_value("--braid", text, "0 … 1, 0% … 100%", error);
    recipe->braid = (guint)round(*rest || share > 1 ? share : 100 * share);
    return TRUE;
}

static gboolean read_goal(char *text, PmRecipe *recipe, GError **error)
{
    static const struct {
        const char *key;
        PmGoalPlace place;
    } places[] = {{"exit", PM_GOAL_EXIT},
                  {"centre", PM_GOAL_CENTRE},
                  {"center", PM_GOAL_CENTRE},
                  {"farthest", PM_GOAL_FARTHEST}};
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        recipe->goal = places[i].place;
        if (g_ascii_strcasecmp(g_strstrip(text), places[i].key) == 0)
            return TRUE;
    }
    return pm_cli_refuse_value("--goal", text, "exit, centre, farthest", error);
}

static gboolean read_shape(char *text, PmRecipe *recipe, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint shape = 1; shape <= pm_silhouette_count(); shape++)
        g_string_append_printf(known, "%s%s", shape > 1 ? ", " : "", pm_silhouette_key(shape));
    return pm_silhouette_parse(g_strstrip(text), &recipe->shape) ||
           pm_cli_refuse_value("--shape", text, known->str, error);
}

static gboolean read_spot(const char *option, const char *text, PmCellSpot *spot, GError **error)
{
    g_auto(GStrv) parts = g_regex_split_simple("^ *([0-9]+) *, *([0-9]+) *$", text, 0, 0);
    if (g_strv_length(parts) < 3)
        return pm_cli_refuse_value(option, text, "0,0 … 12,7 …", error);
    *spot = (PmCellSpot){TRUE, side_from(parts[1]), side_from(parts[2])};
    return TRUE;
}

/* A built-in shape or words bring their own proportions, unless a size is given. */
static gboolean read_outline(PmRecipeOptions *options, PmRecipe *recipe, GError **error)
{
    if (options->mask_path && (options->shape || options->text))
        return pm_fail(error, PM_ERROR_INVALID, _("--mask can’t go with --shape or --text"));
    if (options->shape && !read_shape(options->shape, recipe, error))
        return FALSE;
    g_autoptr(GFile) file = options->mask_path ? g_file_new_for_path(options->mask_path) : NULL;
    if (file || options->text) {
        recipe->mask = options->mask = file ? pm_mask_file_load(file, error)
                                            : pm_word_mask_new(options->text, recipe->shape, error);
        if (!recipe->mask)
            return FALSE;
    }
    if ((options->shape || options->text) && !options->size && !options->code)
        pm_recipe_set_size(recipe, PM_HARD);
    return TRUE;
}

gboolean pm_recipe_options_read(PmRecipeOptions *options, PmRecipe *recipe, GError **error)
{
    *recipe = pm_recipe_for_difficulty(PM_HARD, pm_recipe_fresh_seed());
    if (options->code && !pm_recipe_parse_code(options->code, recipe, error)) {
        g_prefix_error(error, "--code %s: ", options->code);
        return FALSE;
    }
    if ((options->algorithm && !read_algorithm(options->algorithm, recipe, error)) ||
        (options->grid && !read_grid(options->grid, recipe, error)) ||
        (options->size && !read_size(options->size, recipe, error)) ||
        (options->seed && !read_seed(options->seed, recipe, error)) ||
        (options->braid && !read_braid(options->braid, recipe, error)) ||
        (options->goal && !read_goal(options->goal, recipe, error)) ||
        (options->keys && !read_count("--keys", options->keys, PM_N_HUES, &recipe->keys, error)) ||
        (options->gems &&
         !read_count("--gems", options->gems, PM_MOST_GENERATED_GEMS, &recipe->gems, error)) ||
        (options->from && !read_spot("--from", options->from, &recipe->from, error)) ||
        (options->to && !read_spot("--to", options->to, &recipe->to, error)))
        return FALSE;
    recipe->weave |= options->weave;
    if (options->goal && !options->to)
        recipe->to.given = FALSE; /* the code's */
    return read_outline(options, recipe, error) && pm_recipe_check(recipe, error);
}
