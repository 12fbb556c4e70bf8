/* Which of the arrow keys and WASD are held down. */
#pragma once

#include "geometry/shapes.h"

typedef struct {
    guint held;
    guint tapped; /* pressed since the last take, so that a tap between two frames counts */
} PmHeldKeys;

/* The direction of a steering key, or zero for any other key. */
PmVec pm_key_direction(guint keyval, guint keycode);

/* Returns whether this is a new press, and not the keyboard repeating. */
gboolean pm_held_keys_press(PmHeldKeys *keys, guint keyval, guint keycode);
void pm_held_keys_release(PmHeldKeys *keys, guint keyval, guint keycode);

/* The direction asked for: -1, 0 or 1 on each axis. */
PmVec pm_held_keys_take(PmHeldKeys *keys);
