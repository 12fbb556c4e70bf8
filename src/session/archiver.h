/* Exports the whole library to one file and imports such files, and tells the user what came of it.
 * It also takes the libraries that the opener finds. The first maze that an import adds is opened.
 */
#pragma once

#include "session/opener.h"

#define PM_TYPE_ARCHIVER (pm_archiver_get_type())
G_DECLARE_FINAL_TYPE(PmArchiver, pm_archiver, PM, ARCHIVER, GObject)

PmArchiver *pm_archiver_new(PmOpener *opener);
void pm_archiver_export(PmArchiver *self, GFile *file);
void pm_archiver_import(PmArchiver *self, GFile *file);
