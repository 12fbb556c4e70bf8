/* Greets a player who comes back, and offers the maze to go on with. It goes once another maze is
 * opened, or the map is. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define PM_TYPE_WELCOME_BAR (pm_welcome_bar_get_type())
G_DECLARE_FINAL_TYPE(PmWelcomeBar, pm_welcome_bar, PM, WELCOME_BAR, AdwBin)

/* Shows the bar when the player's stars have been read, if they have any. */
void pm_welcome_bar_greet(PmWelcomeBar *self, PmSession *session);
void pm_welcome_bar_dismiss(PmWelcomeBar *self);
