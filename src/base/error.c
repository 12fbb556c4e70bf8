#include "base/error.h"

G_DEFINE_QUARK(pm - error - quark, pm_error)

gboolean pm_fail(GError **error, PmError code, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(PM_ERROR, (int)code, format, args));
    va_end(args);
    return FALSE;
}
