/* The thumbnail of one of the library's mazes, made in the background. It is as large as its
 * width-request and height-request. */
#pragma once

#include "store/library.h"

#include <gtk/gtk.h>

#define PM_TYPE_MAZE_PICTURE (pm_maze_picture_get_type())
G_DECLARE_FINAL_TYPE(PmMazePicture, pm_maze_picture, PM, MAZE_PICTURE, GtkWidget)

/* Copies the entry, which may be NULL. The same version again costs nothing. */
void pm_maze_picture_set_entry(PmMazePicture *self, PmLibrary *library, const PmEntry *entry);
