/* The whole library in one .mazes file: see docs/sharing.md. Both calls are slow, and may be made
 * from any thread. */
#pragma once

#include "store/library.h"

#define PM_ARCHIVE_EXTENSION ".mazes"

/* What was done, also when a call failed half way. Start with all zero. */
typedef struct {
    guint mazes;     /* written, or added */
    guint renamed;   /* of those added */
    guint present;   /* not added, as the library had them */
    guint records;   /* written, or added */
    GQueue added;    /* of char *: the ids of the mazes that were added */
    GQueue problems; /* of char *: what was left out, each with its name and the cause */
} PmArchiveReport;

void pm_archive_report_clear(PmArchiveReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmArchiveReport, pm_archive_report_clear)

typedef enum {
    PM_EXPORT_ALL, /* with the best times, and so the players' names */
    PM_EXPORT_ONLY_MAZES,
} PmExportScope;

/* Writes the user's own mazes, their drafts and maybe the records. A failure leaves an existing
 * file as it was. */
gboolean pm_archive_export(PmLibrary *library, GFile *file, PmExportScope scope,
                           PmArchiveReport *report, PmProgress *progress, GError **error);

/* Only ever adds to the library. Damaged entries are problems in the report, and no failure. */
gboolean pm_archive_import(PmLibrary *library, GFile *file, PmArchiveReport *report,
                           PmProgress *progress, GError **error);
