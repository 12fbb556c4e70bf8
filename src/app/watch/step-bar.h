/* The controls of anything that is watched step by step: back, play, forward, a slider and the
 * speed. Emits "moved" when the position has changed. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_STEP_BAR (pm_step_bar_get_type())
G_DECLARE_FINAL_TYPE(PmStepBar, pm_step_bar, PM, STEP_BAR, GtkBox)

/* Positions run from 0 to `length`. One that was at the end stays there. */
void pm_step_bar_set_length(PmStepBar *self, guint length);
guint pm_step_bar_get_position(PmStepBar *self);
void pm_step_bar_set_position(PmStepBar *self, guint position);

/* Playing stops at the end, and begins again from there. */
void pm_step_bar_set_playing(PmStepBar *self, gboolean playing);
/* Sets a speed at which the whole length can be watched in comfort. */
void pm_step_bar_suit_speed(PmStepBar *self);
/* On the button that plays and pauses. */
void pm_step_bar_focus(PmStepBar *self);
