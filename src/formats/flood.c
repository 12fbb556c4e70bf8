#include "formats/flood.h"

gsize pm_flood(guint8 *pixels, guint width, guint height, gsize first, guint8 to, PmVec *middle)
{
    guint8 from = pixels[first];
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(gsize));
    g_array_append_val(pending, first);
    gsize count = 0;
    PmVec sum = {0, 0};
    while (pending->len > 0) {
        gsize at = g_array_index(pending, gsize, pending->len - 1);
        g_array_set_size(pending, pending->len - 1);
        gsize y = at / width;
        while (at > y * width && pixels[at] == from && pixels[at - 1] == from)
            at--;
        for (gboolean open[2] = {FALSE, FALSE}; at < (y + 1) * width && pixels[at] == from;
             at++, count++) {
            pixels[at] = to;
            sum = pm_add(sum, pm_vec((double)(at - y * width) + 0.5, (double)y + 0.5));
            for (int below = 0; below < 2; below++) {
                gsize next = below ? at + width : at - width;
                gboolean same = (below ? y + 1 < height : y > 0) && pixels[next] == from;
                if (same && !open[below])
                    g_array_append_val(pending, next);
                open[below] = same;
            }
        }
    }
    if (middle)
        *middle = pm_scale(sum, 1.0 / (double)count);
    return count;
}
