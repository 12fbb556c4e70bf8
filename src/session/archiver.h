/* Exports the whole library to one file and imports such files, and tells the user what came of it.
 * It also takes the libraries that the opener finds. The first maze that an import adds is opened.
 *
 * Signals:
 *   names-found   gives the players' names that the records hold, as one short line, or NULL */
#pragma once

#include "session/opener.h"
#include "store/archive.h"

#define PM_TYPE_ARCHIVER (pm_archiver_get_type())
G_DECLARE_FINAL_TYPE(PmArchiver, pm_archiver, PM, ARCHIVER, GObject)

PmArchiver *pm_archiver_new(PmOpener *opener);
/* Answers with "names-found". */
void pm_archiver_find_names(PmArchiver *self);
void pm_archiver_export(PmArchiver *self, GFile *file, PmExportScope scope);
void pm_archiver_import(PmArchiver *self, GFile *file);
