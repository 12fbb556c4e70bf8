/* What a picture's file says about it, read without a decoder. */
#pragma once

#include <glib.h>

/* In pixels; 0 × 0 when it isn't known. */
typedef struct {
    guint64 width, height;
} PmPictureSize;

/* `type` is the MIME type. Knows PNG, JPEG, GIF, BMP, TIFF, WebP, HEIF, AVIF, PNM, TGA and QOI. */
PmPictureSize pm_picture_header_size(const char *type, GBytes *bytes);

/* FALSE when the file's own framing shows that its end is missing. */
gboolean pm_picture_header_is_whole(const char *type, GBytes *bytes);

/* A PNG without the chunks by which a decoder may convert its colours; any other file as it is. */
GBytes *pm_picture_header_drop_profile(GBytes *bytes);
