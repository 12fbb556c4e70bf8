/* The settings of one actor, or of the player. Every keystroke goes into the maze at once, and
 * those made in a row in one field are one step to undo.
 *
 * Signal "left": the user pressed Escape, to go back to the drawing. */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define PM_TYPE_CAST_PANEL (pm_cast_panel_get_type())
G_DECLARE_FINAL_TYPE(PmCastPanel, pm_cast_panel, PM, CAST_PANEL, AdwBin)

void pm_cast_panel_set_document(PmCastPanel *self, PmDocument *document);
/* Call it whenever the maze may have changed. For nobody the panel hides. */
void pm_cast_panel_show(PmCastPanel *self, int who);
