/* The Collision Lab: a stage, the working beside it, and the controls for teaching with them. Its
 * actions are in the group "lab". */
#pragma once

#include "lab/scene.h"

#include <adwaita.h>

#define PM_TYPE_LAB_VIEW (pm_lab_view_get_type())
G_DECLARE_FINAL_TYPE(PmLabView, pm_lab_view, PM, LAB_VIEW, AdwBin)

/* The scene that it replaces stays one Undo away. */
void pm_lab_view_show_scene(PmLabView *self, const PmScene *scene);
void pm_lab_view_set_y_up(PmLabView *self, gboolean y_up);
/* Shows the deck, or says why it can't. */
void pm_lab_view_open_deck(PmLabView *self, GFile *file);
