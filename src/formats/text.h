/* Text as people really save it, made into one form that every reader can rely on. */
#pragma once

#include <glib.h>

/* Turns UTF-8 or UTF-16, with or without a byte-order mark and with LF, CRLF or CR line ends, into
 * valid UTF-8 with LF and a NUL at the end only. Free it with g_free(). `length` may be NULL.
 *
 * It takes over the caller's reference to `bytes`. If that was the only one, UTF-8 is cleaned
 * where it lies and not copied. */
char *pm_text_decode(GBytes *bytes, gsize *length, GError **error);

/* The start of the line after this one, or the end of the text. */
const char *pm_text_next_line(const char *line);
/* The number, from 1, of the line on which `place` stands. */
guint pm_text_line_at(const char *text, const char *place);

/* The first few characters, up to a line end or one of `stops`, to quote in a message. */
char *pm_text_excerpt(const char *text, const char *stops);

/* Fails with PM_ERROR_TOO_LARGE when a file of this size is past the limit. */
gboolean pm_text_check_size(guint64 bytes, GError **error);
