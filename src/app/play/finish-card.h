/* The card that greets a player at the goal. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_FINISH_CARD (pm_finish_card_get_type())
G_DECLARE_FINAL_TYPE(PmFinishCard, pm_finish_card, PM, FINISH_CARD, AdwBin)

void pm_finish_card_show(PmFinishCard *self, const char *maze_name);
