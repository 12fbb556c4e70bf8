/* Decodes pictures within the limits: whatever gdk-pixbuf has a loader for, and SVG. */
#pragma once

#include "base/progress.h"
#include "maze/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Whether the bytes start like a picture of pixels, even one that can't be decoded here. */
gboolean pm_picture_sniff(GBytes *bytes);
/* Whether they are a PNG, JPEG, BMP or GIF, which every copy of the program can decode. */
gboolean pm_picture_is_portable(GBytes *bytes);

/* Fails, naming the limit. */
gboolean pm_picture_check_size(guint64 width, guint64 height, GError **error);

/* Upright, as the camera was held; an SVG is drawn large. Refuses a picture that is too large
 * before decoding it, and one that is cut short. */
GdkPixbuf *pm_picture_decode(GBytes *bytes, PmProgress *progress, GError **error);

/* The same, for a picture that a maze keeps; an SVG has its own size. Pixels of the colour `key`
 * (0xRRGGBB; -1 for none) become transparent. `budget` is how many bytes of pixels may still be
 * made, and is lowered. */
PmImage *pm_picture_to_image(GBytes *bytes, gint32 key, gsize *budget, GError **error);
/* The same, of pixels that have an alpha channel. */
PmImage *pm_picture_keep(GdkPixbuf *picture, gsize *budget, GError **error);
