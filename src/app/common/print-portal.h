/* When the desktop's print portal fails to show its dialog, an asynchronous GtkPrintOperation never
 * emits "done", and can't be asked whether it failed. So the portal's answer is read off the bus.
 */
#pragma once

#include <gtk/gtk.h>

typedef void (*PmPrintFailed)(GtkPrintOperation *operation, const GError *error);

/* Call just before running the operation. `failed` is called at most once, on the main thread. */
void pm_print_portal_watch(GtkPrintOperation *operation, PmPrintFailed failed);
