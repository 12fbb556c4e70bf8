/* Keeps a damaged file of times or stars from standing in the way of new ones. */
#pragma once

#include <gio/gio.h>

/* Parses the bytes as a file of its kind, only to say whether it can. */
typedef gboolean (*PmFileCheck)(GBytes *bytes, GError **error);

/* If the file is cut short or damaged, keeps a copy beside it and leaves in its place the groups
 * that are whole. Then it returns a text that says so, and else NULL. A file that is too new or
 * can't be copied stays as it is. Takes the lock of `folder`, the data folder. */
char *pm_file_mend(const char *folder, GFile *file, const char *group, PmFileCheck check);

/* A new path beside the file, for keeping it. */
char *pm_file_aside_path(GFile *file);
