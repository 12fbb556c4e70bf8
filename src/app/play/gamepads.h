/* Listens to every gamepad through libmanette, also those that are plugged in later. They steer
 * only while the view is shown and its window is in front. */
#pragma once

#include "session/play/play.h"

#include <gtk/gtk.h>

typedef struct PmGamepads PmGamepads;

/* Both are borrowed. Buttons activate the actions of `view`. */
PmGamepads *pm_gamepads_new(PmPlay *play, GtkWidget *view);
void pm_gamepads_free(PmGamepads *self);
