/* A class race on the projector: the maze's name and code, a countdown, and each name's best time.
 * Results that are dropped on it are checked and added. */
#pragma once

#include "app/common/dialog.h"
#include "session/session.h"

#define PM_TYPE_CLASS_BOARD (pm_class_board_get_type())
G_DECLARE_FINAL_TYPE(PmClassBoard, pm_class_board, PM, CLASS_BOARD, PmDialog)

/* Opens the window's board unless it is open, and hands in `files` (GFile), which may be NULL. */
void pm_class_board_show(GtkWidget *window, PmSession *session, const GPtrArray *files);
