/* Fetches what is on the clipboard or is being dropped: files, or the bytes of a text or a
 * picture. Pictures stay encoded, so that their size can be checked before they are decoded. */
#pragma once

#include <gtk/gtk.h>

/* Gets files (GFile), bytes or an error, all borrowed; or none of them, if nothing usable was
 * there. It isn't called once the widget is gone. */
typedef void (*PmTransferFunc)(void *widget, const GPtrArray *files, GBytes *bytes,
                               const GError *error);

void pm_transfer_paste(void *widget, PmTransferFunc func);
void pm_transfer_accept_drops(void *widget, PmTransferFunc func);
