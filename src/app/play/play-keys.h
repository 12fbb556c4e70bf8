/* Steers a run from the keyboard. While Play is shown, the window's steering keys go to the run
 * wherever the focus is, and the run is paused when another window or a dialog takes the focus.
 * Of two players, the first has the four letters and Space, and the second the arrow keys and
 * Enter. */
#pragma once

#include "app/play/play-field.h"

typedef struct PmPlayKeys PmPlayKeys;

/* Takes the keys of the window that `field` is in, until it is freed. Steering moves the focus
 * into `field`. Both are borrowed. */
PmPlayKeys *pm_play_keys_new(PmPlay *play, PmPlayField *field);
void pm_play_keys_free(PmPlayKeys *self);

/* Whether the window has the focus, and no dialog within it does. */
gboolean pm_is_in_front(GtkWindow *window);
