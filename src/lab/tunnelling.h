/* Tunnelling, frame by frame: a game that tests a moving circle only where each frame finds it. */
#pragma once

#include "lab/lesson.h"

/* The move takes one second, and so this many frames. */
extern const PmParameter pm_frame_rate_parameter;
extern const PmLessonMotion pm_tunnelling_motion;

/* The first frame in which such a game sees the shapes meet, or -1. Frame 0 is the start. */
int pm_tunnelling_first_hit(const PmScene *scene);
