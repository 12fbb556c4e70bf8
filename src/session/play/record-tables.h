/* The tables of records as the records page offers them. */
#pragma once

#include "store/records.h"

/* The maze's table, those of random runs and then the others by name, each with a title to show.
 * The first ones are there even when empty. Reads files, so it is for a job. */
GPtrArray *pm_tables_gather(const char *folder, const PmMaze *maze, const char *title,
                            GError **error);

/* The day of a record, as the user writes dates. Free it. */
char *pm_record_date_text(const PmRecord *record);
