/* A picture that belongs to a maze. It never changes, and is reference counted. */
#pragma once

#include <glib.h>

typedef struct {
    GBytes *encoded; /* the file, as it is stored in a maze */
    int width, height;
    guint32 *pixels; /* rows of premultiplied 0xAARRGGBB, as cairo has them */
} PmImage;

/* Takes over the bytes and the pixels. formats/picture.h makes one from a file. */
PmImage *pm_image_new(GBytes *encoded, int width, int height, guint32 *pixels);
PmImage *pm_image_ref(PmImage *image);
void pm_image_unref(PmImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmImage, pm_image_unref)
