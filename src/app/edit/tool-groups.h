/* The toolbar's tools: one button for each group, which shows and takes up the tool of that group
 * that was last used. */
#pragma once

#include "session/edit/editor.h"

#include <gtk/gtk.h>

#define PM_TYPE_TOOL_GROUPS (pm_tool_groups_get_type())
G_DECLARE_FINAL_TYPE(PmToolGroups, pm_tool_groups, PM, TOOL_GROUPS, GtkBox)

/* Call it once. */
void pm_tool_groups_set_editor(PmToolGroups *self, PmEditor *editor);
