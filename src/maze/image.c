#include "maze/image.h"

PmImage *pm_image_new(GBytes *encoded, int width, int height, guint32 *pixels)
{
    PmImage *image = g_atomic_rc_box_new(PmImage);
    *image = (PmImage){encoded, width, height};
    image->pixels = pixels;
    return image;
}

PmImage *pm_image_ref(PmImage *image)
{
    return g_atomic_rc_box_acquire(image);
}

static void image_clear(void *data)
{
    PmImage *image = data;
    g_bytes_unref(image->encoded);
    g_free(image->pixels);
}

void pm_image_unref(PmImage *image)
{
    g_atomic_rc_box_release_full(image, image_clear);
}
