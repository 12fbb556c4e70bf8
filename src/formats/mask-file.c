#include "formats/mask-file.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* A picture with less contrast than this is of one colour, give or take some noise. */
enum { LEAST_CONTRAST = 24, MID_GREY = 128 };

static void check_size(GdkPixbufLoader *loader, int width, int height, gboolean *too_large)
{
    *too_large = width > PM_MAX_BLOCKS_A_SIDE || height > PM_MAX_BLOCKS_A_SIDE;
    if (*too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* stops the decoding */
}

/* The loader takes a PNG that is cut short for a whole one, and leaves the missing rows blank. */
static gboolean is_cut_short(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= 4 && memcmp(data, "\x89PNG", 4) == 0 && !memmem(data, size, "\0\0\0\0IEND", 8);
}

static GdkPixbuf *decode(GBytes *bytes, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    gboolean too_large = FALSE;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), &too_large);
    gboolean written =
        g_bytes_get_size(bytes) > 0 && gdk_pixbuf_loader_write_bytes(loader, bytes, NULL);
    gboolean closed = gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *pixbuf = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (too_large)
        pm_fail(error, PM_ERROR_TOO_LARGE, _("The picture is past the limit of %d×%d pixels"),
                PM_MAX_BLOCKS_A_SIDE, PM_MAX_BLOCKS_A_SIDE);
    else if (!pixbuf || is_cut_short(bytes))
        pm_fail(error, PM_ERROR_INVALID, _("The file is not a picture, or it is damaged"));
    else
        return gdk_pixbuf_apply_embedded_orientation(pixbuf);
    return NULL;
}

static guint8 lightness(const guint8 *pixel, gboolean has_alpha)
{
    int grey = (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) / 256;
    return has_alpha ? 255 - (255 - grey) * pixel[3] / 255 : grey;
}

static PmMask *find_dark(const GdkPixbuf *pixbuf, GError **error)
{
    g_autoptr(PmMask) mask =
        pm_mask_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    gsize channels = gdk_pixbuf_get_n_channels(pixbuf), count = 0;
    gboolean has_alpha = gdk_pixbuf_get_has_alpha(pixbuf);
    int darkest = 255, lightest = 0;
    for (gsize y = 0; y < mask->height; y++) {
        const guint8 *row = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (gsize x = 0; x < mask->width; x++) {
            guint8 grey = lightness(row + x * channels, has_alpha);
            darkest = MIN(darkest, grey);
            lightest = MAX(lightest, grey);
            mask->dark[count++] = grey;
        }
    }
    int threshold = lightest - darkest < LEAST_CONTRAST ? MID_GREY : (darkest + lightest) / 2;
    if (darkest >= threshold) {
        pm_fail(error, PM_ERROR_INVALID, _("The picture has no dark part for the maze to fill"));
        return NULL;
    }
    for (gsize i = 0; i < count; i++)
        mask->dark[i] = mask->dark[i] < threshold;
    return g_steal_pointer(&mask);
}

PmMask *pm_mask_file_load(GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return NULL;
    g_autoptr(GdkPixbuf) pixbuf = decode(bytes, error);
    PmMask *mask = pixbuf ? find_dark(pixbuf, error) : NULL;
    if (!mask)
        pm_file_prefix_error(error, file);
    return mask;
}
