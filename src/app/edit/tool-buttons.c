#include "app/edit/tool-buttons.h"

#include "app/common/widgets.h"

#include <glib/gi18n.h>

char *pm_tool_title(const PmTool *tool)
{
    if (!tool->key)
        return g_strdup(_(tool->label));
    g_autofree char *key = gtk_accelerator_get_label(gdk_keyval_from_name(tool->key), 0);
    return g_strdup_printf("%s (%s)", _(tool->label), key);
}

GtkWidget *pm_tool_button_new(const PmTool *tool)
{
    g_autofree char *title = pm_tool_title(tool);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", title,
                                     "focus-on-click", FALSE, "action-name", "edit.tool", NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", tool->id);
    if (tool->icon)
        gtk_button_set_icon_name(GTK_BUTTON(button), tool->icon);
    pm_set_accessible_label(button, title);
    return button;
}

void pm_tool_keys_add(GtkShortcutController *shortcuts)
{
    for (guint i = 0; i < pm_tool_count(); i++) {
        const PmTool *tool = pm_tool_get(i);
        if (tool->key)
            gtk_shortcut_controller_add_shortcut(
                shortcuts,
                gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(tool->key),
                                                gtk_named_action_new("edit.tool"), "s", tool->id));
    }
}
