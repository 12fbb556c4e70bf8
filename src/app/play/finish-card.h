/* The card that greets a player at the goal. It shows while its property "result" holds a PmResult.
 * Its name field edits the "player-name" setting and the name on that result's record. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_FINISH_CARD (pm_finish_card_get_type())
G_DECLARE_FINAL_TYPE(PmFinishCard, pm_finish_card, PM, FINISH_CARD, AdwBin)
