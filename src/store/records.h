/* The best times: one table for each maze, and one for each difficulty of random runs.
 *
 * A table is records/KEY.records in the data folder, where KEY is the maze's fingerprint or a
 * pm_records_random_key(). Changes are atomic and locked against other processes, and a file that
 * is damaged or too new is never written over. Every function may be called from any thread. */
#pragma once

#include "game/replay.h"

#include <gio/gio.h>

/* A table keeps this many runs, and beyond them each name's best. */
enum { PM_MOST_RECORDS = 10, PM_LONGEST_PLAYER_NAME = 40 };

/* No text but `unknown_keys` is NULL, but each may be empty. */
typedef struct {
    char *id;
    char *player;
    guint ticks;
    gint64 date; /* seconds since 1970 */
    gboolean assisted;
    char *maze;   /* its fingerprint */
    char *replay; /* as text; only a table's best run of each maze keeps it */
    char *unknown_keys;
} PmRecord;

void pm_record_free(PmRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmRecord, pm_record_free)
/* The same text for the same player, however the name was spelt. */
char *pm_record_fold_name(const PmRecord *record);

typedef struct {
    char *key;
    char *title;        /* the maze's name at its latest record */
    GPtrArray *records; /* of PmRecord, the best first */
    char *problem;      /* in a listing: why it can't be read; or NULL */
    char *unknown_keys; /* but for those of its records; or NULL */
} PmTable;

PmTable *pm_table_new(const char *key);
void pm_table_free(PmTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmTable, pm_table_free)

const char *pm_records_random_key(PmDifficulty difficulty);

/* A table without a file is empty. */
PmTable *pm_records_load(const char *folder, const char *key, GError **error);
/* Every table (PmTable) that has a file, in no order. */
GPtrArray *pm_records_list(const char *folder, GError **error);
/* The best stored run of a maze, be it in its own table or a random one; or NULL. */
PmReplay *pm_records_best_replay(const char *folder, const char *fingerprint);

/* Call it before adding: it is pm_file_mend() for a table. */
char *pm_records_mend(const char *folder, const char *key);
/* Sets `rank`, from 1, or to 0 when the run isn't kept. A tie goes to the earlier run.
 */
gboolean pm_records_add(const char *folder, const char *key, const char *title,
                        const PmRecord *record, guint *rank, GError **error);
/* Succeeds also when the record is gone. */
gboolean pm_records_set_player(const char *folder, const char *key, const char *id,
                               const char *player, GError **error);
/* Removes the table. A file that can't be read is moved aside instead. */
gboolean pm_records_clear(const char *folder, const char *key, GError **error);
