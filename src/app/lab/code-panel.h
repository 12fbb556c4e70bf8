/* The lesson's method as code, with the current step lit and the live values beside it. */
#pragma once

#include "session/lab-model.h"

#include <adwaita.h>

/* Adds the action "code", which shows the panel in `place`. The panel is built when
 * it is first shown. */
void pm_code_panel_add_action(GActionMap *actions, GtkBox *place, PmLabModel *model);
