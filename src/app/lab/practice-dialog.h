/* The dialog that prints or saves a sheet of practice problems. */
#pragma once

#include "lab/lesson.h"

/* It opens on `lesson`, or on a mix of all if that is NULL or has no problems. */
void pm_practice_dialog_run(void *widget, const PmScene *shown, gboolean y_up);
