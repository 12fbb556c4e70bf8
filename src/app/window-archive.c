/* Exports and imports the whole library. */
#include "app/window-private.h"

void pm_window_add_archive_actions(PmWindow *self)
{
}

gboolean pm_window_offer_archive(PmWindow *self, GFile *file)
{
    return FALSE;
}
