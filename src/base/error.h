/* The project's error domain. A message says what a teacher can act on: which file, which line,
 * what was expected. */
#pragma once

#include <glib.h>

#define PM_ERROR (pm_error_quark())

typedef enum {
    PM_ERROR_INVALID,   /* damaged, malformed or out of range */
    PM_ERROR_TOO_NEW,   /* written by a later version of the program */
    PM_ERROR_TOO_LARGE, /* past a limit in base/limits.h */
    PM_ERROR_CONFLICT,  /* the file was changed by someone else since it was read */
} PmError;

GQuark pm_error_quark(void);

/* Sets `error` and returns FALSE, so that a check can end in `return pm_fail(...)`. */
gboolean pm_fail(GError **error, PmError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
