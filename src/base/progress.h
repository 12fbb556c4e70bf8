/* The link between slow work on one thread and whoever waits for it on another. Every function
 * takes NULL for "nobody is watching". */
#pragma once

#include <gio/gio.h>

typedef struct {
    int cancelled;
    int thousandths;
} PmProgress;

/* Tells how far the work is, in 0…1. Returns FALSE when it should stop. */
gboolean pm_progress_report(PmProgress *progress, double fraction);

/* Returns FALSE and sets G_IO_ERROR_CANCELLED when the work should stop. */
gboolean pm_progress_check(PmProgress *progress, GError **error);

/* Reports, and then checks. */
gboolean pm_progress_advance(PmProgress *progress, double fraction, GError **error);

void pm_progress_cancel(PmProgress *progress);
double pm_progress_get_fraction(PmProgress *progress);
