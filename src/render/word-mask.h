/* Words as the shape of a maze. They are set in the computer's bold type, in any script, so another
 * computer may give another maze. May be called from any thread. */
#pragma once

#include "maze/generate/mask.h"

enum { PM_MAX_MASK_LETTERS = 60 };

/* The words themselves, on as many lines as suit them; or, with a built-in `shape`, that shape with
 * the words cut out of it. Refuses too many letters, none that show, and any that no font has. */
PmMask *pm_word_mask_new(const char *words, guint shape, GError **error);
