/* What goes into and comes out of the lab: scenes in files, and the working on paper and on the
 * clipboard. */
#pragma once

#include "session/lab-model.h"

#include <gtk/gtk.h>

typedef struct {
    GtkWidget *view; /* over which dialogs open, and which owns this struct and the model */
    PmLabModel *model;
} PmLabFiles;

void pm_lab_files_add_actions(PmLabFiles *self, GActionMap *actions);
/* Warns if a scene's file, which has loaded, may be cut short. */
void pm_lab_files_tell_doubt(void *widget, GFile *file);
