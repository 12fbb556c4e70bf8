/* What is said and rolled in a maze with actors, over the bottom of the canvas. */
#pragma once

#include "game/game.h"

#include <adwaita.h>

#define PM_TYPE_STORY_BAR (pm_story_bar_get_type())
G_DECLARE_FINAL_TYPE(PmStoryBar, pm_story_bar, PM, STORY_BAR, AdwBin)

/* Shows the game as it is now, and tells a screen reader what is new. NULL hides the bar. */
void pm_story_bar_update(PmStoryBar *self, const PmGame *game);
