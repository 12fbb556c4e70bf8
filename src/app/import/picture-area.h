/* Shows a PmPictureModel, and moves its handles by mouse, touch and keys. Tab goes through the
 * handles before it leaves.
 *
 * Signals:
 *   keys-changed   pm_picture_area_describe_keys() has something else to say */
#pragma once

#include "session/picture-model.h"

#include <adwaita.h>

#define PM_TYPE_PICTURE_AREA (pm_picture_area_get_type())
G_DECLARE_FINAL_TYPE(PmPictureArea, pm_picture_area, PM, PICTURE_AREA, AdwBin)

/* Once, before it is shown. */
void pm_picture_area_set_model(PmPictureArea *self, PmPictureModel *model);
/* Takes the keyboard, for that handle. */
void pm_picture_area_focus(PmPictureArea *self, PmPictureHandle handle);
/* What the keys would move; NULL unless they are in use here. */
char *pm_picture_area_describe_keys(PmPictureArea *self);
