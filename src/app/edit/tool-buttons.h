/* Buttons and keys for the table of tools. They all activate "edit.tool". */
#pragma once

#include "session/edit/tool.h"

#include <gtk/gtk.h>

/* Its label with its key. */
char *pm_tool_title(const PmTool *tool);
GtkWidget *pm_tool_button_new(const PmTool *tool);
void pm_tool_keys_add(GtkShortcutController *shortcuts);
