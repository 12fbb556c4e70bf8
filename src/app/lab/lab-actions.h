/* The lab's controls for teaching, as actions on its model: steps, Predict, mistakes and undo. */
#pragma once

#include "session/lab-model.h"

#include <gio/gio.h>

/* The actions follow the model, which must outlive them. */
GSimpleActionGroup *pm_lab_actions_new(PmLabModel *model);
