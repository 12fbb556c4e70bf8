#include "app/window-private.h"

void pm_window_add_generate_actions(PmWindow *self)
{
}
