#include "app/edit/tool-groups.h"

#include "app/common/widgets.h"
#include "app/edit/tool-buttons.h"

struct _PmToolGroups {
    GtkBox parent_instance;
    GtkWidget *buttons[PM_GROUP_THINGS]; /* NULL for a group without tools */
};

G_DEFINE_FINAL_TYPE(PmToolGroups, pm_tool_groups, GTK_TYPE_BOX)

static void follow_tool(PmToolGroups *self, GParamSpec *unused, PmEditor *editor)
{
    const PmTool *tool = pm_editor_get_tool(editor);
    if (tool->group == PM_GROUP_THINGS)
        return;
    gtk_button_set_icon_name(GTK_BUTTON(self->buttons[tool->group]), tool->icon);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->buttons[tool->group]), "s", tool->id);
}

static void pm_tool_groups_class_init(PmToolGroupsClass *class)
{
}

static void pm_tool_groups_init(PmToolGroups *self)
{
    for (guint i = 0; i < pm_tool_count(); i++) {
        PmToolGroup group = pm_tool_get(i)->group;
        if (group == PM_GROUP_THINGS)
            continue;
        if (!self->buttons[group]) {
            self->buttons[group] = pm_tool_button_new(pm_tool_get(i));
            continue;
        }
        gtk_widget_set_tooltip_text(self->buttons[group], pm_tool_group_label(group));
        pm_set_accessible_label(self->buttons[group], pm_tool_group_label(group));
    }
    for (guint group = 0; group < G_N_ELEMENTS(self->buttons); group++)
        if (self->buttons[group])
            gtk_box_append(GTK_BOX(self), self->buttons[group]);
}

void pm_tool_groups_set_editor(PmToolGroups *self, PmEditor *editor)
{
    g_signal_connect_object(editor, "notify::tool", G_CALLBACK(follow_tool), self,
                            G_CONNECT_SWAPPED);
}
