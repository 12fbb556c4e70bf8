/* Which part of the plane a stage's widget shows: it follows the scene, and is zoomed and panned by
 * wheel, touchpad, pinch and keys. */
#pragma once

#include "render/lab/stage.h"
#include "session/lab-model.h"

#include <gtk/gtk.h>

typedef struct PmStageCamera PmStageCamera;

/* Both are borrowed. Free it when the widget is finalized. */
PmStageCamera *pm_stage_camera_new(GtkWidget *stage, PmLabModel *model);
void pm_stage_camera_free(PmStageCamera *camera);

PmStageView pm_stage_camera_view(const PmStageCamera *camera);

void pm_stage_camera_fit(PmStageCamera *camera);
/* For a scene that was changed other than by hand. Fits it only if it no longer shows well. */
void pm_stage_camera_follow(PmStageCamera *camera, const PmScene *before);
void pm_stage_camera_zoom(PmStageCamera *camera, int notches);
/* Moves the picture by so many pixels. */
void pm_stage_camera_pan(PmStageCamera *camera, PmVec pixels);
/* Z and Shift+Z zoom, F fits, and Ctrl with an arrow pans. FALSE for any other key. */
gboolean pm_stage_camera_take_key(PmStageCamera *camera, guint key, GdkModifierType state);
