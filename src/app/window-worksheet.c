/* Offers worksheets. */
#include "app/window-private.h"

void pm_window_add_worksheet_actions(PmWindow *self)
{
}
