#include "app/window-private.h"

void pm_window_add_race_actions(PmWindow *self)
{
}
