/* The stickers that come with the program. May be called from any thread. */
#pragma once

#include "maze/image.h"

guint pm_sticker_count(void);
const char *pm_sticker_id(guint number);
/* Translated. */
const char *pm_sticker_label(guint number);
/* Whatever the letter case. NULL for an unknown id, which may be a later release's. Never freed. */
PmImage *pm_sticker_image(const char *id);
/* Its height as it is first put down, in token radii. */
double pm_sticker_height(const char *id);
