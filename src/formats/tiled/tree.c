#include "formats/tiled/tree.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"

#include <glib/gi18n.h>
#include <math.h>

PmElement *pm_element_new(PmElement *parent, const char *name)
{
    PmElement *node = g_new(PmElement, 1);
    *node = (PmElement){g_ascii_strdown(name, -1),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                        g_ptr_array_new_with_free_func((GDestroyNotify)pm_element_free)};
    if (parent)
        g_ptr_array_add(parent->children, node);
    return node;
}

void pm_element_free(PmElement *node)
{
    g_free(node->name);
    g_hash_table_unref(node->values);
    g_ptr_array_unref(node->children);
    if (node->text)
        g_string_free(node->text, TRUE);
    g_clear_pointer(&node->cells, g_array_unref);
    g_free(node);
}

void pm_element_set(PmElement *node, const char *key, const char *value)
{
    g_hash_table_insert(node->values, g_ascii_strdown(key, -1),
                        g_strstrip(g_utf8_make_valid(value, -1)));
}

void pm_element_set_property(PmElement *node, const char *name, const char *value)
{
    g_autofree char *bare = g_strstrip(g_strdup(name));
    g_autofree char *key = g_strconcat(".", bare, NULL);
    pm_element_set(node, key, value);
}

gboolean pm_element_add_cell(PmElement *node, double gid, GError **error)
{
    if (!node->cells)
        node->cells = g_array_new(FALSE, FALSE, sizeof(guint32));
    /* Some writers print a flipped tile as a negative number. */
    if (gid < G_MININT32 || gid > G_MAXUINT32 || gid != floor(gid))
        return pm_fail(error, PM_ERROR_INVALID,
                       _("The data holds something that is not a tile’s number"));
    if (node->cells->len > (guint)PM_MAX_CELLS_A_SIDE * PM_MAX_CELLS_A_SIDE)
        return pm_fail(error, PM_ERROR_TOO_LARGE, _("A layer is past the limit of %d × %d tiles"),
                       PM_MAX_CELLS_A_SIDE, PM_MAX_CELLS_A_SIDE);
    guint32 cell = (guint32)(gint64)gid;
    g_array_append_val(node->cells, cell);
    return TRUE;
}

gboolean pm_tree_check_size(guint depth, gsize parts, GError **error)
{
    if (depth > PM_MAX_NESTING)
        return pm_fail(error, PM_ERROR_TOO_LARGE,
                       _("The file is nested deeper than the limit of %d"), PM_MAX_NESTING);
    return parts <= PM_MAX_PARTS ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("The file has more parts than the limit of %d"),
                   PM_MAX_PARTS);
}

PmElement *pm_tree_parse(const char *text, GError **error)
{
    return text[strspn(text, " \t\n")] == '<' ? pm_tree_parse_xml(text, error)
                                              : pm_tree_parse_json(text, error);
}

const PmElement *pm_element_child(const PmElement *node, const char *name)
{
    for (guint i = 0; node && i < node->children->len; i++)
        if (g_str_equal(((PmElement *)node->children->pdata[i])->name, name))
            return node->children->pdata[i];
    return NULL;
}

const char *pm_element_text(const PmElement *node, const char *key)
{
    const char *value = node ? g_hash_table_lookup(node->values, key) : NULL;
    return value && *value ? value : NULL;
}

double pm_element_number(const PmElement *node, const char *key, double fallback)
{
    const char *text = pm_element_text(node, key);
    double value;
    return text && pm_number_parse(text, &value) && fabs(value) <= G_MAXUINT32 ? value : fallback;
}

gboolean pm_element_check_place(const PmElement *node, GError **error)
{
    static const char *const keys[] = {"x", "y", "width", "height", "offsetx", "offsety"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        const char *text = pm_element_text(node, keys[i]);
        double value;
        if (text && pm_number_parse(text, &value) && fabs(value) > PM_MAX_COORDINATE)
            return pm_fail(error, PM_ERROR_TOO_LARGE, _("%s should be from %.10g to %.10g"),
                           keys[i], -PM_MAX_COORDINATE, PM_MAX_COORDINATE);
    }
    return TRUE;
}

gboolean pm_element_is(const PmElement *node, const char *key, const char *value)
{
    const char *text = pm_element_text(node, key);
    return text && g_ascii_strcasecmp(text, value) == 0;
}

gboolean pm_element_flag(const PmElement *node, const char *key, gboolean fallback)
{
    return pm_element_text(node, key)
               ? pm_element_is(node, key, "true") || pm_element_is(node, key, "yes") ||
                     pm_element_number(node, key, 0) != 0
               : fallback;
}

guint32 pm_element_colour(const PmElement *node, const char *key, guint32 fallback)
{
    const char *text = pm_element_text(node, key);
    guint64 value;
    if (!text ||
        !g_ascii_string_to_unsigned(text += *text == '#', 16, 0, G_MAXUINT32, &value, NULL))
        return fallback;
    return (guint32)value | (strlen(text) <= 6 ? 0xff000000U : 0);
}
