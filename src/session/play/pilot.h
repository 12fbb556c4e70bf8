/* One player's controls: turns what keys, a stick, a mouse or a finger ask for into the game's
 * input, one tick at a time. It knows no toolkit, so a key is any number that tells it from the
 * others. */
#pragma once

#include "game/stepper.h"
#include "session/play/errand.h"

enum { PM_MOST_HELD_KEYS = 8 };

/* All zero is at rest. */
typedef struct {
    gboolean stepping; /* a press makes one step, and holding does nothing */
    /* Left and right turn, and up and down walk. This goes before `stepping`. */
    gboolean first_person;
    double heading, previous_heading; /* in first person: radians, now and a tick ago */
    PmErrand errand;

    /* Private. */
    PmVec stick;
    guint turned; /* ticks for which it has been turning */
    struct {
        guint key;
        PmVec direction;
        gboolean down; /* else let go, but kept so that a tap between two ticks counts */
        gboolean read;
    } keys[PM_MOST_HELD_KEYS];
    guint key_count;
    PmStepper stepper;
    gboolean pointing;
    PmVec place;
    gboolean action_due, acted;
} PmPilot;

/* A key that is already down is the keyboard repeating, and does nothing. */
void pm_pilot_press(PmPilot *pilot, guint key, PmVec direction);
void pm_pilot_release(PmPilot *pilot, guint key);

/* Zero is a stick at rest, and 1 is all the way over. */
void pm_pilot_lean(PmPilot *pilot, PmVec stick);

/* Sets the heading: the way that the token faces, or before the start the most open one. */
void pm_pilot_look_round(PmPilot *pilot, const PmGame *game);

/* Heads for a place until told otherwise. `scale` is the view's, in pixels a unit. */
void pm_pilot_point(PmPilot *pilot, PmVec place, double scale);
void pm_pilot_stop_pointing(PmPilot *pilot);

/* `scale` is as above. It is given up as soon as anything else steers. */
void pm_pilot_send(PmPilot *pilot, PmErrand errand, double scale);

/* Presses the action button once. */
void pm_pilot_act(PmPilot *pilot);

/* Forgets all that is held or waiting: no release arrives once the focus has gone. */
void pm_pilot_let_go(PmPilot *pilot);
/* For a new run: forgets what was meant for the old one, but not the keys that are down. */
void pm_pilot_reset(PmPilot *pilot);

/* Whether the next tick would get any input. */
gboolean pm_pilot_is_busy(const PmPilot *pilot);
PmInput pm_pilot_read(PmPilot *pilot, const PmGame *game);
