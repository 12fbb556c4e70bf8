/* Shows who is playing, and lets them choose another name or add one.
 *
 * Signals:
 *   chosen   the roster's player was chosen with this very button */
#pragma once

#include "session/roster.h"

#include <adwaita.h>

#define PM_TYPE_PLAYER_BUTTON (pm_player_button_get_type())
G_DECLARE_FINAL_TYPE(PmPlayerButton, pm_player_button, PM, PLAYER_BUTTON, AdwBin)

/* Call it once. */
void pm_player_button_set_roster(PmPlayerButton *self, PmRoster *roster);
