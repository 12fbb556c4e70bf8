/* The lab's stage, on which shapes are moved, resized and turned by mouse, touch or keyboard. */
#pragma once

#include "session/lab-model.h"

#include <adwaita.h>

#define PM_TYPE_STAGE_AREA (pm_stage_area_get_type())
G_DECLARE_FINAL_TYPE(PmStageArea, pm_stage_area, PM, STAGE_AREA, GtkDrawingArea)

/* Call it once. */
void pm_stage_area_set_model(PmStageArea *self, PmLabModel *model);
/* In by so many notches, or out. With 0 it fits the scene. */
void pm_stage_area_zoom(PmStageArea *self, int notches);
