/* Where the race is seen: one area, or one for each of two players, and the countdown over them. It
 * feeds the run the frames of the frame clock while anything moves. */
#pragma once

#include "app/common/canvas.h"
#include "session/play/play.h"

#define PM_TYPE_PLAY_FIELD (pm_play_field_get_type())
G_DECLARE_FINAL_TYPE(PmPlayField, pm_play_field, PM, PLAY_FIELD, AdwBin)

void pm_play_field_set_play(PmPlayField *self, PmPlay *play);
PmCanvas *pm_play_field_get_canvas(PmPlayField *self, guint racer);
/* Shows the maze in that theme; NULL for its own. */
void pm_play_field_set_theme(PmPlayField *self, const PmTheme *theme);
