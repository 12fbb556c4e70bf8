/* Exports, prints and copies the present maze. */
#include "app/window-private.h"

void pm_window_add_export_actions(PmWindow *self)
{
}
