/* Asks for the start and the goal of a maze that came without them, while the Edit view takes the
 * clicks. It goes to Play once they are placed, and gives up when Edit or the maze is left. */
#pragma once

#include "app/edit/edit-view.h"

#define PM_TYPE_ENDS_BAR (pm_ends_bar_get_type())
G_DECLARE_FINAL_TYPE(PmEndsBar, pm_ends_bar, PM, ENDS_BAR, AdwBin)

void pm_ends_bar_attach(PmEndsBar *self, PmEditView *edit, PmDocument *document);
/* Call it with the Edit view shown. */
void pm_ends_bar_ask(PmEndsBar *self, gboolean has_start);
