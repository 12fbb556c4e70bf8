/* Steers a run from the keyboard. While Play is shown, the window's steering keys go to the run
 * wherever the focus is, and the run is paused when another window or a dialog takes the focus. */
#pragma once

#include "session/play/play.h"

#include <gtk/gtk.h>

typedef struct PmPlayKeys PmPlayKeys;

/* Takes the keys of the window that `field` is in, until it is freed. Steering gives `field` the
 * focus. Both are borrowed. */
PmPlayKeys *pm_play_keys_new(PmPlay *play, GtkWidget *field);
void pm_play_keys_free(PmPlayKeys *self);
