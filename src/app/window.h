/* The main window. It ties the document, the sidebar and the views together. */
#pragma once

#include "store/library.h"

#include <adwaita.h>

#define PM_TYPE_WINDOW (pm_window_get_type())
G_DECLARE_FINAL_TYPE(PmWindow, pm_window, PM, WINDOW, AdwApplicationWindow)

PmWindow *pm_window_new(GtkApplication *app, PmLibrary *library);

/* Opens the maze that was shown when the app was last closed. */
void pm_window_resume(PmWindow *self);
/* Shows the view that was shown then. */
void pm_window_restore_view(PmWindow *self);
/* A maze in any format, a scene for the lab, or an exported library. */
void pm_window_open_file(PmWindow *self, GFile *file);
