#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "formats/tiled/tree.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    PmElement *root;
    PmElement *open[PM_MAX_NESTING + 1]; /* NULL for an element that gets no node */
    guint depth;
    gsize parts;
} Builder;

static gboolean named(const PmElement *node, const char *name)
{
    return node && g_str_equal(node->name, name);
}

static gboolean holds_cells(const PmElement *node)
{
    return named(node, "data") || named(node, "chunk");
}

static void add_listed_cell(PmElement *data, const char **names, const char **values,
                            GError **error)
{
    double gid = 0;
    for (int i = 0; names[i]; i++)
        if (g_ascii_strcasecmp(names[i], "gid") == 0 && !pm_number_parse(values[i], &gid))
            gid = INFINITY;
    pm_element_add_cell(data, gid, error);
}

static void start_element(GMarkupParseContext *context, const char *name, const char **names,
                          const char **values, void *data, GError **error)
{
    Builder *builder = data;
    if (!pm_tree_check_size(builder->depth + 1, builder->parts, error))
        return;
    PmElement *parent = builder->depth > 0 ? builder->open[builder->depth - 1] : NULL;
    gboolean wanted = parent || !builder->root;
    builder->open[builder->depth++] = NULL;
    if (holds_cells(parent) && g_ascii_strcasecmp(name, "tile") == 0) {
        add_listed_cell(parent, names, values, error);
    } else if (wanted) {
        PmElement *node = builder->open[builder->depth - 1] = pm_element_new(parent, name);
        builder->root = builder->root ? builder->root : node;
        builder->parts += 1 + g_strv_length((char **)names);
        g_markup_parse_context_get_position(context, (int *)&node->line, NULL);
        for (int i = 0; names[i]; i++)
            pm_element_set(node, names[i], values[i]);
    }
}

static void add_text(GMarkupParseContext *context, const char *text, gsize length, void *data,
                     GError **error)
{
    Builder *builder = data;
    PmElement *node = builder->depth > 0 ? builder->open[builder->depth - 1] : NULL;
    if (holds_cells(node) || named(node, "property") || named(node, "text"))
        node->text =
            g_string_append_len(node->text ? node->text : g_string_new(NULL), text, (gssize)length);
}

static void end_element(GMarkupParseContext *context, const char *name, void *data, GError **error)
{
    Builder *builder = data;
    const PmElement *node = builder->open[--builder->depth];
    if (builder->depth < 2 || !named(node, "property") || !pm_element_text(node, "name"))
        return;
    const char *value = pm_element_text(node, "value");
    pm_element_set_property(builder->open[builder->depth - 2], pm_element_text(node, "name"),
                            value        ? value
                            : node->text ? node->text->str
                                         : "");
}

PmElement *pm_tree_parse_xml(const char *text, GError **error)
{
    static const GMarkupParser parser = {start_element, end_element, add_text};
    Builder builder = {0};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(
        &parser, G_MARKUP_TREAT_CDATA_AS_TEXT | G_MARKUP_PREFIX_ERROR_POSITION, &builder, NULL);
    g_autoptr(GError) fault = NULL;
    gboolean ok = g_markup_parse_context_parse(context, text, -1, &fault) &&
                  g_markup_parse_context_end_parse(context, &fault);
    g_autoptr(PmElement) root = builder.root;
    if (!ok)
        pm_fail(error, fault->domain == PM_ERROR ? (PmError)fault->code : PM_ERROR_INVALID, "%s",
                fault->message);
    else if (!root)
        pm_fail(error, PM_ERROR_INVALID, _("The file is empty"));
    return ok ? g_steal_pointer(&root) : NULL;
}
