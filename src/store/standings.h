/* A table of records as a class sees it: one row for each name. */
#pragma once

#include "store/records.h"

/* The best record (PmRecord, borrowed from the table) of each name, whatever its letter case, the
 * fastest first. Runs with help count only for a name that has no other, and come last. */
GPtrArray *pm_standings_of(const PmTable *table);
/* From 1. Equal runs share a place. */
guint pm_standings_place(const GPtrArray *standings, guint row);

/* For a spreadsheet, which must take no name for a formula, a number or a date. */
GBytes *pm_standings_print_csv(const GPtrArray *standings);
