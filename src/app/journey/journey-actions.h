/* The window's actions for the journey and for packs that were opened, and their endings. */
#pragma once

#include "session/librarian.h"

#include <gtk/gtk.h>

/* The window must keep both objects until it is finalized. */
void pm_journey_actions_add(GtkWidget *window, PmOpener *opener, PmLibrarian *librarian);
