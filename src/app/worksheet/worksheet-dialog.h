/* The dialog that prints or saves a set of mazes for a class. */
#pragma once

void pm_worksheet_dialog_run(void *widget);
