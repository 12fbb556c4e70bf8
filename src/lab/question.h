/* A scene as a problem in words. */
#pragma once

#include "lab/lesson.h"

/* Translated. It gives every number that the working needs. */
char *pm_scene_question(const PmScene *scene);
