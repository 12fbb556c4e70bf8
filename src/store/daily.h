/* The maze of the day. It follows from the date alone, so everyone has the same one. Its id, such
 * as daily-2026-12-29, opens like any other of the library's, also on later days. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

/* For today, by the local clock. */
char *pm_daily_id(void);
gboolean pm_id_is_daily(const char *id);
PmMaze *pm_daily_load(const char *id, PmProgress *progress, GError **error);
