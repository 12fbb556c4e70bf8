/* The Play view: runs the game on the frame clock and shows it. Its actions are in the group
 * "play". */
#pragma once

#include "app/common/canvas.h"
#include "app/document.h"

#include <adwaita.h>

#define PM_TYPE_PLAY_VIEW (pm_play_view_get_type())
G_DECLARE_FINAL_TYPE(PmPlayView, pm_play_view, PM, PLAY_VIEW, AdwBin)

void pm_play_view_set_document(PmPlayView *self, PmDocument *document);
PmCanvas *pm_play_view_get_canvas(PmPlayView *self);
