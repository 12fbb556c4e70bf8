/* The Play view: runs the game on the frame clock and shows it. Its actions are in the group
 * "play". */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define PM_TYPE_PLAY_VIEW (pm_play_view_get_type())
G_DECLARE_FINAL_TYPE(PmPlayView, pm_play_view, PM, PLAY_VIEW, AdwBin)

void pm_play_view_set_session(PmPlayView *self, PmSession *session);

/* Tells that this fresh maze is about to be shown: its clock then starts at once, and the time
 * counts among the random runs of its difficulty. */
void pm_play_view_expect_random(PmPlayView *self, const PmMaze *maze);
/* Goes on with a paused run. */
void pm_play_view_resume(PmPlayView *self);
/* The key of the table that the present run counts in, if that is one of random runs; or NULL. */
const char *pm_play_view_get_random_table(PmPlayView *self);
/* Tells that stored records were cleared, so the ghost may be gone. */
void pm_play_view_records_changed(PmPlayView *self);
