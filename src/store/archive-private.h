/* Shared by the writer and the reader of .mazes files. */
#pragma once

#include "formats/key-file.h"
#include "store/archive.h"

#define PM_ARCHIVE_GROUP "Library"
enum { PM_ARCHIVE_VERSION = 1 };

/* Takes `size` from `room`, the bytes still allowed, or fails and names the limit. */
gboolean pm_archive_spend(gsize *room, gsize size, GError **error);

/* A whole file as the value of a key: gzip, then base64. Both spend its unpacked size. */
gboolean pm_archive_pack(GString *text, const char *key, GBytes *bytes, gsize *room,
                         GError **error);
GBytes *pm_archive_unpack(PmKeyFile *keys, const char *key, gsize *room, GError **error);

/* `name` may be NULL when the cause names what it is about. */
void pm_archive_add_problem(PmArchiveReport *report, const char *name, const char *cause);

/* The entry's draft, or its saved maze. NULL with no error when it has no such file. */
PmMaze *pm_archive_load(PmLibrary *library, const PmEntry *entry, gboolean draft, GError **error);
