/* Decodes pictures with gdk-pixbuf, within the limits. */
#pragma once

#include "base/progress.h"
#include "maze/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Whether the bytes start like a PNG, JPEG, BMP or GIF. */
gboolean pm_picture_sniff(GBytes *bytes);

/* Refuses a picture that is too large before decoding it, and one that is cut short. */
GdkPixbuf *pm_picture_decode(GBytes *bytes, PmProgress *progress, GError **error);

/* The same, for a picture that a maze keeps. Pixels of the colour `key` (0xRRGGBB; -1 for none)
 * become transparent. `budget` is how many bytes of pixels may still be made, and is lowered. */
PmImage *pm_picture_to_image(GBytes *bytes, gint32 key, gsize *budget, GError **error);
