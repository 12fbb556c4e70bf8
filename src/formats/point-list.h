/* Lists like `1+2;3+4;`: items parted by semicolons, each some coordinates joined by plus signs.
 * An item is a PmVec, a PmSegment or any other struct of nothing but doubles. */
#pragma once

#include "base/progress.h"

/* Appends to `list`, whose element size tells how many coordinates make an item, up to a length of
 * `most`. A failure leaves the list as it was. */
gboolean pm_point_list_parse(const char *text, GArray *list, guint most, PmProgress *progress,
                             GError **error);

/* The same for a text that may stop within its last item, which is then left out. */
gboolean pm_point_list_parse_cut(const char *text, GArray *list, guint most, PmProgress *progress,
                                 GError **error);

void pm_point_list_append(GString *text, const void *items, guint count, gsize item_size);

/* Whether the list, once written, would be read back. */
gboolean pm_point_list_check(const GArray *list, guint most, GError **error);
