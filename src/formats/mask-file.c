#include "formats/mask-file.h"

#include "base/error.h"
#include "formats/file.h"
#include "formats/picture.h"
#include "formats/scan.h"

#include <glib/gi18n.h>

static PmMask *find_dark(GdkPixbuf *picture, GError **error)
{
    g_autoptr(PmScan) scan = pm_scan_new(picture);
    g_autoptr(PmMask) mask = pm_mask_new(scan->width, scan->height);
    gboolean any = FALSE;
    for (gsize i = 0; i < (gsize)scan->width * scan->height; i++)
        any |= mask->dark[i] = scan->light[i] < scan->threshold;
    if (any)
        return g_steal_pointer(&mask);
    pm_fail(error, PM_ERROR_INVALID, _("The picture has no dark part for the maze to fill"));
    return NULL;
}

PmMask *pm_mask_file_load(GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return NULL;
    g_autoptr(GdkPixbuf) pixbuf = pm_picture_decode(bytes, NULL, error);
    PmMask *mask = pixbuf ? find_dark(pixbuf, error) : NULL;
    if (!mask)
        pm_file_prefix_error(error, file);
    return mask;
}
