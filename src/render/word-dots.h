/* A word in as few pixels as it can be read in, for a way to be led round. */
#pragma once

#include "maze/generate/mask.h"

enum { PM_LONGEST_DOTTED_WORD = 20 };

/* In any script, cut down to its ink. NULL if it has none. Characters past the limit are left out.
 */
PmMask *pm_word_dots(const char *word);
