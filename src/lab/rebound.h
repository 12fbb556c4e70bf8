/* What the workings of bounces share. */
#pragma once

#include "geometry/bounce.h"
#include "lab/lesson.h"

extern const PmParameter pm_restitution_parameter;

/* The steps from a move m and a normal n, which earlier steps have given, to the velocity v. Their
 * marks start at `place`. */
void pm_steps_of_rebound(PmWorking *w, PmVec place, PmVec move, PmVec normal, double restitution);
