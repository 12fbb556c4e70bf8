/* Reading and writing whole files, safely. Errors name the file and the cause.
 *
 * A stamp is a text that changes whenever a file does. It lets a save notice that someone else
 * wrote the file since it was read. */
#pragma once

#include <gio/gio.h>

/* Refuses a file past the size limit before reading it. `stamp` may be NULL. */
GBytes *pm_file_read(GFile *file, char **stamp, GError **error);

/* Atomic and durable; keeps the file's mode and follows a symbolic link. A failure leaves an
 * existing file as it was. Fails with PM_ERROR_CONFLICT when a file is there whose stamp isn't
 * `*stamp`; else updates `*stamp`. With `stamp` NULL it replaces anything. */
gboolean pm_file_write(GFile *file, GBytes *bytes, char **stamp, GError **error);

/* The file's name without its folder, as valid UTF-8. */
char *pm_file_display_name(GFile *file);
/* Puts that name before the message. */
void pm_file_prefix_error(GError **error, GFile *file);
/* Like pm_fail() with PM_ERROR_INVALID, and names the file. */
gboolean pm_file_refuse(GFile *file, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A user's name made safe to offer as a file name, with the extension (".maze") added. */
char *pm_file_name_for(const char *name, const char *extension);

/* The display name without its last extension. */
char *pm_file_display_stem(GFile *file);

/* Sets `error` from an errno value and returns FALSE. */
gboolean pm_file_fail(GError **error, int code);

/* A stamp is this checksum of the content, so it outlasts a backup, a sync or a move. */
#define PM_STAMP_CHECKSUM G_CHECKSUM_MD5
