/* Lets the user pick a sprite sheet, which is read and looked over off the main thread. */
#pragma once

#include "maze/sprite.h"

/* The sprite is named after the file and cut as guessed, by `layout`. Keep it with a reference. */
typedef void (*PmSheetFunc)(void *widget, PmSprite *sprite, guint layout);

/* `func` is called only if that works; a failure is reported to the user. */
void pm_sheet_choose(void *widget, PmSheetFunc func);
