/* Shows a run: feeds it the frames of the frame clock while anything moves, and steers it with the
 * mouse or a finger. */
#pragma once

#include "app/common/canvas.h"
#include "session/play/play.h"

#define PM_TYPE_PLAY_AREA (pm_play_area_get_type())
G_DECLARE_FINAL_TYPE(PmPlayArea, pm_play_area, PM, PLAY_AREA, AdwBin)

void pm_play_area_set_play(PmPlayArea *self, PmPlay *play);
PmCanvas *pm_play_area_get_canvas(PmPlayArea *self);
