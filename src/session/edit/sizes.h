/* A maze's sizes, as the editor changes them. */
#pragma once

#include "session/document.h"

typedef enum { PM_SIZE_WIDTH, PM_SIZE_HEIGHT, PM_SIZE_TOKEN_RADIUS, PM_SIZE_WALL_WIDTH } PmSize;

/* One step of undo. A smaller maze takes its start, goals and things along. */
void pm_sizes_set(PmDocument *document, PmSize which, double value);
