/* The settings of one thing, or of the player: a row for each field of its kind. Every keystroke
 * goes into the maze at once, and those made in a row in one field are one step to undo.
 *
 * Signal "left": the user pressed Escape, to go back to the drawing. */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define PM_TYPE_THING_PANEL (pm_thing_panel_get_type())
G_DECLARE_FINAL_TYPE(PmThingPanel, pm_thing_panel, PM, THING_PANEL, AdwBin)

void pm_thing_panel_set_document(PmThingPanel *self, PmDocument *document);
/* Call it whenever the maze may have changed. For nobody the panel hides. */
void pm_thing_panel_show(PmThingPanel *self, int who);
