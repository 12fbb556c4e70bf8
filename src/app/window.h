/* The main window. It shows a session in the sidebar and the views, and offers its actions. */
#pragma once

#include "session/opener.h"

#include <adwaita.h>

#define PM_TYPE_WINDOW (pm_window_get_type())
G_DECLARE_FINAL_TYPE(PmWindow, pm_window, PM, WINDOW, AdwApplicationWindow)

/* It has no maze until its opener is asked for one. */
PmWindow *pm_window_new(GtkApplication *app, PmLibrary *library);
PmOpener *pm_window_get_opener(PmWindow *self);

/* Races a random maze in a window that has just been presented, and may not have the focus yet. */
void pm_window_race_on_arrival(PmWindow *self);

/* Shows the view that was shown when the app was last closed, and greets a player who is back. */
void pm_window_restore_view(PmWindow *self);
