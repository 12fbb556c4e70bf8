/* The radio group Easy / Moderate / Hard, a search field, and the catalog's mazes. It asks for a
 * maze through the window's actions, and then emits "chosen". It starts the catalog once the window
 * has painted a frame. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define PM_TYPE_SIDEBAR (pm_sidebar_get_type())
G_DECLARE_FINAL_TYPE(PmSidebar, pm_sidebar, PM, SIDEBAR, AdwBin)

void pm_sidebar_set_session(PmSidebar *self, PmSession *session);
void pm_sidebar_focus_search(PmSidebar *self);
