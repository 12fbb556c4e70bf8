/* What is said and rolled in a maze with things, over the bottom of the canvas. */
#pragma once

#include "session/play/play.h"

#include <adwaita.h>

#define PM_TYPE_STORY_BAR (pm_story_bar_get_type())
G_DECLARE_FINAL_TYPE(PmStoryBar, pm_story_bar, PM, STORY_BAR, AdwBin)

/* Follows the run from now on, and tells a screen reader what is new. */
void pm_story_bar_set_play(PmStoryBar *self, PmPlay *play);
