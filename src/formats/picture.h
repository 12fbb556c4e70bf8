/* Decodes pictures with gdk-pixbuf, within the limits. */
#pragma once

#include "base/progress.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Whether the bytes start like a PNG, JPEG, BMP or GIF. */
gboolean pm_picture_sniff(GBytes *bytes);

/* Refuses a picture that is too large before decoding it, and one that is cut short. */
GdkPixbuf *pm_picture_decode(GBytes *bytes, PmProgress *progress, GError **error);
