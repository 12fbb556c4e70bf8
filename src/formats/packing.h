/* Layers of 32-bit cells as compressed base64 text, as Tiled and .maze files hold them. */
#pragma once

#include <glib.h>

/* Takes `bytes` off a budget that started at the limit for a file. Fails, naming it, if too few
 * are left. */
gboolean pm_budget_take(gsize *budget, gsize bytes, GError **error);

/* Refuses anything but base64 and white space. */
GBytes *pm_base64_decode(const char *text, GError **error);

/* `compression` is "zlib", "gzip", "zstd" or empty. Fails unless there are exactly `count` cells,
 * and never unpacks more than that. */
gboolean pm_cells_unpack(const char *text, const char *compression, guint32 *cells, gsize count,
                         GError **error);
/* With zlib. */
char *pm_cells_pack(const guint32 *cells, gsize count);

gboolean pm_cells_check_count(gsize found, gsize count, GError **error);
