/* The strip under the maze: what to do, what is said, what a thing is, and what the player holds.
 * It lies beside the maze and not over it, so it can hide nothing. */
#pragma once

#include "session/play/play.h"

#include <adwaita.h>

#define PM_TYPE_STORY_BAR (pm_story_bar_get_type())
G_DECLARE_FINAL_TYPE(PmStoryBar, pm_story_bar, PM, STORY_BAR, AdwBin)

/* Follows a racer's run from now on, and tells a screen reader what is new. */
void pm_story_bar_set_play(PmStoryBar *self, PmPlay *play, guint racer);
