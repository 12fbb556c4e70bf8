/* Shows one racer's run, and steers it with the mouse or a finger: holding heads for the pointer, a
 * click walks to a place in sight, and a click on a thing uses it. */
#pragma once

#include "app/common/canvas.h"
#include "session/play/play.h"

#define PM_TYPE_PLAY_AREA (pm_play_area_get_type())
G_DECLARE_FINAL_TYPE(PmPlayArea, pm_play_area, PM, PLAY_AREA, AdwBin)

void pm_play_area_set_play(PmPlayArea *self, PmPlay *play, guint racer);
PmCanvas *pm_play_area_get_canvas(PmPlayArea *self);
/* NULL for the maze's own. */
void pm_play_area_set_theme(PmPlayArea *self, const PmTheme *theme);

/* Before a frame's ticks: the view may have moved under a pointer that is held still. */
void pm_play_area_aim(PmPlayArea *self);
/* After them. Returns whether it wants another frame, even if nobody is `moving`. */
gboolean pm_play_area_advance(PmPlayArea *self, double seconds, gboolean moving);
