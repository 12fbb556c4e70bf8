/* Not through a JsonBuilder: a route can have millions of points, and a tree of nodes for them
 * would take many times the memory of the maze. */
#include "cli/json.h"

#include "base/number.h"

#include <json-glib/json-glib.h>

void pm_json_add_key(GString *json, const char *key)
{
    g_string_append_printf(json, "%s\"%s\": ", json->len == 0 ? "{" : ", ", key);
}

void pm_json_add_boolean(GString *json, const char *key, gboolean value)
{
    pm_json_add_key(json, key);
    g_string_append(json, value ? "true" : "false");
}

void pm_json_add_number(GString *json, const char *key, double value)
{
    pm_json_add_key(json, key);
    pm_number_append(json, value);
}

void pm_json_append_string(GString *json, const char *value)
{
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), value);
    g_autofree char *text = json_to_string(node, FALSE);
    g_string_append(json, text);
}

void pm_json_add_string(GString *json, const char *key, const char *value)
{
    pm_json_add_key(json, key);
    pm_json_append_string(json, value);
}

void pm_json_add_points(GString *json, const char *key, const GArray *points)
{
    pm_json_add_key(json, key);
    g_string_append_c(json, '[');
    for (guint i = 0; i < points->len; i++) {
        g_string_append(json, i == 0 ? "[" : ",[");
        pm_number_append_quickly(json, g_array_index(points, PmVec, i).x);
        g_string_append_c(json, ',');
        pm_number_append_quickly(json, g_array_index(points, PmVec, i).y);
        g_string_append_c(json, ']');
    }
    g_string_append_c(json, ']');
}

void pm_json_finish(GString *json)
{
    g_string_append(json, "}\n");
}
