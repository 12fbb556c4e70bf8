#include "base/error.h"

G_DEFINE_QUARK(pm - error - quark, pm_error)

gboolean pm_fail(GError **error, PmError code, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    /* What a message quotes, from a file or a library, may be cut in the middle of a character. */
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_set_error_literal(error, PM_ERROR, (int)code, valid);
    return FALSE;
}
