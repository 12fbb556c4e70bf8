#include "base/error.h"
#include "base/limits.h"
#include "base/line.h"
#include "formats/rows/rows.h"
#include "formats/web-page.h"
#include "formats/web/maze-data.h"
#include "things/table.h"
#include "web-resources.h"

#include <glib/gi18n.h>

gboolean pm_web_page_has_kind(const PmKind *kind)
{
    /* The KINDS of data/web/rules.js. */
    static const char *const keys[] = {"gem",        "key",    "door",      "gate",       "switch",
                                       "teleporter", "tunnel", "lava",      "checkpoint", "bumper",
                                       "ice",        "sign",   "character", NULL};
    return g_strv_contains(keys, kind->key);
}

static guint count_of(const GPtrArray *mazes, const PmKind *kind)
{
    guint count = 0;
    for (guint i = 0; i < mazes->len; i++) {
        const PmMaze *maze = mazes->pdata[i];
        for (guint j = 0; j < maze->things->len; j++)
            count += pm_maze_thing(maze, j)->kind == kind;
    }
    return count;
}

char *pm_web_page_describe_losses(const GPtrArray *mazes)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (const PmKind *const *kind = pm_kinds; *kind; kind++) {
        guint count = pm_web_page_has_kind(*kind) ? 0 : count_of(mazes, *kind);
        if (count > 0)
            g_string_append_printf(list, "%s%s × %u", list->len ? ", " : "", _((*kind)->label),
                                   count);
    }
    return list->len ? g_strdup_printf(_("These can’t come along to a web page: %s. The rest plays "
                                         "as it does here."),
                                       list->str)
                     : NULL;
}

static gboolean check_maze(const PmMaze *maze, GError **error)
{
    g_autofree char *name = pm_one_line(maze->name);
    if (maze->goals->len == 0)
        return pm_fail(error, PM_ERROR_INVALID, _("“%s” has no goal yet, so nobody could win it"),
                       name);
    if (maze->walls->len > PM_MOST_WEB_WALLS || !pm_gallery_can_hold(maze))
        return pm_fail(error, PM_ERROR_TOO_LARGE,
                       _("“%s” is too large for a web page. The limits are %d walls, and a size "
                         "of about 680 pentagons across."),
                       name, PM_MOST_WEB_WALLS);
    return TRUE;
}

gboolean pm_web_page_check(const GPtrArray *mazes, GError **error)
{
    for (guint i = 0; i < mazes->len; i++)
        if (!check_maze(mazes->pdata[i], error))
            return FALSE;
    return TRUE;
}

static void put_words(JsonBuilder *builder)
{
    const char *const words[][2] = {
        /* Translators: the code of your language, for web browsers. */
        {"language", C_("language code", "en")},
        {"advice",
         _("Find the way to the goal! Use the arrow keys, or touch where you want to go.")},
        {"restart", _("Start Over")},
        {"use", _("Use")},
        {"heading", _("You made it!")},
        {"again", _("Play Again")},
        {"next", _("Next Maze")},
        {"maze", _("Maze")},
        {"mazes", _("Choose a maze")},
    };
    json_builder_begin_object(json_builder_set_member_name(builder, "words"));
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        pm_web_put_text(builder, words[i][0], words[i][1]);
    json_builder_end_object(builder);

    json_builder_begin_object(json_builder_set_member_name(builder, "kinds"));
    for (const PmKind *const *row = pm_kinds; *row; row++) {
        const PmKind *kind = *row;
        if (!pm_web_page_has_kind(kind))
            continue;
        json_builder_begin_object(json_builder_set_member_name(builder, kind->key));
        /* On the page, a figure speaks as soon as it is touched. */
        pm_web_put_text(builder, "explanation", kind->sprite ? NULL : _(kind->explanation));
        pm_web_put_text(builder, "setback", kind->setback ? _(kind->setback) : NULL);
        pm_web_put_text(builder, "refused", kind->refusal ? _(kind->refusal) : NULL);
        json_builder_end_object(builder);
    }
    json_builder_end_object(builder);
}

static gboolean put_mazes(JsonBuilder *builder, const GPtrArray *mazes, PmProgress *progress,
                          GError **error)
{
    g_autoptr(PmGallery) gallery = pm_gallery_new();
    json_builder_begin_array(json_builder_set_member_name(builder, "mazes"));
    for (guint i = 0; i < mazes->len; i++) {
        g_autoptr(PmMaze) maze = pm_maze_copy(mazes->pdata[i]);
        for (guint j = maze->things->len; j-- > 0;)
            if (!pm_web_page_has_kind(pm_maze_thing(maze, j)->kind))
                g_array_remove_index(maze->things, j);
        if (!pm_progress_advance(progress, (double)i / mazes->len, error) ||
            !pm_web_add_maze(builder, gallery, maze, progress, error))
            return FALSE;
        if (pm_gallery_count_bytes(gallery) > PM_MAX_FILE_BYTES)
            return pm_fail(error, PM_ERROR_TOO_LARGE,
                           _("The web page would be larger than 256 MiB. Try fewer mazes."));
    }
    json_builder_end_array(builder);
    pm_gallery_write(gallery, json_builder_set_member_name(builder, "pictures"));
    return TRUE;
}

/* Without any "<", so that no name can end the element that holds it. */
static char *print_data(JsonBuilder *builder)
{
    g_autoptr(JsonNode) root = json_builder_get_root(builder);
    g_autofree char *text = json_to_string(root, FALSE);
    g_auto(GStrv) parts = g_strsplit(text, "<", -1);
    return g_strjoinv("\\u003c", parts);
}

static char *read_resource(const char *name)
{
    static gsize registered;
    if (g_once_init_enter(&registered)) {
        pm_web_register_resource();
        g_once_init_leave(&registered, TRUE);
    }
    g_autofree char *path = g_strconcat("/io/github/pentamaze/Pentamaze/web/", name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

/* In one pass, so that a name such as "@DATA@" stays a name. */
static gboolean fill_blank(const GMatchInfo *match, GString *page, void *values)
{
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_string_append(page, g_hash_table_lookup(values, name));
    return FALSE;
}

static GBytes *fill_page(const char *title, char *data)
{
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_hash_table_insert(values, "TITLE", g_markup_escape_text(title, -1));
    g_hash_table_insert(values, "NO_SCRIPT",
                        g_markup_escape_text(_("Open this file in a web browser to play."), -1));
    g_hash_table_insert(values, "DATA", data);
    g_hash_table_insert(values, "RULES", read_resource("rules.js"));
    g_hash_table_insert(values, "PAGE", read_resource("page.js"));
    g_autofree char *form = read_resource("page.html");
    g_autoptr(GRegex) blank = g_regex_new("@([A-Z_]+)@", 0, 0, NULL);
    char *page = g_regex_replace_eval(blank, form, -1, 0, 0, fill_blank, values, NULL);
    return g_bytes_new_take(page, strlen(page));
}

GBytes *pm_web_page_print(const char *title, const char *ending, const GPtrArray *mazes,
                          PmProgress *progress, GError **error)
{
    g_return_val_if_fail(mazes->len > 0, NULL);

    if (!pm_web_page_check(mazes, error))
        return NULL;
    g_autofree char *line = pm_one_line(title);
    g_autoptr(JsonBuilder) builder = json_builder_begin_object(json_builder_new());
    pm_web_put_text(builder, "ending", ending);
    put_words(builder);
    if (!put_mazes(builder, mazes, progress, error))
        return NULL;
    return fill_page(*line ? line : _("Maze"), print_data(json_builder_end_object(builder)));
}

static GBytes *write_page(PmImport *import, PmPaperStyle style, PmProgress *progress,
                          GError **error)
{
    g_autoptr(GPtrArray) mazes = g_ptr_array_new();
    g_ptr_array_add(mazes, import->maze);
    return pm_web_page_print(import->maze->name, "", mazes, progress, error);
}

const PmFormat pm_format_web = {.label = N_("Web pages"), .suffixes = "html", .write = write_page};
