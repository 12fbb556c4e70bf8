/* Arithmetic on cairo's 32-bit pixels, two channels at a time. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* `share` is in 0…256. */
static inline guint32 pm_pixel_mix(guint32 from, guint32 to, guint32 share)
{
    const guint32 even = 0x00ff00ff;
    guint32 low = ((from & even) * (256 - share) + (to & even) * share) >> 8;
    guint32 high = ((from >> 8) & even) * (256 - share) + ((to >> 8) & even) * share;
    return (low & even) | (high & ~even);
}

static inline guint32 pm_pixel_share(double share)
{
    return (guint32)(256 * CLAMP(share, 0, 1));
}

static inline guint32 *pm_pixel_row(cairo_surface_t *surface, int row)
{
    return (guint32 *)(cairo_image_surface_get_data(surface) +
                       (gsize)row * cairo_image_surface_get_stride(surface));
}
