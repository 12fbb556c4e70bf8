/* A maze on the map: a button with its picture, number, name, stars and best time. The pentagon
 * stands on the one to go on with. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

#define PM_TYPE_MAZE_STOP (pm_maze_stop_get_type())
G_DECLARE_FINAL_TYPE(PmMazeStop, pm_maze_stop, PM, MAZE_STOP, GtkButton)

/* `number` is from 1. `entry` may be NULL until the library has been read. */
void pm_maze_stop_show(PmMazeStop *self, PmSession *session, const PmEntry *entry, guint number,
                       gboolean is_next);
