/* Writes groups and values. A GKeyFile would copy a long list several times. */
#include "formats/key-file.h"

#include "base/number.h"
#include "formats/point-list.h"

void pm_key_file_put_group(GString *text, const char *group)
{
    g_string_append_printf(text, "\n[%s]\n", group);
}

void pm_key_file_put_numbered(GString *text, const char *kind, guint index)
{
    g_string_append_printf(text, "\n[%s %u]\n", kind, index + 1);
}

void pm_key_file_put_string(GString *text, const char *key, const char *value)
{
    g_autoptr(GKeyFile) escaper = g_key_file_new();
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    g_key_file_set_string(escaper, "Group", "Key", valid);
    g_autofree char *escaped = g_key_file_get_value(escaper, "Group", "Key", NULL);
    g_string_append_printf(text, "%s=%s\n", key, escaped);
}

void pm_key_file_put_number(GString *text, const char *key, double value)
{
    g_string_append_printf(text, "%s=", key);
    pm_number_append(text, value);
    g_string_append_c(text, '\n');
}

void pm_key_file_put_integer(GString *text, const char *key, gint64 value)
{
    g_string_append_printf(text, "%s=%" G_GINT64_FORMAT "\n", key, value);
}

void pm_key_file_put_boolean(GString *text, const char *key, gboolean value)
{
    g_string_append_printf(text, "%s=%s\n", key, value ? "true" : "false");
}

static void put_one(GString *text, const char *key, const void *value, gsize size)
{
    g_string_append_printf(text, "%s=", key);
    pm_point_list_append(text, value, 1, size);
    text->str[text->len - 1] = '\n';
}

void pm_key_file_put_point(GString *text, const char *key, PmVec value)
{
    put_one(text, key, &value, sizeof value);
}

void pm_key_file_put_segment(GString *text, const char *key, PmSegment value)
{
    put_one(text, key, &value, sizeof value);
}

void pm_key_file_put_points(GString *text, const char *key, const GArray *list)
{
    g_string_append_printf(text, "%s=", key);
    pm_point_list_append(text, list->data, list->len, g_array_get_element_size((GArray *)list));
    g_string_append_c(text, '\n');
}
