/* The dialog in which a maze is generated. */
#pragma once

#include "app/common/dialog.h"
#include "maze/maze.h"

#define PM_TYPE_GENERATE_DIALOG (pm_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmGenerateDialog, pm_generate_dialog, PM, GENERATE_DIALOG, PmDialog)

/* Takes over the maze. */
typedef void (*PmGeneratedFunc)(void *widget, PmMaze *maze);

/* Starts with a fresh seed, at the size for that level, or with the recipe of `present` if that is
 * a generated maze of the level. */
void pm_generate_dialog_run(void *widget, const PmMaze *present, PmDifficulty level,
                            PmGeneratedFunc func);
