/* The map of the journey: every world and pack with the player's stars, the maze of the day, and a
 * button to go on. It asks for mazes through the window's actions. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define PM_TYPE_JOURNEY_VIEW (pm_journey_view_get_type())
G_DECLARE_FINAL_TYPE(PmJourneyView, pm_journey_view, PM, JOURNEY_VIEW, AdwBin)

PmJourneyView *pm_journey_view_new(PmSession *session);
