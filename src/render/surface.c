#include "render/surface.h"

cairo_surface_t *pm_image_surface(PmImage *image, int x, int y, int width, int height)
{
    static const cairo_user_data_key_t key;
    guint32 *first = image->pixels + (gsize)y * (gsize)image->width + x;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)first, CAIRO_FORMAT_ARGB32, width, height, image->width * (int)sizeof *first);
    if (cairo_surface_set_user_data(surface, &key, image, (cairo_destroy_func_t)pm_image_unref) ==
        CAIRO_STATUS_SUCCESS)
        pm_image_ref(image);
    return surface;
}
