#include "session/edit/tool.h"

#include "things/table.h"

static const PmTool *const drawing_tools[] = {&pm_wall_tool,   &pm_pen_tool,   &pm_erase_tool,
                                              &pm_select_tool, &pm_start_tool, &pm_goal_tool};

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
