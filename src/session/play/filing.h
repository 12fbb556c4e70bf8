/* Keeps the stored record and stars of one won run in line with what is known of it. After it is
 * made, it belongs to the thread that does the library's writing. */
#pragma once

#include "store/players.h"
#include "store/records.h"

typedef struct PmFiling PmFiling;

/* `random_table` is NULL for the maze's own table. Random mazes keep no stars. */
PmFiling *pm_filing_new(const PmRun *run, const char *folder, const char *random_table,
                        const char *title);
void pm_filing_free(PmFiling *filing);

/* Stores the run as that player's, with those stars, and takes it from whoever had it before. Sets
 * `rank` as pm_records_add() does, once the record is stored. */
gboolean pm_filing_write(PmFiling *filing, const char *player, PmStars stars, guint *rank,
                         GError **error);
/* What the writings since the last call had to set aside, in words; or NULL. Free it. */
char *pm_filing_take_notice(PmFiling *filing);
/* Any thread may ask, once the first writing is over. */
const char *pm_filing_get_fingerprint(const PmFiling *filing);
