/* The bar over the drawing: the other tools of the chosen one's group, and its own options. It
 * keeps its height, so that the maze stays where it is.
 *
 * Signal "left": the user pressed Escape or Enter, to go back to the drawing. */
#pragma once

#include "session/edit/editor.h"

#include <adwaita.h>

#define PM_TYPE_TOOL_OPTIONS (pm_tool_options_get_type())
G_DECLARE_FINAL_TYPE(PmToolOptions, pm_tool_options, PM, TOOL_OPTIONS, AdwBin)

/* Call it once. */
void pm_tool_options_set_editor(PmToolOptions *self, PmEditor *editor);

/* Moves the focus to the words of a tool that writes. FALSE for any other. */
gboolean pm_tool_options_focus_words(PmToolOptions *self);
