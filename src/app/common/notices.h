/* Shows what a session has to say: news as toasts, warnings as dialogs, and a bar for as long as
 * edits can't be kept safe. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define PM_TYPE_NOTICES (pm_notices_get_type())
G_DECLARE_FINAL_TYPE(PmNotices, pm_notices, PM, NOTICES, AdwBin)

void pm_notices_follow(PmNotices *self, PmSession *session);
