#include "base/progress.h"

#include <glib/gi18n.h>

gboolean pm_progress_report(PmProgress *progress, double fraction)
{
    if (progress)
        g_atomic_int_set(&progress->thousandths, (int)(CLAMP(fraction, 0, 1) * 1000));
    return pm_progress_check(progress, NULL);
}

gboolean pm_progress_check(PmProgress *progress, GError **error)
{
    if (!progress || !g_atomic_int_get(&progress->cancelled))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Cancelled"));
    return FALSE;
}

gboolean pm_progress_advance(PmProgress *progress, double fraction, GError **error)
{
    return pm_progress_report(progress, fraction) || pm_progress_check(progress, error);
}

void pm_progress_cancel(PmProgress *progress)
{
    if (progress)
        g_atomic_int_set(&progress->cancelled, TRUE);
}

double pm_progress_get_fraction(PmProgress *progress)
{
    return progress ? g_atomic_int_get(&progress->thousandths) / 1000.0 : 0;
}
