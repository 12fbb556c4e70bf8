/* A maze inside a JSON object: finds its array and its ends, and leaves the rest to text-maze.c. */
#include "base/limits.h"
#include "formats/import/readers.h"
#include "formats/tiled/tree.h"

#include <glib/gi18n.h>

#define MAZE_KEYS "maze grid map board layout matrix cells tiles data"
#define START_KEYS                                                                                 \
    "start entrance entry begin source origin player startpos startposition startpoint"
#define GOAL_KEYS                                                                                  \
    "end goal exit finish target destination endpos endposition endpoint goalpos goalposition"

gboolean pm_json_maze_sniff(char *text)
{
    text += strspn(text, " \t\n");
    if (*text != '{' || text[1 + strspn(text + 1, " \t\n")] != '"')
        return FALSE;
    /* Any program may have “layers”, but Tiled has none of the other two. */
    if (strcasestr(text, "\"layers\"") || strcasestr(text, "\"tilewidth\""))
        return !strcasestr(text, "\"tilesets\"") && !strcasestr(text, "\"tilelayer\"") &&
               (strcasestr(text, "\"maze\":") || strcasestr(text, "\"grid\": [") ||
                strcasestr(text, "\"grid\":["));
    return TRUE;
}

/* The member that has the earliest of the keys, whatever its case and underscores. */
static JsonNode *member(JsonNode *node, const char *keys)
{
    if (!node || !JSON_NODE_HOLDS_OBJECT(node))
        return NULL;
    g_auto(GStrv) wanted = g_strsplit(keys, " ", -1);
    for (guint i = 0; wanted[i]; i++) {
        JsonObjectIter iter;
        const char *name;
        JsonNode *value;
        json_object_iter_init(&iter, json_node_get_object(node));
        while (json_object_iter_next(&iter, &name, &value)) {
            g_autoptr(GString) plain = g_string_new(name);
            g_string_replace(plain, "_", "", 0);
            if (g_ascii_strcasecmp(plain->str, wanted[i]) == 0)
                return value;
        }
    }
    return NULL;
}

static gboolean read_index(JsonNode *node, guint *index)
{
    GType type = node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_NONE;
    double value = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double(node) : -1;
    if (!(value >= 0 && value <= PM_MAX_BLOCKS_A_SIDE))
        return FALSE;
    *index = (guint)value;
    return TRUE;
}

static PmGivenEnd read_end(JsonNode *node, PmImport *import)
{
    PmGivenEnd end = {.named = node && JSON_NODE_HOLDS_OBJECT(node)};
    JsonArray *pair = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    if (end.named)
        end.given = read_index(member(node, "x col column c"), &end.block.x) &&
                    read_index(member(node, "y row r"), &end.block.y);
    else if (pair && json_array_get_length(pair) == 2)
        end.given = read_index(json_array_get_element(pair, 0), &end.block.y) &&
                    read_index(json_array_get_element(pair, 1), &end.block.x);
    if ((pair || end.named) && !end.given)
        pm_import_warn(import,
                       _("A start or goal in the file is not one place, and was left out."));
    return end;
}

/* One long array of values is cut into rows of the width that stands beside it. */
static char *print_rows(JsonNode *maze, JsonNode *owner)
{
    JsonArray *values = JSON_NODE_HOLDS_ARRAY(maze) ? json_node_get_array(maze) : NULL;
    guint count = values ? json_array_get_length(values) : 0;
    guint width = 0;
    JsonNode *first = count > 0 ? json_array_get_element(values, 0) : NULL;
    if (!first || !JSON_NODE_HOLDS_VALUE(first) ||
        (json_node_get_string(first) && g_utf8_strlen(json_node_get_string(first), -1) > 1) ||
        !read_index(member(owner, "width cols columns w"), &width) || width == 0)
        return json_to_string(maze, FALSE);
    GString *rows = g_string_new("[");
    for (guint i = 0; i < count; i++) {
        g_autofree char *value = json_to_string(json_array_get_element(values, i), FALSE);
        g_string_append_printf(rows, "%s%s", i == 0 ? "[" : i % width ? "," : "],[", value);
    }
    return g_string_free(g_string_append(rows, "]]"), FALSE);
}

gboolean pm_json_maze_read(PmImport *import, char *text, const PmChoices *choices, GError **error)
{
    g_autoptr(JsonParser) parser = pm_tree_load_json(text, NULL);
    if (!parser) {
        /* It may be a Python dictionary, or too large to be held as a tree. */
        if (strcasestr(text, "\"start\""))
            pm_import_warn(import,
                           _("A start or goal in the file is not one place, and was left out."));
        return pm_text_maze_read(import, text, NULL, choices, error);
    }
    JsonNode *owner = json_parser_get_root(parser);
    JsonNode *start = NULL, *goal = NULL, *maze = owner;
    while (maze && JSON_NODE_HOLDS_OBJECT(maze)) {
        owner = maze;
        start = start ? start : member(owner, START_KEYS);
        goal = goal ? goal : member(owner, GOAL_KEYS);
        maze = member(owner, MAZE_KEYS);
    }
    gboolean holds_rows = maze && (JSON_NODE_HOLDS_ARRAY(maze) ||
                                   (JSON_NODE_HOLDS_VALUE(maze) && json_node_get_string(maze) &&
                                    strchr(json_node_get_string(maze), '\n')));
    if (holds_rows) {
        g_free(text);
        text = print_rows(maze, owner);
    }
    PmGivenEnd ends[] = {read_end(start, import), read_end(goal, import)};
    g_clear_object(&parser);
    return pm_text_maze_read(import, text, ends, choices, error);
}
