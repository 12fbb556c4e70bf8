/* Reshapes Tiled's JSON, old and new, into the tree that TMX gives. */
#include "base/error.h"
#include "base/number.h"
#include "formats/text.h"
#include "formats/tiled/tree.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>

/* The parser spends some 80 bytes on each number. */
enum { MOST_VALUES = 5000000 };

typedef struct {
    JsonObject *object;
    PmElement *node;
} Task;

/* The parser recurses and keeps everything, so the limits are checked before it starts. */
static gboolean check_shape(const char *text, GError **error)
{
    gsize parts = 0;
    gsize values = 0;
    guint depth = 0;
    char quote = '\0';
    for (const char *p = text; *p; p++) {
        if (quote) {
            quote = *p == quote ? '\0' : quote;
            p += *p == '\\' && p[1];
        } else if (*p == '"') {
            quote = *p;
        } else if (*p == '\'' || *p == '/' ||
                   *p == '#') { /* the parser's extensions could hide brackets */
            return pm_fail(error, PM_ERROR_INVALID, _("Line %u: this is not valid JSON"),
                           pm_text_line_at(text, p));
        } else if ((*p == '{' || *p == '[' || *p == ':') &&
                   !pm_tree_check_size(depth += *p != ':', ++parts, error)) {
            return FALSE;
        } else if (*p == ',' && ++values > MOST_VALUES) {
            return pm_fail(error, PM_ERROR_TOO_LARGE,
                           _("The map lists more numbers than the limit of %d. Save it with a "
                             "Base64 tile layer format."),
                           MOST_VALUES);
        } else {
            depth -= (*p == '}' || *p == ']') && depth > 0;
        }
    }
    return (depth == 0 && !quote) ||
           pm_fail(error, PM_ERROR_INVALID, _("Line %u: the file is cut short"),
                   pm_text_line_at(text, text + strlen(text)));
}

static double number_of(JsonNode *value, double fallback)
{
    GType type =
        value && JSON_NODE_HOLDS_VALUE(value) ? json_node_get_value_type(value) : G_TYPE_NONE;
    return (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE) && isfinite(json_node_get_double(value))
               ? json_node_get_double(value)
               : fallback;
}

/* Empty for anything but a string, number or boolean. */
static char *text_of(JsonNode *value)
{
    GType type =
        value && JSON_NODE_HOLDS_VALUE(value) ? json_node_get_value_type(value) : G_TYPE_NONE;
    if (type == G_TYPE_STRING)
        return g_strdup(json_node_get_string(value));
    if (type == G_TYPE_BOOLEAN)
        return g_strdup(json_node_get_boolean(value) ? "true" : "false");
    GString *text = g_string_new(NULL);
    if (isfinite(number_of(value, NAN)))
        pm_number_append(text, number_of(value, 0));
    return g_string_free(text, FALSE);
}

static guint length_of(JsonNode *value)
{
    return JSON_NODE_HOLDS_ARRAY(value) ? json_array_get_length(json_node_get_array(value)) : 0;
}

static JsonNode *element_of(JsonNode *value, guint index)
{
    return json_array_get_element(json_node_get_array(value), index);
}

static JsonNode *member_of(JsonNode *value, const char *name)
{
    return JSON_NODE_HOLDS_OBJECT(value) ? json_object_get_member(json_node_get_object(value), name)
                                         : NULL;
}

static void copy_member(PmElement *node, const char *key, JsonObject *object, const char *member)
{
    g_autofree char *text = text_of(json_object_get_member(object, member));
    pm_element_set(node, key, text);
}

static void add_old_property(JsonObject *object, const char *name, JsonNode *value, void *node)
{
    g_autofree char *text = text_of(value);
    pm_element_set_property(node, name, text);
}

static void add_properties(PmElement *node, JsonNode *value)
{
    if (JSON_NODE_HOLDS_OBJECT(value))
        json_object_foreach_member(json_node_get_object(value), add_old_property, node);
    for (guint i = 0; i < length_of(value); i++) {
        g_autofree char *name = text_of(member_of(element_of(value, i), "name"));
        add_old_property(NULL, name, member_of(element_of(value, i), "value"), node);
    }
}

static void add_points(PmElement *node, const char *name, JsonNode *value)
{
    g_autoptr(GString) points = g_string_new(NULL);
    for (guint i = 0; i < length_of(value); i++) {
        pm_number_append(g_string_append_c(points, ' '),
                         number_of(member_of(element_of(value, i), "x"), 0));
        pm_number_append(g_string_append_c(points, ','),
                         number_of(member_of(element_of(value, i), "y"), 0));
    }
    pm_element_set(pm_element_new(node, name), "points", points->str);
}

static PmElement *data_of(Task task)
{
    PmElement *data = g_str_equal(task.node->name, "chunk")
                          ? task.node
                          : (PmElement *)pm_element_child(task.node, "data");
    if (!data) {
        data = pm_element_new(task.node, "data");
        pm_element_set(data, "encoding", "base64");
        copy_member(data, "compression", task.object, "compression");
    }
    return data;
}

static gboolean add_data(PmElement *data, JsonNode *value, GError **error)
{
    g_autofree char *text = text_of(value);
    if (*text && !data->text)
        data->text = g_string_new(text);
    for (guint i = 0; i < length_of(value); i++)
        if (!pm_element_add_cell(data, number_of(element_of(value, i), INFINITY), error))
            return FALSE;
    return TRUE;
}

static PmElement *add_task(GArray *tasks, PmElement *parent, const char *name, JsonNode *value)
{
    Task task = {JSON_NODE_HOLDS_OBJECT(value) ? json_node_get_object(value) : NULL,
                 pm_element_new(parent, name)};
    if (task.object)
        g_array_append_val(tasks, task);
    return task.node;
}

static void add_list(GArray *tasks, PmElement *parent, const char *name, JsonNode *value)
{
    for (guint i = 0; i < length_of(value); i++) {
        g_autofree char *type = text_of(member_of(element_of(value, i), "type"));
        if (JSON_NODE_HOLDS_OBJECT(element_of(value, i)))
            add_task(tasks, parent,
                     name                             ? name
                     : g_str_equal(type, "tilelayer") ? "layer"
                                                      : type,
                     element_of(value, i));
    }
}

/* Old files key their tiles by id, and keep the tiles' properties apart. */
static void add_old_tiles(GArray *tasks, Task task, JsonNode *value, gboolean is_properties)
{
    JsonNode *tiles = json_object_get_member(task.object, "tiles");
    JsonNode *properties = json_object_get_member(task.object, "tileproperties");
    g_autoptr(GList) ids = json_object_get_members(json_node_get_object(value));
    for (const GList *link = ids; link; link = link->next) {
        if (is_properties && tiles && member_of(tiles, link->data))
            continue;
        PmElement *tile = is_properties
                              ? pm_element_new(task.node, "tile")
                              : add_task(tasks, task.node, "tile", member_of(value, link->data));
        pm_element_set(tile, "id", link->data);
        if (properties && member_of(properties, link->data))
            add_properties(tile, member_of(properties, link->data));
    }
}

static gboolean add_member(GArray *tasks, Task task, const char *name, JsonNode *value,
                           GError **error)
{
    g_autofree char *text = g_str_equal(name, "data") ? NULL : text_of(value);
    if (!text)
        return add_data(data_of(task), value, error);
    if (g_str_equal(name, "properties")) {
        add_properties(task.node, value);
    } else if (g_strv_contains((const char *[]){"tiles", "tileproperties", NULL}, name) &&
               JSON_NODE_HOLDS_OBJECT(value)) {
        add_old_tiles(tasks, task, value, !g_str_equal(name, "tiles"));
    } else if (g_strv_contains(
                   (const char *[]){"tilesets", "tiles", "objects", "chunks", "layers", NULL},
                   name)) {
        g_autofree char *singular = g_strndup(name, strlen(name) - 1);
        add_list(tasks, *name == 'c' ? data_of(task) : task.node, *name == 'l' ? NULL : singular,
                 value);
    } else if (g_str_equal(name, "animation")) {
        add_list(tasks, pm_element_new(task.node, name), "frame", value);
    } else if (g_strv_contains((const char *[]){"polygon", "polyline", NULL}, name)) {
        add_points(task.node, name, value);
    } else if (g_str_equal(name, "image")) {
        PmElement *image = pm_element_new(task.node, name);
        pm_element_set(image, "source", text);
        copy_member(image, "trans", task.object, "transparentcolor");
    } else if (JSON_NODE_HOLDS_OBJECT(value) ||
               (g_strv_contains((const char *[]){"ellipse", "point", "capsule", NULL}, name) &&
                *text == 't')) {
        add_task(tasks, task.node, name, value);
    } else {
        pm_element_set(task.node, name, text);
    }
    return TRUE;
}

static const char *kind_of(JsonNode *root)
{
    return member_of(root, "layers")      ? "map"
           : member_of(root, "object")    ? "template"
           : member_of(root, "tilewidth") ? "tileset"
                                          : "unknown";
}

static void note_line(JsonParser *parser, void *error, guint *line)
{
    *line = json_parser_get_current_line(parser);
}

JsonParser *pm_tree_load_json(const char *text, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    if (!check_shape(text, error))
        return NULL;
    guint line = 1;
    g_signal_connect(parser, "error", G_CALLBACK(note_line), &line);
    if (!json_parser_load_from_data(parser, text, -1, NULL) || !json_parser_get_root(parser)) {
        pm_fail(error, PM_ERROR_INVALID, _("Line %u: this is not valid JSON"), line);
        return NULL;
    }
    return g_steal_pointer(&parser);
}

PmElement *pm_tree_parse_json(const char *text, GError **error)
{
    g_autoptr(JsonParser) parser = pm_tree_load_json(text, error);
    if (!parser)
        return NULL;
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    g_autoptr(PmElement) root =
        add_task(tasks, NULL, kind_of(json_parser_get_root(parser)), json_parser_get_root(parser));
    for (guint i = 0; i < tasks->len; i++) {
        Task task = g_array_index(tasks, Task, i);
        g_autoptr(GList) names = json_object_get_members(task.object);
        for (const GList *link = names; link; link = link->next)
            if (!add_member(tasks, task, link->data,
                            json_object_get_member(task.object, link->data), error))
                return NULL;
    }
    return g_steal_pointer(&root);
}
