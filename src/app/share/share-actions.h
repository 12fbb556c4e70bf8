/* The window's actions that share many mazes: making a pack, and exporting and importing the
 * library. */
#pragma once

#include "session/archiver.h"

#include <gtk/gtk.h>

/* The window must keep both objects until it is finalized. */
void pm_share_actions_add(GtkWidget *window, PmArchiver *archiver, PmSession *session);
