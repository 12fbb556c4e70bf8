/* What a gamepad's stick and buttons mean in each state of play. It knows no device. */
#pragma once

#include "session/play/play.h"

/* The four on the right are named by where they lie, since their letters differ from make to make.
 */
typedef enum {
    PM_BUTTON_UP,
    PM_BUTTON_DOWN,
    PM_BUTTON_LEFT,
    PM_BUTTON_RIGHT,
    PM_BUTTON_SOUTH,
    PM_BUTTON_EAST,
    PM_BUTTON_WEST,
    PM_BUTTON_NORTH,
    PM_BUTTON_START,
    PM_BUTTON_SELECT,
} PmButton;

/* Gamepads are numbered from 0, and with two players take turns at being the first and the second.
 * Returns the name of an action of the Play view that is to be activated, or NULL. */
const char *pm_gamepad_press(PmPlay *play, guint pad, PmButton button);
void pm_gamepad_release(PmPlay *play, guint pad, PmButton button);
/* `stick` is in -1…1 on each axis. */
void pm_gamepad_lean(PmPlay *play, guint pad, PmVec stick);
