/* A recipe as a short code. Letters and numbers take turns in it, so its dashes are only for the
 * eye. */
#include "maze/generate/recipe.h"

#include "base/error.h"

#include <glib/gi18n.h>

/* In the order of PmGridKind, PmAlgorithm and PmGoalPlace. No code holds a dash once it is read. */
static const char grid_letters[] = "-SHTCVUP";
static const char algorithm_letters[] = "BKPWAHGESTDOUV";
static const char goal_letters[] = "-CF";

static void print_spot(GString *code, char letter, PmCellSpot spot)
{
    if (spot.given)
        g_string_append_printf(code, "-%c%ux%u", letter, spot.column, spot.row);
}

char *pm_recipe_print_code(const PmRecipe *recipe)
{
    if (recipe->mask)
        return NULL;
    GString *code = g_string_new(NULL);
    g_string_append_printf(code, "%c%u", grid_letters[recipe->grid], recipe->columns);
    if (recipe->grid != PM_GRID_CIRCLE)
        g_string_append_printf(code, "x%u", recipe->rows);
    g_string_append_printf(code, "-%c-%" G_GUINT64_FORMAT, algorithm_letters[recipe->algorithm],
                           recipe->seed);
    if (recipe->braid > 0)
        g_string_append_printf(code, "-L%u", recipe->braid);
    if (recipe->goal != PM_GOAL_EXIT)
        g_string_append_printf(code, "-%c", goal_letters[recipe->goal]);
    if (recipe->keys > 0)
        g_string_append_printf(code, "-K%u", recipe->keys);
    if (recipe->gems > 0)
        g_string_append_printf(code, "-G%u", recipe->gems);
    if (recipe->weave)
        g_string_append(code, "-W");
    if (recipe->shape > 0)
        g_string_append_printf(code, "-P%u", recipe->shape);
    print_spot(code, 'A', recipe->from);
    print_spot(code, 'Z', recipe->to);
    return g_string_free(code, FALSE);
}

/* Chat and word processors turn dashes, spaces and the x into their typeset kin. */
static char *tidy(const char *code)
{
    g_autofree char *valid = g_utf8_make_valid(code, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_ALL_COMPOSE);
    GString *tidied = g_string_new(NULL);
    for (const char *p = plain; *p; p = g_utf8_next_char(p)) {
        gunichar character = g_utf8_get_char(p);
        GUnicodeType type = g_unichar_type(character);
        if (!g_unichar_isspace(character) && type != G_UNICODE_DASH_PUNCTUATION &&
            type != G_UNICODE_FORMAT)
            g_string_append_unichar(tidied, character == U'×' ? 'X' : g_unichar_toupper(character));
    }
    return g_string_free(tidied, FALSE);
}

static gboolean scan_letter(const char **cursor, const char *letters, guint *number)
{
    const char *found = **cursor ? strchr(letters, **cursor) : NULL;
    if (!found)
        return FALSE;
    if (number)
        *number = (guint)(found - letters);
    (*cursor)++;
    return TRUE;
}

static gboolean scan_number(const char **cursor, guint64 *number)
{
    g_autofree char *digits = g_strndup(*cursor, strspn(*cursor, "0123456789"));
    *cursor += strlen(digits);
    return g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT64, number, NULL);
}

static gboolean scan_spot(const char **cursor, const char *letter, PmCellSpot *spot)
{
    guint64 column, row;
    if (!scan_letter(cursor, letter, NULL))
        return TRUE;
    if (!scan_number(cursor, &column) || !scan_letter(cursor, "X", NULL) ||
        !scan_number(cursor, &row))
        return FALSE;
    *spot = (PmCellSpot){TRUE, MIN(column, G_MAXUINT), MIN(row, G_MAXUINT)};
    return TRUE;
}

static gboolean scan_code(const char *p, PmRecipe *recipe)
{
    guint grid, algorithm, goal = PM_GOAL_EXIT;
    guint64 columns, rows, seed, braid = 0, keys = 0, gems = 0, shape = 0;
    if (!scan_letter(&p, grid_letters, &grid) || !scan_number(&p, &columns))
        return FALSE;
    rows = columns;
    if ((scan_letter(&p, "X", NULL) && !scan_number(&p, &rows)) ||
        !scan_letter(&p, algorithm_letters, &algorithm) || !scan_number(&p, &seed) ||
        (scan_letter(&p, "L", NULL) && !scan_number(&p, &braid)))
        return FALSE;
    scan_letter(&p, goal_letters, &goal);
    if ((scan_letter(&p, "K", NULL) && !scan_number(&p, &keys)) ||
        (scan_letter(&p, "G", NULL) && !scan_number(&p, &gems)))
        return FALSE;
    gboolean weave = scan_letter(&p, "W", NULL);
    if (scan_letter(&p, "P", NULL) && !scan_number(&p, &shape))
        return FALSE;
    *recipe = (PmRecipe){
        .algorithm = (PmAlgorithm)algorithm,
        .grid = (PmGridKind)grid,
        .columns = MIN(columns, G_MAXUINT),
        .rows = MIN(rows, G_MAXUINT),
        .seed = seed,
        .braid = MIN(braid, G_MAXUINT),
        .goal = (PmGoalPlace)goal,
        .keys = MIN(keys, G_MAXUINT),
        .gems = MIN(gems, G_MAXUINT),
        .shape = MIN(shape, G_MAXUINT),
        .weave = weave,
    };
    return scan_spot(&p, "A", &recipe->from) && scan_spot(&p, "Z", &recipe->to) && *p == '\0';
}

gboolean pm_recipe_parse_code(const char *code, PmRecipe *recipe, GError **error)
{
    g_autofree char *tidied = tidy(code);
    PmRecipe found;
    if (!scan_code(tidied, &found))
        return pm_fail(error, PM_ERROR_INVALID, _("A maze code looks like “%s”"),
                       "S25x25-B-482913");
    if (!pm_recipe_check(&found, error))
        return FALSE;
    *recipe = found;
    return TRUE;
}
