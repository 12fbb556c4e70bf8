/* Step movement: turns single key presses into the inputs that take the token one cell on, or one
 * token's width in a maze without cells. It is as fast as held keys and obeys the same walls. */
#pragma once

#include "game/game.h"

enum { PM_MOST_WAITING_STEPS = 8 };

/* All zero is at rest. */
typedef struct {
    PmVec waiting[PM_MOST_WAITING_STEPS];
    guint count;
    gboolean under_way;
    gboolean to_place; /* else only the distance in `direction` counts */
    PmVec direction, target;
    guint ticks; /* of the present step */
} PmStepper;

/* A press during a step waits its turn. */
void pm_stepper_press(PmStepper *stepper, PmVec direction);
gboolean pm_stepper_is_busy(const PmStepper *stepper);
/* The input for the game's next tick. */
PmInput pm_stepper_next(PmStepper *stepper, const PmGame *game);
