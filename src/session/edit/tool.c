#include "session/edit/tool.h"

#include "things/table.h"

#include <glib/gi18n.h>

#define TOOL_ADDRESS(name) &pm_##name##_tool,
static const PmTool *const drawing_tools[] = {PM_TOOLS(TOOL_ADDRESS)};

const char *pm_tool_group_label(PmToolGroup group)
{
    static const char *const labels[] = {
        [PM_GROUP_LINES] = N_("Lines"),         [PM_GROUP_SHAPES] = N_("Shapes"),
        [PM_GROUP_FILL] = N_("Grow a Maze"),    [PM_GROUP_DECORATE] = N_("Decorate"),
        [PM_GROUP_ENDS] = N_("Start and Goal"), [PM_GROUP_ERASE] = N_("Erase"),
        [PM_GROUP_SELECT] = N_("Select"),       [PM_GROUP_THINGS] = N_("Things"),
    };
    return _(labels[group]);
}

static guint count_kinds(void)
{
    guint count = 0;
    while (pm_kinds[count])
        count++;
    return count;
}

static PmTool tool_for(const PmKind *kind)
{
    PmTool tool = kind->form == PM_FORM_LINE ? pm_line_tool : pm_thing_tool;
    tool.id = kind->key;
    tool.group = PM_GROUP_THINGS;
    tool.label = kind->label;
    tool.hint = kind->hint;
    tool.icon = kind->icon;
    tool.key = kind->shortcut;
    tool.kind = kind;
    return tool;
}

guint pm_tool_count(void)
{
    return G_N_ELEMENTS(drawing_tools) + count_kinds();
}

const PmTool *pm_tool_get(guint number)
{
    g_return_val_if_fail(number < pm_tool_count(), NULL);
    if (number < G_N_ELEMENTS(drawing_tools))
        return drawing_tools[number];
    static PmTool *thing_tools;
    if (!thing_tools) {
        thing_tools = g_new(PmTool, count_kinds());
        for (guint i = 0; i < count_kinds(); i++)
            thing_tools[i] = tool_for(pm_kinds[i]);
    }
    return &thing_tools[number - G_N_ELEMENTS(drawing_tools)];
}

const PmTool *pm_tool_find(const char *id)
{
    for (guint i = 0; i < pm_tool_count(); i++)
        if (g_strcmp0(pm_tool_get(i)->id, id) == 0)
            return pm_tool_get(i);
    return NULL;
}
